"""The coach's two answers: on a turn that was played, and on one still to be found."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Recollection
from dvorik_engines.core.verdicts import Explanation, Hint, Shown, Verdict
from dvorik_engines.nardy.coach import board, cube, wording
from dvorik_engines.nardy.coach.facts import Fact, Motif
from dvorik_engines.nardy.coach.reasons import reason
from dvorik_engines.nardy.coach.sentences import SENTENCES
from dvorik_engines.nardy.coach.weighing import Weighed, Weighing
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import FULL_HEAD, Action, Call, Move, Position

_ABOUT_THE_WORSE_TURN = (
    Motif.MARS_THROWS,
    Motif.LAST_THROWS,
    Motif.WASTED_PIPS,
    Motif.DEEP_IN_HOME,
    Motif.STRAGGLERS,
    Motif.DEAD_DIE,
)
"""Motifs whose points say nothing of the better turn, and are not marked when it is praised."""


def explain(seen: Recollection[Position, Action], move: Action) -> Explanation[Position, Action]:
    if isinstance(move, Call):
        return cube.explain(seen.view, move)
    position, weighing = seen.view, Weighing(seen.view)
    played = weighing.weigh(move)
    verdict = weighing.verdict(played)
    best = played if verdict is Verdict.BEST else weighing.best
    objection = None
    if verdict is Verdict.BEST:
        fact, text = _merit(weighing, played)
        if weighing.only_good_turn and played.side == weighing.best.side:
            text = text.then(wording.WELL_FOUND) if fact else wording.WELL_FOUND
    else:
        fact = reason(position, best, played)
        text = wording.fault(fact, best.chances, played.chances)
        objection = wording.objection(fact, best.chances, played.chances)
    return Explanation(
        verdict=verdict,
        text=text,
        objection=objection,
        played=_line(position, move),
        better=_line(position, best.move),
        chances=weighing.best.share,
        loss=0.0 if verdict is Verdict.BEST else weighing.loss(played),
        margin=weighing.margin,
        luck=weighing.luck,
        forced=weighing.forced,
        motif=fact.motif.value if fact else None,
        marks=_marks(fact, praised=verdict is Verdict.BEST),
    )


def hint(seen: Recollection[Position, Action]) -> Hint[Action]:
    if not seen.view.dice:
        return cube.hint(seen.view)
    position, weighing = seen.view, Weighing(seen.view)
    move = weighing.best.move
    fact, why = _merit(weighing, weighing.best)
    marks: tuple[int, ...] = ()
    if weighing.forced:
        where = wording.ONE_WAY_TO_FIND
    elif fact:
        where, marks = SENTENCES[fact.motif].where, _where_to_look(fact, position)
    else:
        where, marks = wording.LOOK_AT.fill(point=move[0].origin), (move[0].origin,)
    return Hint(where=where, marks=tuple(map(str, marks)), move=move, why=why)


def warm_up() -> None:
    hint(Recollection(0, (Position((FULL_HEAD, FULL_HEAD), 0, (3, 3)),), ()))


def _merit(weighing: Weighing, turn: Weighed) -> tuple[Fact | None, Phrase]:
    if weighing.forced:
        return None, wording.ONE_WAY if turn.move else wording.NO_MOVE
    fact = reason(weighing.position, turn, weighing.rival) if weighing.rival else None
    return fact, wording.merit(fact)


def _line(position: Position, move: Move) -> tuple[Shown[Position, Action], ...]:
    """A line ends where the dice would have to be rolled."""
    return (Shown(position.turn, move, referee.apply(position, move)),)


def _marks(fact: Fact | None, praised: bool) -> tuple[str, ...]:
    if fact is None or (praised and fact.motif in _ABOUT_THE_WORSE_TURN):
        return ()
    return tuple(str(point) for point in dict.fromkeys((*fact.points, fact.source)) if point)


def _where_to_look(fact: Fact, position: Position) -> tuple[int, ...]:
    """Checkers as they stand now, never the point to be taken."""
    if fact.motif in (Motif.DEEP_IN_HOME, Motif.STRAGGLERS):
        return board.stragglers(position.mover)
    if fact.motif in (Motif.HEAD, Motif.BLOCK):
        return tuple(point for point in fact.points if position.mover[point])
    return (fact.source,) if fact.source else ()
