"""Every way to play a roll. `rules/referee.py` says the same, readably.

A side is three integers:

    near   four bits for each count:   | 12 | 11 | ... |  1 | off |
    far    likewise:                        | 24 | ... | 14 |  13 |
    held   a bit for each point:         24   23   ...    1    -

Turns grow a step at a time in the rows of one array, each row a side and the way to it:

    | near | far | held | parent row | origin | die | its slot | the row in slot number n |

The last column is a hash table that merges equal sides. A slot counts only if its row points
back at it, so the table is never cleared.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel, lowest_bit_index
from dvorik_engines.nardy.rules.state import CHECKERS, HEAD, HOME, OFF, Side

Packed: TypeAlias = tuple[int, int, int]
Rows: TypeAlias = NDArray[np.int64]

NEAR, FAR, HELD, PARENT, ORIGIN, DIE, _SLOT, _ROW_IN_SLOT = range(8)
BOARD = (1 << HEAD + 1) - 2
OUTSIDE_HOME = BOARD >> HOME + 1 << HOME + 1
_FIRST_FAR = 13
_ROWS = 4096
"""Fifteen checkers can take up to four equal steps in at most C(19, 4) = 3,876 ways."""

# Kernels that allocate nothing skip reference counting, which would double their cost.
lean = kernel(_nrt=False, fastmath=True, no_cfunc_wrapper=True)


def new_rows() -> Rows:
    return np.zeros((_ROWS, 8), np.int64)


def pack(side: Side) -> Packed:
    near = sum(count << 4 * place for place, count in enumerate(side[:_FIRST_FAR]))
    far = sum(count << 4 * place for place, count in enumerate(side[_FIRST_FAR:]))
    return near, far, sum(1 << point for point, count in enumerate(side) if count) & BOARD


def unpack(rows: Rows) -> NDArray[np.int64]:
    """For each row, how many checkers stand on each point."""
    points = np.arange(HEAD + 1)
    return rows[:, points // _FIRST_FAR] >> 4 * (points % _FIRST_FAR) & 15


@lean
def side_in(rows: Rows, row: int) -> Packed:
    return rows[row, NEAR], rows[row, FAR], rows[row, HELD]


@lean
def count_on(side: Packed, point: int) -> int:
    word = side[NEAR] if point < _FIRST_FAR else side[FAR]
    return word >> 4 * (point if point < _FIRST_FAR else point - _FIRST_FAR) & 15


@lean
def on_opposing_track(points: int) -> int:
    return (points << 12 | points >> 12) & BOARD


@lean
def up_to_highest(points: int) -> int:
    """Every bit from the highest one set downwards."""
    for shift in (1, 2, 4, 8, 16):
        points |= points >> shift
    return points


@lean
def _stepped(side: Packed, origin: int, target: int) -> Packed:
    near, far, held = side
    if count_on(side, origin) == 1:
        held ^= 1 << origin
    for point, change in ((origin, -1), (target, 1)):
        near += change << 4 * point if point < _FIRST_FAR else 0
        far += 0 if point < _FIRST_FAR else change << 4 * (point - _FIRST_FAR)
    return near, far, (held | 1 << target) & BOARD


@lean
def _forms_forbidden_block(held: int, opposing: int) -> bool:
    row = on_opposing_track(held) & (opposing & -opposing) - 1
    pairs = row & row >> 1
    return opposing != 0 and pairs & pairs >> 2 & pairs >> 4 != 0


@lean
def _free_slot(rows: Rows, side: Packed, first: int, end: int) -> int:
    """Where to file this side, or -1 if it is among rows `first` to `end` already."""
    slot = (side[NEAR] * 0x2545F4914F6CDD1D + side[FAR] * 0x5851F42D4C957F2D) >> 52 & _ROWS - 1
    while True:
        row = rows[slot, _ROW_IN_SLOT]
        if not first <= row < end or rows[row, _SLOT] != slot:
            return slot
        if rows[row, NEAR] == side[NEAR] and rows[row, FAR] == side[FAR]:
            return -1
        slot = slot + 1 & _ROWS - 1


@lean
def _play(
    rows: Rows, parents: tuple[int, int], die: int, limits: tuple[int, int], first: int, end: int
) -> int:
    """Add to rows `first` to `end` all that one more step leads to, and return the new end."""
    opposing, head_closes_at = limits
    can_land = (BOARD & ~on_opposing_track(opposing)) << die
    for parent in range(parents[0], parents[1]):
        side = side_in(rows, parent)
        held = side[HELD]
        origins = held & can_land
        if count_on(side, HEAD) <= head_closes_at:
            origins &= ~(1 << HEAD)
        if not held & OUTSIDE_HOME:
            origins |= held & min(1 << die, up_to_highest(held) + 1 >> 1)
        while origins:
            bit = up_to_highest(origins) + 1 >> 1
            origins ^= bit
            origin = lowest_bit_index(bit)
            after = _stepped(side, origin, max(origin - die, OFF))
            if _forms_forbidden_block(after[HELD], opposing):
                continue
            slot = _free_slot(rows, after, first, end)
            if slot >= 0:
                rows[end, NEAR], rows[end, FAR], rows[end, HELD] = after
                rows[end, PARENT], rows[end, ORIGIN], rows[end, DIE] = parent, origin, die
                rows[end, _SLOT], rows[slot, _ROW_IN_SLOT] = slot, end
                end += 1
    return end


@lean
def whole_turns(rows: Rows, mine: Packed, opposing: int, high: int, low: int) -> tuple[int, int]:
    """The range of rows that holds the result of each legal turn. Row 0 is the side unmoved."""
    rows[0, NEAR], rows[0, FAR], rows[0, HELD] = mine
    on_head = count_on(mine, HEAD)
    releases_two = on_head == CHECKERS and high == low and high in (3, 4, 6)
    limits = (opposing, on_head - (2 if releases_two else 1))
    # Plain literals would have Numba compile `_play` afresh for each.
    first, end = int(0), int(1)  # noqa: UP018, RUF046
    if high == low:
        for _ in range(4):
            further = _play(rows, (first, end), high, limits, end, end)
            if further == end:
                break
            first, end = end, further
        return first, end
    by_high = (end, _play(rows, (first, end), high, limits, end, end))
    by_low = (by_high[1], _play(rows, (first, end), low, limits, by_high[1], by_high[1]))
    if by_high[1] > end and not rows[end, HELD]:
        return by_high
    both = by_low[1]
    last = _play(rows, by_low, high, limits, both, _play(rows, by_high, low, limits, both, both))
    if last > both:
        return both, last
    if by_high[1] > end:
        return by_high
    return by_low if both > end else (first, end)
