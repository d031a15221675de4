"""The four levels: how far each looks ahead, and how it errs."""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from dvorik_engines.core.player import Level, Recollection
from dvorik_engines.jit.kernel import deadline_after
from dvorik_engines.nardy.player.analysis import Analysis, Numbers, before_the_call
from dvorik_engines.nardy.player.stakes import Chances, best_call
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import FULL_HEAD, HEAD, HOME, OFF, Action, Call, Position


class _Look(NamedTuple):
    """A closer look at the best few turns, if they are within `margin` points of the best."""

    depth: int
    turns: int
    margin: float


class _Style(NamedTuple):
    attention: float
    """The share of rolls on which it weighs the position at all, and does not simply race."""
    misjudgement: float
    """How far, in points, its idea of what holding a point is worth typically strays."""
    looks: tuple[_Look, ...] = ()


_STYLES = {
    Level.EASY: _Style(attention=0.25, misjudgement=0.15),
    Level.MEDIUM: _Style(attention=0.75, misjudgement=0.09),
    Level.HARD: _Style(attention=1, misjudgement=0.06, looks=(_Look(1, 5, 0.15),)),
    Level.MASTER: _Style(
        attention=1,
        misjudgement=0,
        looks=(_Look(1, 12, 0.2), _Look(2, 4, 0.05), _Look(3, 4, 0.03)),
    ),
}

_LONGEST_MS = 1400
"""Only the widest positions take `master` so long, and its turn then depends on the clock."""

_ODDS_MISJUDGED = 3
"""The spread of its error in the log of the odds, for each point of `misjudgement`."""

_OPENING_HEAD = 11
_OPENING_WHIM = 0.005
"""Lets even the master vary among near-equal turns, while this many stand on its head."""

_RACE = np.array([-0.5 * max(point - HOME, 0) for point in range(HEAD + 1)])
_RACE[OFF] = 3
"""What a checker on each point is worth to one who only races, in units of misjudgement."""

# In a decided game all turns are worth the same, and the natural one is to race.
_TIE_BREAK = 1e-4
_TIE_BREAK_IN_THE_BEAR_OFF = 1e-7


def choose(
    seen: Recollection[Position, Action], level: Level, seed: int, ms: int | None = None
) -> Action:
    position, deadline, style = (
        seen.view,
        deadline_after(_LONGEST_MS if ms is None else ms),
        _STYLES[level],
    )
    random = Random(f"{seed} {position.mover.hex()} {position.dice}")
    if not position.dice:
        return _call(position, style, random, is_hurried=ms is not None)
    analysis = Analysis(position)
    leaning = _leaning(analysis, position, style, random)
    if random.random() >= style.attention:
        return analysis.move(int(leaning.argmax()))

    def best_first(numbers: list[int]) -> list[int]:
        opinions = (analysis.equities() + leaning)[numbers]
        return [numbers[place] for place in np.argsort(-opinions, kind="stable")]

    ranked = best_first(list(range(len(analysis))))
    for look in style.looks:
        opinions = analysis.equities() + leaning
        rivals = [
            n for n in ranked[: look.turns] if opinions[ranked[0]] - opinions[n] < look.margin
        ]
        judged = analysis.deepen(rivals, look.depth, deadline) if len(rivals) > 1 else 0
        if not judged:
            break
        ranked = best_first(rivals[:judged])
    return analysis.move(ranked[0])


def _call(position: Position, style: _Style, random: Random, is_hurried: bool) -> Call:
    """A weaker level misjudges the odds, and so doubles too early or too late."""
    chances = before_the_call(position, min(len(style.looks), 1 if is_hurried else 2))
    odds = math.exp(random.gauss(0, _ODDS_MISJUDGED * style.misjudgement))
    scale = 1 / (chances.win * odds + 1 - chances.win)
    seeming = Chances(
        chances.win * odds * scale, chances.mars * odds * scale, chances.mars_against * scale
    )
    return best_call(position, seeming)


def warm_up() -> None:
    choose(Recollection(0, (Position((FULL_HEAD, FULL_HEAD), 0, (3, 3)),), ()), Level.HARD, 0)


def _leaning(analysis: Analysis, position: Position, style: _Style, random: Random) -> Numbers:
    """What is added to each turn's worth: a wrong idea of each point, and an urge to race."""
    checkers = analysis.checkers()
    whim = _OPENING_WHIM if position.mover[HEAD] >= _OPENING_HEAD else 0
    spread = max(style.misjudgement, whim)
    errors = np.array([0.0, *(random.gauss(0, spread) for _ in range(HEAD))])
    bearing_off = all(referee.all_home(referee.held_points(side)) for side in position.checkers)
    haste = style.misjudgement + (_TIE_BREAK_IN_THE_BEAR_OFF if bearing_off else _TIE_BREAK)
    leaning: Numbers = ((checkers > 0) * errors + checkers * (haste * _RACE)).sum(axis=1)
    return leaning
