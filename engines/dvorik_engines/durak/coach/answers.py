"""The coach's two answers: on a move that was played, and a hint."""

from dvorik_engines.coaching import Explanation, Hint, Verdict
from dvorik_engines.durak.coach.judgement import judge
from dvorik_engines.durak.coach.lines import line
from dvorik_engines.durak.memory import remember
from dvorik_engines.durak.state import Move, View
from dvorik_engines.game import Recollection
from dvorik_engines.phrase import Phrase

_SOUND = Phrase(en="No other move does better.", ru="Хода сильнее здесь нет.")
_WORSE = Phrase(en="Another move wins more often.", ru="Другой ход выигрывает чаще.")
_WHERE = Phrase(en="Which card will you miss least?", ru="Какую карту отдать не жалко?")


def explain(seen: Recollection[View, Move], move: Move) -> Explanation[View, Move]:
    memory = remember(seen)
    judged = judge(memory)
    verdict = judged.verdict(move)
    best = move if verdict is Verdict.BEST else judged.best
    return Explanation(
        verdict=verdict,
        text=_SOUND if best == move else _WORSE,
        played=line(memory, move, judged.proven(move) is not None),
        better=line(memory, best, judged.proven(best) is not None),
        chances=judged.chances(judged.best),
        loss=judged.loss(move),
        forced=len(judged.prospects) == 1,
    )


def hint(seen: Recollection[View, Move]) -> Hint[Move]:
    return Hint(where=_WHERE, marks=(), move=judge(remember(seen)).best, why=_SOUND)
