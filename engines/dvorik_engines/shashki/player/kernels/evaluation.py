"""What a quiet position is worth, in hundredths of the log-odds of the mover's expected score.

Each side describes the board from its own chair, by one index into each of a dozen small tables.
Five of them are patterns: every way to fill a 4 × 4 window with men.

    6  . x . x . x . .       The windows start on a1, c1, e1, a3 and c3.
    5  x . x . x . . .       With the opponent's five they cover the board.
    4  . x . x . x . x
    3  x . x . x . x .       weights[0 for the mover, 1 for the other side,
    2  . x . x . x . x               feature,
    1  x . x . x . x .               0 for a full board, 1 for an empty one]
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel, lowest_bit_index, popcount
from dvorik_engines.shashki.player.kernels.moves import FAR_RANK, turned
from dvorik_engines.shashki.rules.board import BOARD, MAIN_ROAD, NAMED, RANKS

Weights: TypeAlias = NDArray[np.int16]

SCORE_UNIT = 100
WEIGHT_UNIT = 800
FULL_BOARD = 24
_LIMIT = 5000

_WINDOW = 3**8
_SIZES = (*[_WINDOW] * 5, 13, 13, 52 * 52, 65 * 2, 16 * 13, 33, 6 * 6 * 2, 41 * 13)
FEATURES, TABLES = sum(_SIZES), len(_SIZES)
MEN, KINGS, _MATERIAL, _POST, _FREEDOM, _WINGS, _RACE, _TEMPO = (
    sum(_SIZES[:table]) for table in range(5, TABLES)
)
_TERNARY = np.array(
    [
        sum(3**digit for digit, bit in enumerate((0, 1, 2, 3, 5, 6, 7, 8)) if folded >> bit & 1)
        for folded in range(512)
    ],
    np.int16,
)
_LEFT_WING = sum(square for name, square in NAMED.items() if name[0] in "abc")
_RIGHT_WING = sum(square for name, square in NAMED.items() if name[0] in "fgh")
_RANK_BITS = tuple(sum(RANKS[r] for r in range(8) if r & bit) for bit in (1, 2, 4))
_CENTRE = sum(NAMED[name] for name in ("c3", "e3", "d4", "f4", "c5", "e5"))
_GUARDS = sum(NAMED[name] for name in ("c1", "e1", "g1"))
_CORNERS = NAMED["a1"] | NAMED["h2"]
_NO_RUN = 5


@kernel(forceinline=True)
def advance(men: int) -> int:
    """How many ranks these men have come, in all."""
    ones, twos, fours = _RANK_BITS
    return popcount(men & ones) + 2 * popcount(men & twos) + 4 * popcount(men & fours)


@kernel(forceinline=True)
def _safe_steps(men: int, foe: int, empty: int) -> int:
    """Steps that do not offer the man at once."""
    exposed_rising = foe >> 5 | foe >> 4 & empty << 4 | foe << 4 & empty >> 4
    exposed_falling = foe << 4 | foe >> 5 & empty << 5 | foe << 5 & empty >> 5
    rising, falling = men << 5 & ~exposed_rising, men >> 4 & ~exposed_falling
    return popcount(rising & empty) + popcount(falling & empty)


@kernel(forceinline=True)
def _run(men: int, foe: int, empty: int) -> int:
    """In how many unopposed steps a man could be crowned."""
    clear = empty & ~(foe << 4 | foe >> 5)
    for steps in range(1, _NO_RUN):
        men = (men << 5 | men >> 4) & clear
        if men & FAR_RANK:
            return steps
    return _NO_RUN


@kernel(forceinline=True)
def _window(men: int, foe_men: int, corner: int) -> int:
    mine, theirs = men >> corner & 0xC663, foe_men >> corner & 0xC663
    index: int = _TERNARY[(mine | mine >> 7) & 511] + 2 * _TERNARY[(theirs | theirs >> 7) & 511]
    return index


@kernel(forceinline=True)
def features(own: int, foe: int, kings: int) -> tuple[int, ...]:
    """One side's index into each table."""
    men, foe_men, empty = own & ~kings, foe & ~kings, BOARD ^ own ^ foe
    man_count, king_count, foe_kings = popcount(men), popcount(own & kings), popcount(foe & kings)
    army = man_count * 4 + min(king_count, 3)
    foe_army = popcount(foe_men) * 4 + min(foe_kings, 3)
    post = lowest_bit_index(own & kings & MAIN_ROAD or own & kings)
    tempo = advance(men) + advance(foe_men) - 7 * popcount(foe_men)
    opposed = int(foe_kings > 0)
    return (
        _window(men, foe_men, 0),
        _window(men, foe_men, 9) + _WINDOW,
        _window(men, foe_men, 18) + 2 * _WINDOW,
        _window(men, foe_men, 1) + 3 * _WINDOW,
        _window(men, foe_men, 10) + 4 * _WINDOW,
        MEN + man_count,
        KINGS + king_count,
        _MATERIAL + army * 52 + foe_army,
        _POST + post * 2 + opposed,
        _FREEDOM + min(_safe_steps(men, foe, empty), 15) * 13 + man_count,
        _WINGS + 16 + popcount(men & _LEFT_WING) - popcount(men & _RIGHT_WING),
        _RACE + (_run(men, foe, empty) * 6 + min(king_count, 5)) * 2 + opposed,
        _TEMPO + (min(max(tempo, -20), 20) + 20) * 13 + man_count,
    )


@kernel(_nrt=False)
def learned(weights: Weights, own: int, foe: int, kings: int) -> int:
    mine, theirs = features(own, foe, kings), features(turned(foe), turned(own), turned(kings))
    early = late = 0
    for table in range(TABLES):
        # Unsigned indices spare Numba its check for negative ones.
        ours, others = np.uint64(mine[table]), np.uint64(theirs[table])
        early += weights[0, ours, 0] - weights[1, others, 0]
        late += weights[0, ours, 1] - weights[1, others, 1]
    pieces = popcount(own | foe)
    blend = early * pieces + late * (FULL_BOARD - pieces)
    return min(max(blend // (FULL_BOARD * WEIGHT_UNIT // SCORE_UNIT), -_LIMIT), _LIMIT)


@kernel(_nrt=False)
def _worth(own: int, foe: int, kings: int) -> int:
    men, empty, pieces = own & ~kings, BOARD ^ own ^ foe, popcount(own | foe)
    worth = 200 * popcount(men) + 440 * popcount(own & kings)
    worth += 10 * popcount(men & _CENTRE) - 8 * popcount(men & _CORNERS)
    worth += popcount(men & _GUARDS) * pieces + 6 * _safe_steps(men, foe, empty)
    worth -= 6 * abs(popcount(men & _LEFT_WING) - popcount(men & _RIGHT_WING))
    # Moves in hand are worth having on a full board, and ground gained on an empty one.
    worth += advance(men) * (16 - pieces) // 3
    if own & kings:
        worth += 160 if own & kings & MAIN_ROAD else 110
    elif not foe & kings:
        worth += 45 * (_NO_RUN - _run(men, foe, empty))
    return worth


@kernel(_nrt=False)
def handwritten(own: int, foe: int, kings: int) -> int:
    """The yardstick for `learned`: a player's rules of thumb, with weights set by judgement."""
    lead = _worth(own, foe, kings) - _worth(turned(foe), turned(own), turned(kings))
    ahead, behind = (own, foe) if lead > 0 else (foe, own)
    if behind & kings and popcount(ahead) <= 3:
        return lead // 8
    # A lead grows as the board empties, so the side ahead trades.
    return min(max(lead * (72 - popcount(own | foe)) // 48, -_LIMIT), _LIMIT)


@kernel(_nrt=False)
def handwritten_poddavki(own: int, foe: int, kings: int) -> int:
    """The yardstick in poddavki: men are moves in hand, and a king is easy to feed."""
    men = popcount(own & ~kings) - popcount(foe & ~kings)
    return 40 * men - 40 * (popcount(own & kings) - popcount(foe & kings))
