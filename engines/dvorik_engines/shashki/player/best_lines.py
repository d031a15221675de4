"""The three best lines, for the analysis board."""

from dvorik_engines.coaching.effort import allowed
from dvorik_engines.core.analyst import Exact, Line
from dvorik_engines.shashki.player.analysis import Candidate, Effort, analyse, is_in_tables
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.state import Move, Position, State

_NODES = (30_000, 250_000, 1_500_000, 6_000_000)
_SHOWN = 3
_SCORES: dict[Exact, float] = {"win": 1, "draw": 0.5, "loss": 0}


def lines(state: State, number: int) -> list[Line[Move]]:
    found = analyse(state, Effort(nodes=allowed(_NODES[number])))
    by_result: dict[Position, Line[Move]] = {}
    for each in found.candidates:
        exact = _exact(state, each)
        line = Line(each.line, _SCORES[exact] if exact else each.chances, found.depth, exact)
        by_result.setdefault(referee.moved(state.position, each.move), line)
    return list(by_result.values())[:_SHOWN]


def _exact(state: State, candidate: Candidate) -> Exact | None:
    if candidate.is_decided:
        return "win" if candidate.score > 0 else "loss"
    return "draw" if is_in_tables(state) and candidate.is_level else None
