"""Rolls of the computer's games in which the coach and the rollouts see one best turn."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from dvorik_engines.coaching.lessons import Puzzle, habit_shown_by, puzzle_id
from dvorik_engines.core.chance import Luck
from dvorik_engines.core.player import Level
from dvorik_engines.core.playthrough import AnyPlaythrough, Playthrough
from dvorik_engines.nardy.coach.weighing import Weighing
from dvorik_engines.nardy.game import Nardy
from dvorik_engines.nardy.mining.rollouts import roll_out
from dvorik_engines.nardy.player.analysis import Analysis
from dvorik_engines.nardy.rules import notation
from dvorik_engines.nardy.rules.state import Position, Side

THEMES = ("points", "blocks", "head", "home")
"""The ids of the coach's habits."""
CLEAR_LEAD, SURE_LEAD = 0.06, 0.03
"""In points: over every rival, and still when three standard errors are taken off."""

_GAME = Nardy()
_FEWEST_TURNS, _RIVALS = 4, 4
_DIFFICULTY_STEPS = (4, 7, 12, 20)


def finds(rng: Random, needed: str, _kept: Sequence[Puzzle]) -> Iterator[Puzzle]:
    play = Playthrough.start(_GAME, luck=Luck(rng.randbytes(32)))
    plays = []
    while play.outcome is None:
        plays.append(play.without_past())
        play = play.after(plays[-1].best(Level.MEDIUM, rng.getrandbits(32)))
    for each in rng.sample(plays, len(plays)):
        if _stands_out_at_a_glance(each.state):
            yield from _puzzle_in(each, needed, rng.getrandbits(32))


def leads_in_rollouts(position: Position, best: Side, seed: int) -> bool:
    analysis = Analysis(position)
    analysis.deepen(range(len(analysis)), 1)
    sides = [row.tobytes() for row in analysis.checkers().astype(np.uint8)]
    rivals = [sides[n] for n in np.argsort(-analysis.equities()) if sides[n] != best]
    points = roll_out(position, best, seed)
    leads = (points - roll_out(position, side, seed) for side in rivals[:_RIVALS])
    return all(
        lead.mean() >= max(CLEAR_LEAD, SURE_LEAD + 3 * lead.std() / math.sqrt(len(lead)))
        for lead in leads
    )


def _stands_out_at_a_glance(position: Position) -> bool:
    equities = np.sort(Analysis(position).equities())
    return len(equities) >= _FEWEST_TURNS and equities[-1] - equities[-2] >= CLEAR_LEAD


def _puzzle_in(play: AnyPlaythrough, theme: str, seed: int) -> Iterator[Puzzle]:
    weighing = Weighing(play.state)
    if not weighing.only_good_turn:
        return
    move = notation.format_move(weighing.best.move)
    habit = habit_shown_by(_GAME, play.explain(move).motif)
    if habit and habit.id == theme and leads_in_rollouts(play.state, weighing.best.side, seed):
        # It is harder the more turns there are, and the oftener a casual player misses it.
        after = play.after(move).state
        misses = sum(play.after(play.best(Level.MEDIUM, n)).state != after for n in range(10))
        points = misses + 2 * math.log2(len(play.legal) / _FEWEST_TURNS) * (1 + misses / 5)
        difficulty = 1 + bisect_right(_DIFFICULTY_STEPS, points)
        yield Puzzle(puzzle_id(play.position), play.position, (move,), theme, difficulty)
