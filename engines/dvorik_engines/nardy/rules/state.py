"""Positions and moves. Each side numbers its own track, from its head on 24 down to 1."""

from enum import StrEnum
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
    cube: bool = False
    last_roll: bool = False


class Phase(StrEnum):
    """How far the side to move has got with the cube."""

    OPEN = "open"
    ROLLING = "rolling"
    """It has chosen not to double."""
    DOUBLED = "doubled"
    """It must take or drop."""
    DROPPED = "dropped"


class Cube(Struct, frozen=True):
    value: int = 1
    owner: int | None = None
    phase: Phase = Phase.OPEN
    needs: tuple[int, ...] = ()
    """In a match, the points that each seat lacks."""
    crawford: bool = False
    calls: int = 0
    """How many moves so far were calls, by which a move's number tells its roll's."""


class Position(Struct, frozen=True):
    """The whole state of a game. Nothing is hidden, so it is every seat's view too."""

    checkers: tuple[Side, Side]
    turn: int
    dice: tuple[int, ...] = ()
    """Two dice in the order drawn, or none between turns."""
    rules: Rules = Rules()
    cube: Cube | None = None
    last_roller: int | None = None
    """Under `last_roll`, the seat that did not open the game."""

    @property
    def mover(self) -> Side:
        return self.checkers[self.turn]

    @property
    def opponent(self) -> Side:
        return self.checkers[1 - self.turn]


class Step(Struct, frozen=True, gc=False):
    """One checker moved by one die."""

    origin: int
    target: int


Move: TypeAlias = tuple[Step, ...]
"""A whole turn. A pass has no steps."""


class Call(StrEnum):
    """What is said about the cube, between turns."""

    ROLL = "roll"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"


Action: TypeAlias = Move | Call


def opposite(point: int) -> int:
    """The other side's number for the same point."""
    return point + 12 if point <= 12 else point - 12
