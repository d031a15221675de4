"""A computer player: what it is given, and what it must do."""

from enum import StrEnum
from random import Random
from typing import Generic, Protocol

from msgspec import Struct

from dvorik_engines.core.referee import Move, View


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


class Recollection(Struct, Generic[View, Move], frozen=True):
    """All that one seat has seen of a game, and all that a computer player is given.

    `views[i]` is what the seat saw just before `moves[i]`; the last view is the present.
    """

    seat: int
    views: tuple[View, ...]
    moves: tuple[Move, ...]
    legal: tuple[Move, ...] = ()
    """The moves to choose from, when a player is asked for one."""

    @property
    def view(self) -> View:
        return self.views[-1]


class Player(Protocol[View, Move]):
    """A module with this function is a player too."""

    def choose(
        self, seen: Recollection[View, Move], level: Level, seed: int, ms: int | None = None
    ) -> Move:
        """Without `ms`, the same arguments always give the same move."""


class RulesOnlyPlayer:
    """Plays any game, by lot among the legal moves. It stands in when all the others fail."""

    def choose(
        self, seen: Recollection[View, Move], level: Level, seed: int, ms: int | None = None
    ) -> Move:
        return Random(seed).choice(seen.legal)
