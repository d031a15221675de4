"""The coach on the cube: whether to double, and whether to take."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.verdicts import Explanation, Hint, Shown, Verdict
from dvorik_engines.nardy.coach import THRESHOLDS
from dvorik_engines.nardy.coach.weighing import DEPTH, share
from dvorik_engines.nardy.player import stakes
from dvorik_engines.nardy.player.analysis import before_the_call
from dvorik_engines.nardy.rules import cube
from dvorik_engines.nardy.rules.state import Action, Call, Position

_NO_QUESTION = 0.1
"""In stakes. When a double would cost more than this, rolling is no choice to speak of."""
_MODEL_ERROR = 0.02
"""In stakes. A call that falls short by less is not faulted."""

_CHANCES = Phrase(
    en="You win about {win}% of the time from here.", ru="Ваши шансы на победу — около {win}%."
)
_AT_THIS_SCORE = Phrase(en=" at this score", ru=" при этом счёте")
_WHY = {
    "too_early": Phrase(
        en="That is too little for a double{score}: it hands your opponent the cube.",
        ru="Для удвоения{score} этого мало: куб перешёл бы к сопернику.",
    ),
    "too_good": Phrase(
        en="Your opponent would drop a double, and playing on for a mars is worth more{score}.",
        ru="На удвоение соперник сдался бы, а играть на марс{score} выгоднее.",
    ),
    "double": Phrase(
        en="That is enough to double{score}, though your opponent should take.",
        ru="Этого{score} достаточно, чтобы удвоить, хотя сопернику стоит принять.",
    ),
    "cash": Phrase(
        en="It is time to double{score}: your opponent should drop.",
        ru="Пора удваивать: сопернику{score} лучше сдаться.",
    ),
    "take": Phrase(
        en="That is enough to take{score}: playing on costs less than giving up the stake.",
        ru="Этого{score} хватает, чтобы принять: играть дальше выгоднее, чем сразу отдать ставку.",
    ),
    "drop": Phrase(
        en="That is too little to take{score}: giving up the stake costs less than playing on.",
        ru="Чтобы принять, этого{score} мало: отдать ставку дешевле, чем играть на двойную.",
    ),
}
_WHERE = Phrase(
    en="Compare the race and the blocks: how often do you win from here?",
    ru="Сравните гонку и заслоны: как часто вы выигрываете из такой позиции?",
)


class _Decision:
    def __init__(self, position: Position) -> None:
        rolling = before_the_call(position, DEPTH)
        self.worth = stakes.worth_of_calls(position, rolling)
        self.best = stakes.best_call(position, rolling)
        self.chances = rolling if Call.ROLL in self.worth else rolling.reversed
        self.motif = self.best.value
        if Call.ROLL in self.worth:
            is_dropped = self.worth[Call.DOUBLE] >= 1
            names = ("too_early", "too_good") if self.best is Call.ROLL else ("double", "cash")
            self.motif = names[is_dropped]
        self.odds = _CHANCES.fill(win=round(100 * self.chances.win))
        score = _AT_THIS_SCORE if position.cube and position.cube.needs else ""
        self.text = self.odds.then(_WHY[self.motif].fill(score=score))


def explain(position: Position, call: Call) -> Explanation[Position, Action]:
    decision = _Decision(position)
    worth = decision.worth
    # A share runs over four points, from a mars lost to a mars won.
    loss = min(max(worth[decision.best] - worth[call] - _MODEL_ERROR, 0) / 4, 1)
    verdict = THRESHOLDS.verdict(loss)
    if verdict is Verdict.BEST and call is not decision.best:
        verdict = Verdict.GOOD
    return Explanation(
        verdict=verdict,
        text=decision.text,
        objection=None if verdict is Verdict.BEST else decision.odds,
        played=_line(position, call),
        better=_line(position, decision.best),
        chances=share(decision.chances),
        loss=0.0 if verdict is Verdict.BEST else loss,
        forced=call is Call.ROLL and worth[call] - worth[Call.DOUBLE] > _NO_QUESTION,
        motif=f"cube_{decision.motif}",
    )


def hint(position: Position) -> Hint[Action]:
    decision = _Decision(position)
    return Hint(where=_WHERE, marks=(), move=decision.best, why=decision.text)


def _line(position: Position, call: Call) -> tuple[Shown[Position, Action], ...]:
    return (Shown(position.turn, call, cube.apply(position, call)),)
