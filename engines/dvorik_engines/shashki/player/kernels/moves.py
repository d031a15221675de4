"""Move generation.

A position is three sets of squares, numbered as in `board.py`: `own`, `foe` and `kings`. The board
is turned round after every move, so the side to move always plays up it, as White does.

    a move    48 ........ 13 |   12    | 11 .. 6 | 5 ... 0
                 victims     | as king |   end   |  start

Routes that lead to the same position are one move.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel, lowest_bit_index
from dvorik_engines.shashki.rules.board import BOARD, RANKS

Integers: TypeAlias = NDArray[np.int64]

MAX_MOVES = 255
"""Room in a list of moves. Twelve kings have at most 156 quiet ones."""
END_SHIFT, KING_SHIFT, VICTIMS_SHIFT = 6, 12, 13
FAR_RANK = RANKS[7]
_FORWARDS = (5, -4)
_DIRECTIONS = (*_FORWARDS, 4, -5)


@kernel(forceinline=True)
def turned(squares: int) -> int:
    """The same squares from the other chair: 36 bits reversed, as 2 × 2 × 3 × 3."""
    x = (squares & 0o777777) << 18 | squares >> 18
    x = (x & 0o000777000777) << 9 | x >> 9 & 0o000777000777
    x = (x & 0o007007007007) << 6 | x & 0o070070070070 | x >> 6 & 0o007007007007
    return (x & 0o111111111111) << 2 | x & 0o222222222222 | x >> 2 & 0o111111111111


@kernel(forceinline=True)
def _step(squares: int, direction: int) -> int:
    return squares << (5 + direction) >> 5 & BOARD


@kernel(forceinline=True)
def _pack(start: int, end: int, as_king: bool, victims: int) -> int:
    route = lowest_bit_index(start) | lowest_bit_index(end) << END_SHIFT
    return route | as_king << KING_SHIFT | victims << VICTIMS_SHIFT


@kernel(forceinline=True)
def play(own: int, foe: int, kings: int, move: int) -> tuple[int, int, int]:
    """The position after a move, as the next player sees it."""
    start, end, victims = 1 << (move & 63), 1 << (move >> END_SHIFT & 63), move >> VICTIMS_SHIFT
    kings = kings & ~(start | victims) | end * (move >> KING_SHIFT & 1)
    return turned(foe ^ victims), turned(own ^ start | end), turned(kings)


@kernel(forceinline=True)
def is_reversible(kings: int, move: int) -> bool:
    return move >> VICTIMS_SHIFT == 0 and kings >> (move & 63) & 1 == 1


@kernel(forceinline=True)
def _short_jumpers(prey: int, empty: int) -> int:
    down = prey >> 4 & empty >> 8 | prey >> 5 & empty >> 10
    return down | prey << 4 & empty << 8 | prey << 5 & empty << 10


@kernel(forceinline=True)
def can_capture(own: int, foe: int, kings: int) -> bool:
    empty = BOARD ^ own ^ foe
    if own & _short_jumpers(foe, empty):
        return True
    if own & kings:
        for direction in _DIRECTIONS:
            front = _step(own & kings, direction) & empty
            while front:
                front = _step(front, direction)
                if _step(front & foe, direction) & empty:
                    return True
                front &= empty
    return False


@kernel(forceinline=True)
def _add_once(moves: Integers, first: int, end: int, move: int) -> int:
    for index in range(first, end):
        if moves[index] == move:
            return end
    if end - first == MAX_MOVES:
        return end
    moves[end] = move
    return end + 1


@kernel("i8(i8[::1], i8, i8, i8, i8, b1, i8, i8, i8)", _nrt=False)
def _go_on_capturing(
    moves: Integers,
    first: int,
    end: int,
    start: int,
    at: int,
    as_king: bool,
    victims: int,
    prey: int,
    empty: int,
) -> int:
    """List every way to finish with at least one more hop. Gives the list's new end, or -1."""
    found = False
    for direction in _DIRECTIONS:
        victim = _step(at, direction)
        while as_king and victim & empty:
            victim = _step(victim, direction)
        landing = _step(victim & prey, direction) & empty
        if not landing:
            continue
        found, goes_on, stops = True, False, 0
        taken, left = victims | victim, prey ^ victim
        crowned = as_king or landing & FAR_RANK != 0
        while landing:
            further = _go_on_capturing(
                moves, first, end, start, landing, crowned, taken, left, empty
            )
            if further >= 0:
                end, goes_on = further, True
            stops |= landing
            landing = _step(landing, direction) & empty if as_king else 0
        while stops and not goes_on:
            end = _add_once(moves, first, end, _pack(start, stops, crowned, taken))
            stops &= stops - 1
    return end if found else -1


@kernel("i8(i8, i8, i8, i8[::1], i8)", _nrt=False)
def generate(own: int, foe: int, kings: int, moves: Integers, first: int) -> int:
    """Write the legal moves from `moves[first]` on, and count them."""
    empty, end = BOARD ^ own ^ foe, first
    if can_capture(own, foe, kings):
        hunters = own & (_short_jumpers(foe, empty) | kings)
        while hunters:
            at = hunters & -hunters
            hunters ^= at
            is_king, free = at & kings != 0, empty | at
            end = max(end, _go_on_capturing(moves, first, end, at, at, is_king, 0, foe, free))
        return end - first
    for direction in _FORWARDS:
        ends = _step(own & ~kings, direction) & empty
        while ends:
            to = ends & -ends
            ends ^= to
            moves[end] = _pack(_step(to, -direction), to, to & FAR_RANK != 0, 0)
            end += 1
    sliders = own & kings
    while sliders:
        at = sliders & -sliders
        sliders ^= at
        for direction in _DIRECTIONS:
            to = _step(at, direction) & empty
            while to:
                moves[end] = _pack(at, to, True, 0)
                end += 1
                to = _step(to, direction) & empty
    return end - first
