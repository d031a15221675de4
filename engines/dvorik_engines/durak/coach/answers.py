"""The coach's two answers: on a move that was played, and a hint."""

from collections.abc import Sequence

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Level, Recollection
from dvorik_engines.core.verdicts import Explanation, Hint, Verdict
from dvorik_engines.durak.coach import THRESHOLDS, wording
from dvorik_engines.durak.coach.facts import Fact
from dvorik_engines.durak.coach.faults import faults
from dvorik_engines.durak.coach.judgement import Judgement, judge
from dvorik_engines.durak.coach.lines import line
from dvorik_engines.durak.coach.merits import merit, passed_over
from dvorik_engines.durak.coach.second_look import judge_played
from dvorik_engines.durak.coach.situation import Situation
from dvorik_engines.durak.player import simple_player
from dvorik_engines.durak.player.memory import remember
from dvorik_engines.durak.rules import notation
from dvorik_engines.durak.rules.cards import Card
from dvorik_engines.durak.rules.state import Cover, Move, Play, View


def explain(seen: Recollection[View, Move], move: Move) -> Explanation[View, Move]:
    if isinstance(move, Cover) and move.attack == seen.view.round.unbeaten[0]:
        move = Play(move.card)
    return comment(seen, judge_played(seen, move), move)


def comment(
    seen: Recollection[View, Move], judged: Judgement, move: Move
) -> Explanation[View, Move]:
    memory = remember(seen)
    at = Situation(memory)
    facts = reasons(at, judged, move)
    text, marks = _words(at, judged, move, facts)
    if facts and _is_a_find(seen, judged, move):
        text = wording.praised(text)
    played = better = line(memory, move, judged.proven(move) is not None)
    objection = None
    if judged.verdict(move) is not Verdict.BEST:
        objection = wording.objection(at, facts[-1], move) if facts else None
        better = line(memory, judged.best, judged.proven(judged.best) is not None)
    return Explanation(
        verdict=judged.verdict(move),
        text=text,
        objection=objection,
        played=played,
        better=better,
        chances=judged.chances(judged.best),
        loss=judged.loss(move),
        margin=min((judged.loss(m) for m in judged.prospects if m != judged.best), default=0),
        forced=len(judged.prospects) == 1,
        motif=facts[-1].motif.value if facts else None,
        marks=_written(marks),
    )


def hint(seen: Recollection[View, Move]) -> Hint[Move]:
    memory = remember(seen)
    at, judged = Situation(memory), judge(memory)
    facts = reasons(at, judged, judged.best)
    where, marks = wording.where(at, facts[-1] if facts else None)
    why, _ = _words(at, judged, judged.best, facts)
    return Hint(where=where, marks=_written(marks), move=judged.best, why=why)


def reasons(at: Situation, judged: Judgement, move: Move) -> tuple[Fact, ...]:
    """The facts that the coach states about a move."""
    if judged.verdict(move) is not Verdict.BEST:
        return faults(at, judged, move)
    fact = merit(at, judged, move) if len(judged.prospects) > 1 else None
    return (fact,) if fact else ()


def _words(
    at: Situation, judged: Judgement, move: Move, facts: Sequence[Fact]
) -> tuple[Phrase, tuple[Card, ...]]:
    is_best = judged.verdict(move) is Verdict.BEST
    if facts:
        return wording.told(at, facts, move, move if is_best else judged.best)
    if len(judged.prospects) == 1:
        return wording.forced(at, move), ()
    if not is_best:
        return wording.worse(at, judged.best, move, *_chances(judged, move)), ()
    if (rival := passed_over(at, judged, move)) is not None:
        return wording.worse(at, move, Play(rival), *_chances(judged, Play(rival))), ()
    is_lost = all(judged.proven(other) == 0 for other in judged.prospects)
    return wording.LOST if is_lost else wording.SOUND, ()


def _chances(judged: Judgement, move: Move) -> tuple[float, float]:
    """With the best move and with this one, as a review shows them."""
    best = judged.chances(judged.best)
    return best, best - judged.loss(move)


def _is_a_find(seen: Recollection[View, Move], judged: Judgement, move: Move) -> bool:
    """The only good move, and not the one that rules of thumb would give anyone."""
    good = [other for other in judged.prospects if judged.loss(other) < THRESHOLDS.inaccuracy]
    return good == [move] and move != simple_player.choose(seen, Level.MEDIUM, 0)


def _written(cards: Sequence[Card]) -> tuple[str, ...]:
    return tuple(notation.format_move(Play(card)) for card in cards)
