"""How the turns of a roll compare, and how lucky the roll was."""

from functools import cached_property

import numpy as np
from msgspec import Struct

from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.nardy.coach import THRESHOLDS, board
from dvorik_engines.nardy.player.analysis import Analysis, before_the_roll
from dvorik_engines.nardy.player.stakes import Chances
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import Move, Position, Side

DEPTH = 2

_SHORTLISTS = ((1, 40), (DEPTH, 10))
"""At each depth, how many of the best turns so far are judged again."""
_SETTLED = 0.01
"""When both the winner and the mars are this near to certain, only pace is left to judge."""


def share(chances: Chances) -> float:
    """Expected points as 0 to 1: a mars lost is 0, a loss 1/4, a win 3/4 and a mars won 1."""
    return min(max((chances.equity + 2) / 4, 0.0), 1.0)


class Weighed(Struct, frozen=True):
    move: Move
    side: Side
    """The mover's checkers after it."""
    chances: Chances
    worth: float
    """As `share`, but with a mars worth what the score of a match makes it."""

    @property
    def share(self) -> float:
        return share(self.chances)


class Weighing:
    """The turns of a rolled position. Every `Weighed` that it gives is judged at `DEPTH`."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._analysis = Analysis(position)
        self._sides = [row.tobytes() for row in self._analysis.checkers().astype(np.uint8)]
        self._at_a_glance = self._analysis.chances(int(self._analysis.equities().argmax()))
        self._ranked = self._rank()
        self.best = self._choose()

    @property
    def forced(self) -> bool:
        return len(self._sides) == 1

    @property
    def luck(self) -> float:
        """One roll ahead is the mean of the best turns at a glance, so this averages to zero."""
        return share(self._at_a_glance) - share(before_the_roll(self.position, 1))

    @cached_property
    def rival(self) -> Weighed | None:
        """The most tempting turn that is clearly worse: what the best one is explained against."""
        for least in (THRESHOLDS.inaccuracy, THRESHOLDS.good):
            for turn in self._ranked:
                if self.loss(turn) >= least:
                    return turn
        return next((turn for turn in self._ranked if self._dawdles(turn)), None)

    @property
    def margin(self) -> float:
        return min((self.loss(t) for t in self._ranked if t.side != self.best.side), default=0)

    @property
    def only_good_turn(self) -> bool:
        """Whether there was a real choice, and all else is at least a mistake."""
        return len(self._ranked) > 2 and self.margin >= THRESHOLDS.mistake

    def weigh(self, move: Move) -> Weighed:
        """Any legal order of steps, which is known by its result."""
        side = referee.moved(self.position.mover, move)
        number = self._sides.index(side)
        if all(turn.side != side for turn in self._ranked):
            self._analysis.deepen([number], DEPTH)
        return self._weighed(number, move)

    def loss(self, turn: Weighed) -> float:
        return max(self.best.worth - turn.worth, 0.0)

    def verdict(self, turn: Weighed) -> Verdict:
        verdict = THRESHOLDS.verdict(self.loss(turn))
        return Verdict.GOOD if verdict is Verdict.BEST and self._dawdles(turn) else verdict

    def _rank(self) -> list[Weighed]:
        analysis = self._analysis
        numbers = list(range(len(analysis)))
        quickest = min(numbers, key=lambda n: board.way_to_go(self._sides[n]))
        for depth, turns in _SHORTLISTS:
            equities = analysis.equities()
            numbers = sorted(numbers, key=lambda n: -equities[n])[:turns]
            # In a settled game the estimates are all alike, and might crowd out the quickest turn.
            numbers = list(dict.fromkeys([*numbers, quickest]))
            analysis.deepen(numbers, depth)
        ranked = [self._weighed(number, analysis.move(number)) for number in numbers]
        return sorted(ranked, key=lambda turn: -turn.worth)

    def _weighed(self, number: int, move: Move) -> Weighed:
        worth = (float(self._analysis.equities()[number]) + 2) / 4
        return Weighed(move, self._sides[number], self._analysis.chances(number), worth)

    def _choose(self) -> Weighed:
        top = self._ranked[0]
        if not self._settled(top):
            return top
        equals = [turn for turn in self._ranked if top.worth - turn.worth < THRESHOLDS.good]
        return min(equals, key=lambda turn: board.way_to_go(turn.side))

    def _dawdles(self, turn: Weighed) -> bool:
        quickest = board.way_to_go(self.best.side)
        return self._settled(self.best) and board.way_to_go(turn.side) > quickest

    def _settled(self, turn: Weighed) -> bool:
        racing = not board.in_contact(turn.side, self.position.opponent)
        decided = all(min(chance, 1 - chance) < _SETTLED for chance in turn.chances)
        return decided and (racing or board.all_home(turn.side))
