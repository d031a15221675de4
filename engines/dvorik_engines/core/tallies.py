"""What a game with dice offers beyond `Game`: its rolls, and what is worth counting in them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeAlias

from dvorik_engines.core.chance import Luck
from dvorik_engines.core.referee import Setup

Roll: TypeAlias = tuple[int, int]
Counts: TypeAlias = dict[str, int]
"""By name. The counts of several games add up, and stored ones keep their names for good."""


class RollsDice(ABC):
    @abstractmethod
    def rolls(self, setup: Setup, luck: Luck, moves: Sequence[str]) -> list[Roll | None]:
        """The roll, if any, that each of a game's moves played, at far less cost than a replay."""

    @abstractmethod
    def tally(self, rolls: Sequence[Roll]) -> Counts:
        """What one side's rolls came to."""

    @abstractmethod
    def by_chance(self, counts: Counts) -> dict[str, float]:
        """For each count that is up to the dice, its mean over as many rolls."""
