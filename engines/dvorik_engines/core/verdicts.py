"""A coach, and what it has to say in any game."""

from enum import StrEnum
from typing import Generic, Protocol

from msgspec import Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Recollection
from dvorik_engines.core.referee import Move, View

DECIDED = 0.05
"""With chances this near to nothing or to certainty, almost any move loses little."""


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Thresholds(Struct, frozen=True):
    """The least loss of winning chances that earns each verdict in one game."""

    good: float
    inaccuracy: float
    mistake: float
    blunder: float

    def verdict(self, loss: float) -> Verdict:
        for verdict in (Verdict.BLUNDER, Verdict.MISTAKE, Verdict.INACCURACY, Verdict.GOOD):
            if loss >= getattr(self, verdict):
                return verdict
        return Verdict.BEST


class Shown(Struct, Generic[View, Move], frozen=True):
    """A move of a line, and what the learner would see after it, as far as they can know."""

    seat: int
    move: Move
    view: View


class Explanation(Struct, Generic[View, Move], frozen=True, kw_only=True):
    verdict: Verdict
    text: Phrase
    objection: Phrase | None = None
    """What is wrong with the move, for one who is to try again: it gives no better move away."""
    played: tuple[Shown[View, Move], ...]
    """The move, then the play that is expected to follow."""
    better: tuple[Shown[View, Move], ...]
    """The best move, then the play that would have followed."""
    chances: float
    """What the mover could expect with the best move, from 0 for a sure loss to 1."""
    loss: float
    """How much of that the move gave up."""
    margin: float = 0
    """How much the next best move would have given up."""
    luck: float = 0
    """How much the roll before the move added to the mover's chances."""
    forced: bool = False
    motif: str | None = None
    """The name of the concrete reason that the text gives, if it gives one."""
    marks: tuple[str, ...] = ()
    """The squares, cards or points that the text is about."""


class Hint(Struct, Generic[Move], frozen=True, kw_only=True):
    where: Phrase
    """The first step: where to look, without giving the move away."""
    marks: tuple[str, ...]
    move: Move
    why: Phrase


class Coach(Protocol[View, Move]):
    """It judges by what the seat could know, and always says the same. A module can be one."""

    def explain(self, seen: Recollection[View, Move], move: Move) -> Explanation[View, Move]: ...

    def hint(self, seen: Recollection[View, Move]) -> Hint[Move]: ...
