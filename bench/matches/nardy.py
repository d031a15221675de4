"""Yardsticks for long nardy."""

from collections.abc import Mapping
from random import Random

from bench.matches.runner import Player
from dvorik_engines import AnyPlaythrough
from dvorik_engines.nardy.player import simple_player
from dvorik_engines.nardy.player.analysis import Analysis
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.notation import format_move
from dvorik_engines.nardy.rules.state import HEAD, HOME, OFF, Move


def beginner(play: AnyPlaythrough, seed: int, _ms: int | None) -> str:
    """A model of someone who has had one lesson, and never thinks about blocks.

    Bear off if you can, take a checker from the head, and do not move inside the home while there
    is anything else to move. Among turns that do these equally, any will do.
    """
    random = Random(seed)

    def appeal(move: Move) -> tuple[int, int, int, float]:
        return (
            sum(step.target == OFF for step in move),
            sum(step.origin == HEAD for step in move),
            sum(step.origin > HOME for step in move),
            random.random(),
        )

    return format_move(max(referee.legal_moves(play.state), key=appeal))


def handwritten(play: AnyPlaythrough, _seed: int, _ms: int | None) -> str:
    """The rules of thumb at their best: every turn judged, and none misjudged."""
    position = play.state

    def worth(move: Move) -> float:
        return simple_player.evaluate(referee.moved(position.mover, move), position.opponent)

    return format_move(max(referee.legal_moves(position), key=worth))


def no_lookahead(play: AnyPlaythrough, _seed: int, _ms: int | None) -> str:
    """The turn that the network, or the bear-off table, likes best at a glance."""
    analysis = Analysis(play.state)
    return format_move(analysis.move(int(analysis.equities().argmax())))


PLAYERS: Mapping[str, Player] = {
    "beginner": beginner,
    "handwritten": handwritten,
    "no-lookahead": no_lookahead,
}
