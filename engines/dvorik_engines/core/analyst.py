"""What an analysis board shows: the best moves, each with its chances and the play to follow."""

from typing import Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from dvorik_engines.core.referee import Move

Seen = TypeVar("Seen", contravariant=True)
Exact = Literal["win", "draw", "loss"]
LAST_PASS = 3


class Line(Struct, Generic[Move], frozen=True):
    """Its figures are for the seat to move."""

    moves: tuple[Move, ...]
    """Empty where it is chance that acts next."""
    chances: float
    """Of winning, a draw counting half."""
    depth: int
    exact: Exact | None = None
    points: float | None = None
    """To be expected, in a game where wins differ in worth."""


class Analyst(Protocol[Seen, Move]):
    def lines(self, view: Seen, number: int, /) -> list[Line[Move]]:
        """Best first. Each pass, from 0 to `LAST_PASS`, looks further than the one before."""
