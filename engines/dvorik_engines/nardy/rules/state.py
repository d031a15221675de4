"""Positions and moves. Each side numbers its own track, from its head on 24 down to 1."""

from typing import TypeAlias

from msgspec import Struct

from dvorik_engines.core import variants

CHECKERS = 15
HEAD = 24
HOME = 6
"""The highest point of the home."""
OFF = 0
POINTS = range(HEAD, OFF, -1)

Side: TypeAlias = bytes
"""How many checkers stand on each point; `side[OFF]` have been borne off."""

FULL_HEAD: Side = bytes(HEAD) + bytes([CHECKERS])


class Rules(variants.Rules, frozen=True):
    """Long nardy has no variants."""


class Position(Struct, frozen=True):
    """The whole state of a game. Nothing is hidden, so it is every seat's view too."""

    checkers: tuple[Side, Side]
    turn: int
    dice: tuple[int, ...] = ()
    """Two dice in the order drawn, or none between turns."""
    rules: Rules = Rules()

    @property
    def mover(self) -> Side:
        return self.checkers[self.turn]

    @property
    def opponent(self) -> Side:
        return self.checkers[1 - self.turn]


class Step(Struct, frozen=True):
    """One checker moved by one die."""

    origin: int
    target: int


Move: TypeAlias = tuple[Step, ...]
"""A whole turn. A pass has no steps."""


def opposite(point: int) -> int:
    """The other side's number for the same point."""
    return point + 12 if point <= 12 else point - 12
