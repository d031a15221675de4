"""Which move is best, and how much each of the others surely gives up."""

import math

from msgspec import Struct
from msgspec.structs import replace

from dvorik_engines.coaching.effort import allowed
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.durak.coach import THRESHOLDS
from dvorik_engines.durak.coach.lines import Race, imagine
from dvorik_engines.durak.coach.situation import Situation
from dvorik_engines.durak.player.analysis import Effort, Prospect, analyse
from dvorik_engines.durak.player.endings import is_ending
from dvorik_engines.durak.player.memory import Memory
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.state import Move, Play

_CHOICE = Effort(playouts=20_000, nodes=400_000, endings=600)
_NO_CHOICE = Effort(playouts=1_500, nodes=60_000)


class Judgement(Struct, frozen=True):
    prospects: dict[Move, Prospect]
    best: Move
    is_countable: bool
    """Whether this is an ending for two in which every card can be deduced."""
    quickest: tuple[Move, ...] = ()
    """The moves that force a win in the fewest rounds, if that is very few."""
    rounds: int = 0
    """How few, counting the present one."""

    def proven(self, move: Move) -> float | None:
        """The move's result with best play on both sides, if it has been counted out."""
        if move in self.quickest:
            return 1
        prospect = self.prospects[move]
        return prospect.chances if prospect.exact else None

    def chances(self, move: Move) -> float:
        return 1 if move in self.quickest else self.prospects[move].chances

    def loss(self, move: Move) -> float:
        if move == self.best or move in self.quickest:
            return 0
        gap = self.chances(self.best) - self.chances(move)
        # The more moves there are, the more the first owes its place to lucky deals.
        errors = 1 + math.sqrt(math.log(len(self.prospects)))
        loss = max(gap - errors * self.prospects[move].error, 0)
        unproven = [self.proven(move), self.proven(self.best)].count(None)
        if self.is_countable and unproven:
            # Playouts of a single deal repeat one another's errors, however small their spread.
            loss = min(loss, THRESHOLDS.inaccuracy if unproven == 1 else THRESHOLDS.good)
        return max(loss, THRESHOLDS.good) if self.quickest else loss

    def verdict(self, move: Move) -> Verdict:
        return THRESHOLDS.verdict(self.loss(move))


def judge(memory: Memory, seed: int = 0, unlisted: Move | None = None) -> Judgement:
    """Of covers that do equally well, the best is the cheapest."""
    judged = _weigh(memory, seed, unlisted)
    for cover in map(Play, Situation(memory).cheaper_covers(judged.best)):
        is_as_sure = judged.proven(cover) == judged.proven(judged.best)
        if is_as_sure and judged.verdict(cover) is Verdict.BEST:
            return replace(judged, best=cover)
    return judged


def _weigh(memory: Memory, seed: int, unlisted: Move | None) -> Judgement:
    has_choice = unlisted is not None or len(referee.legal_moves(memory.view)) > 1
    usual = _CHOICE if has_choice else _NO_CHOICE
    effort = Effort(allowed(usual.playouts), allowed(usual.nodes), endings=allowed(usual.endings))
    ranked = analyse(memory, seed, effort, also=unlisted)
    prospects, first = {prospect.move: prospect for prospect in ranked}, ranked[0]
    if has_choice and first.exact and first.chances == 1 and not memory.repeated:
        wins = [p.move for p in ranked if p.chances == 1 or not p.exact]
        quickest, rounds = Race(imagine(memory)).quickest(wins)
        if quickest:
            return Judgement(prospects, quickest[0], True, quickest, rounds)
    return Judgement(prospects, first.move, is_ending(memory) and memory.is_complete)
