"""The endgame tables, solved backwards from the ends of games.

A capture leaves fewer pieces and a man's move fewer steps to go, so positions are solved in that
order, one arrangement of the men at a time. Within such a group only kings move, and round d
settles the positions at distance d.
"""

import math

import numpy as np

from dvorik_engines.jit.kernel import kernel, popcount
from dvorik_engines.shashki.player.kernels.draws import steps_to_crown
from dvorik_engines.shashki.player.kernels.endgames import Entries, entry_index
from dvorik_engines.shashki.player.kernels.moves import (
    FAR_RANK,
    MAX_MOVES,
    Integers,
    can_capture,
    generate,
    is_reversible,
    play,
    turned,
)
from dvorik_engines.shashki.rules.board import BOARD, RANKS
from dvorik_engines.shashki.rules.draws import KING_MOVES_LIMIT

_HOME_RANK = RANKS[0]


def solve(entries: Entries, pieces: int) -> None:
    """Fill in the positions with so many pieces. Those with fewer must be there already."""
    for men in range(pieces + 1):
        arrangements = np.empty((math.comb(32, men) << men, 3), np.int64)
        arrangements = arrangements[: _arrange(men, arrangements)]
        kings = pieces - men
        group = np.empty((math.comb(32 - men, kings) << kings + bool(men), 3), np.int64)
        _solve_groups(entries, arrangements[np.argsort(arrangements[:, 2])], kings, group)


@kernel(_nrt=False)
def _first_set(count: int, free: int) -> int:
    """The lowest squares of those that are free."""
    squares = 0
    for _ in range(count):
        squares |= free & -free
        free &= free - 1
    return squares


@kernel(_nrt=False)
def _next_set(squares: int, free: int) -> int:
    """The next with as many of the free squares, or 0 after the last."""
    raised = (squares | -1 ^ free) + (squares & -squares) & free
    return raised | _first_set(popcount(squares) - popcount(raised), free) if raised else 0


@kernel(_nrt=False)
def _arrange(men: int, rows: Integers) -> int:
    """Rows of own men, the foe's and steps to go: of two that mirror each other, only one."""
    count, squares = 0, _first_set(men, BOARD)
    while True:
        own = squares
        while True:
            foe = squares ^ own
            is_first = own < turned(foe) or (own == turned(foe) and foe <= turned(own))
            if is_first and not (own & FAR_RANK or foe & _HOME_RANK):
                rows[count, 0], rows[count, 1] = own, foe
                rows[count, 2] = steps_to_crown(own, foe, 0)
                count += 1
            if not own:
                break
            own = own - 1 & squares
        squares = _next_set(squares, BOARD)
        if not squares:
            break
    return count


@kernel(_nrt=False)
def _add_kings(men: int, foe_men: int, how_many: int, group: Integers, count: int) -> int:
    """Append rows of own, foe and kings. The side that has just moved has a piece."""
    free = BOARD ^ men ^ foe_men
    kings = _first_set(how_many, free)
    while True:
        mine = kings
        while True:
            own, foe = men | mine, foe_men | kings ^ mine
            is_king_each = own | foe == kings and popcount(own) == popcount(foe) == 1
            if foe and not (is_king_each and not can_capture(own, foe, kings)):
                group[count, 0], group[count, 1], group[count, 2] = own, foe, kings
                count += 1
            if not mine:
                break
            mine = mine - 1 & kings
        kings = _next_set(kings, free)
        if not kings:
            break
    return count


@kernel()
def _solve_groups(entries: Entries, arrangements: Integers, kings: int, group: Integers) -> None:
    moves = np.empty(MAX_MOVES, np.int64)
    for row in range(len(arrangements)):
        men, foe_men = arrangements[row, 0], arrangements[row, 1]
        count = _add_kings(men, foe_men, kings, group, 0)
        if men != turned(foe_men):
            count = _add_kings(turned(foe_men), turned(men), kings, group, count)
        for distance in range(KING_MOVES_LIMIT + 1):
            count, settled = _settle(entries, group, count, distance, moves)
            if distance and not settled:
                break


@kernel(_nrt=False)
def _settle(
    entries: Entries, group: Integers, count: int, distance: int, moves: Integers
) -> tuple[int, int]:
    """Enter the wins and losses at this distance, and move the open positions to the front.

    Gives how many are open, and how many were entered.
    """
    still_open = settled = 0
    for row in range(count):
        own, foe, kings = group[row, 0], group[row, 1], group[row, 2]
        choices = generate(own, foe, kings, moves, 0)
        wins, loses, may_change = False, distance > 0 or choices == 0, distance == 0
        for index in range(choices if distance else 0):
            a, b, c = play(own, foe, kings, moves[index])
            reply, stays = entries[entry_index(a, b, c)], is_reversible(kings, moves[index])
            in_time = abs(reply) <= distance or not stays
            loses &= in_time and reply > 0
            may_change |= stays
            wins = in_time and reply < 0
            if wins:
                break
        if wins or loses:
            entries[entry_index(own, foe, kings)] = distance + 1 if wins else -distance - 1
            settled += 1
        elif may_change:
            group[still_open, 0], group[still_open, 1], group[still_open, 2] = own, foe, kings
            still_open += 1
    return still_open, settled
