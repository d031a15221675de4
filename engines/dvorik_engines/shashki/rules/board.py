"""The 32 dark squares as bits of an integer, numbered up each file from a1 to h8.

8  .   8   .  17   .  26   .  35      Bits 4, 13, 22 and 31 are never used, so that a
7  3   .  12   .  21   .  30   .      step along a diagonal is always a shift by 4 or 5,
6  .   7   .  16   .  25   .  34      and a step off the edge lands on no square.
5  2   .  11   .  20   .  29   .
4  .   6   .  15   .  24   .  33      Rising bits are the alphabetical order in which
3  1   .  10   .  19   .  28   .      positions are written.
2  .   5   .  14   .  23   .  32
1  0   .   9   .  18   .  27   .
   a   b   c   d   e   f   g   h
"""

from collections.abc import Iterator
from typing import TypeAlias

Square: TypeAlias = int
"""An integer with one bit set."""
Squares: TypeAlias = int
"""A set of squares."""

WHITE, BLACK = 0, 1

_AT = {(f, r): 1 << (9 * f + r) // 2 for f in range(8) for r in range(8) if (f + r) % 2 == 0}
_DIRECTIONS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def _ray(file: int, rank: int, right: int, up: int) -> tuple[Square, ...]:
    places = ((file + right * n, rank + up * n) for n in range(1, 8))
    return tuple(_AT[place] for place in places if place in _AT)


BOARD: Squares = sum(_AT.values())
NAME = {square: f"{'abcdefgh'[file]}{rank + 1}" for (file, rank), square in _AT.items()}
NAMED = {name: square for square, name in NAME.items()}
RANKS = tuple(sum(square for (_, r), square in _AT.items() if r == rank) for rank in range(8))
CROWNING_RANK = (RANKS[7], RANKS[0])
MAIN_ROAD = sum(_AT[n, n] for n in range(8))
RAYS = {
    square: tuple(ray for direction in _DIRECTIONS if (ray := _ray(*place, *direction)))
    for place, square in _AT.items()
}
"""From each square, the squares along each diagonal, nearest first."""


def each(squares: Squares) -> Iterator[Square]:
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


def ahead(squares: Squares, side: int) -> Squares:
    """Where a forward step by `side` leads from these squares."""
    return (squares << 5 | squares >> 4 if side == WHITE else squares << 4 | squares >> 5) & BOARD


def between(start: Square, end: Square) -> Squares | None:
    """The squares strictly between two others, or None unless they share a diagonal."""
    return next((sum(ray[: ray.index(end)]) for ray in RAYS[start] if end in ray), None)
