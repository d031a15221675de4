"""Every turn of a roll with its chances, for the analysis board."""

from dvorik_engines.core.analyst import Line
from dvorik_engines.nardy.player.analysis import Analysis, before_the_call
from dvorik_engines.nardy.player.stakes import Chances, roller
from dvorik_engines.nardy.rules.state import Action, Position

_LOOKS = ((1, 60), (2, 6), (2, 20))
"""For each pass after the first: how many rolls ahead, and for how many of the best turns."""


def lines(position: Position, number: int) -> list[Line[Action]]:
    if not position.dice:
        depth = min(number + 1, 2)
        chances = before_the_call(position, depth)
        return [
            _line((), chances if roller(position) == position.turn else chances.reversed, depth)
        ]
    analysis = Analysis(position)
    ranked, depths = list(range(len(analysis))), [0] * len(analysis)
    for depth, turns in ((0, len(ranked)), *_LOOKS[:number]):
        fresh = [turn for turn in ranked[:turns] if depths[turn] < depth]
        analysis.deepen(fresh, depth)
        for turn in fresh:
            depths[turn] = depth
        ranked[:turns] = sorted(ranked[:turns], key=(-analysis.equities()).__getitem__)
    return [_line((analysis.move(n),), analysis.chances(n), depths[n]) for n in ranked]


def _line(moves: tuple[Action, ...], chances: Chances, depth: int) -> Line[Action]:
    return Line(moves, chances.win, depth, points=round(chances.equity, 3))
