"""What each question is answered with. A field typed `object` is in the game's own notation."""

from msgspec import Struct

from dvorik_engines.core.analyst import Exact
from dvorik_engines.core.referee import Outcome
from dvorik_engines.core.verdicts import Verdict


class LegalAnswer(Struct):
    position: object
    turn: int | None
    legal: dict[str, object]
    """The position after each move."""
    result: Outcome | None


class SceneAnswer(Struct):
    position: object
    seats: int
    turn: int | None
    view: object
    legal: list[str]
    guide: object
    result: Outcome | None


class BestAnswer(Struct):
    move: str


class ShownMove(Struct):
    seat: int
    move: str
    view: object


class ExplainAnswer(Struct):
    verdict: Verdict
    text: str
    objection: str | None
    best: str
    line: list[str]
    motif: str | None
    marks: tuple[str, ...]
    forced: bool
    chances: float
    loss: float
    before: object
    played: list[ShownMove]
    better: list[ShownMove]


class HintAnswer(Struct):
    where: str
    marks: tuple[str, ...]
    move: str
    why: str


class ShownLine(Struct):
    moves: list[str]
    chances: float
    depth: int
    exact: Exact | None
    points: float | None


class LinesAnswer(Struct):
    lines: list[ShownLine]
