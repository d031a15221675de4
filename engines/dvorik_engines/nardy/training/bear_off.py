"""Working out the bear-off tables, backwards from the empty home. No chance is involved."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel
from dvorik_engines.nardy.player.kernels.bear_off import (
    CERTAIN,
    DUEL_HOMES,
    HOMES,
    MOST_ROLLS,
    BearOff,
    home_number,
)
from dvorik_engines.nardy.player.kernels.turns import Rows, new_rows, pack, side_in, whole_turns
from dvorik_engines.nardy.rules.state import CHECKERS, HEAD, HOME, OFF

_ROLLS = tuple(
    (high, low, 1 if high == low else 2) for high in range(1, 7) for low in range(1, high + 1)
)


def solve() -> BearOff:
    homes, rows = np.zeros((HOMES, 3), np.int64), new_rows()
    first_full = HOMES
    for checkers in combinations_with_replacement(range(HOME + 1), CHECKERS):
        side = pack(bytes(checkers.count(point) for point in range(HEAD + 1)))
        homes[number := home_number(side)] = side
        if OFF not in checkers:
            first_full = min(first_full, number)
    tables = _within(homes, rows, 1), _within(homes, rows, first_full), _duel(homes, rows)
    return BearOff(*(np.rint(table * CERTAIN).astype(np.uint16) for table in tables))


@kernel()
def _within(homes: Rows, rows: Rows, goal: int) -> NDArray[np.float64]:
    """The chance of a home numbered below `goal` within n rolls, played for fewest on average."""
    within, average = np.ones((HOMES, MOST_ROLLS + 1)), np.zeros(HOMES)
    for home in range(goal, HOMES):
        within[home] = 0
        for high, low, throws in _ROLLS:
            first, end = whole_turns(rows, side_in(homes, home), 0, high, low)
            best = home_number(side_in(rows, first))
            for row in range(first + 1, end):
                after = home_number(side_in(rows, row))
                if average[after] < average[best]:
                    best = after
            average[home] += (1 + average[best]) * throws / 36
            for rolls in range(MOST_ROLLS):
                within[home, rolls + 1] += within[best, rolls] * throws / 36
    return within


@kernel()
def _duel(homes: Rows, rows: Rows) -> NDArray[np.float64]:
    """Pairs are taken by the sum of their numbers, which every turn lowers."""
    wins = np.zeros((DUEL_HOMES, DUEL_HOMES))
    for total in range(2, 2 * DUEL_HOMES - 1):
        for home in range(max(1, total - DUEL_HOMES + 1), min(total, DUEL_HOMES)):
            other = total - home
            for high, low, throws in _ROLLS:
                first, end = whole_turns(rows, side_in(homes, home), 0, high, low)
                theirs = 1.0
                for row in range(first, end):
                    theirs = min(theirs, wins[other, home_number(side_in(rows, row))])
                wins[home, other] += (1 - theirs) * throws / 36
    return wins
