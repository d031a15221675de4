"""Choosing among moves that all draw. The tables call them equal, but an opponent can still err."""

import math
from collections.abc import Sequence

from dvorik_engines.shashki.player.analysis import Candidate, Effort, analyse, is_in_tables
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.state import Move, Position, State


def is_table_draw(state: State, best: Candidate) -> bool:
    return is_in_tables(state) and best.is_level


def hardest_draw(state: State, candidates: Sequence[Candidate]) -> Candidate:
    """The draw that keeps the most pieces, and then leaves the opponent the fewest safe replies."""
    position = state.position
    thrift = {
        draw: (
            pieces_won(position, draw.move),
            not referee.captures(referee.moved(position, draw.move)),
        )
        for draw in candidates
        if draw.is_level
    }
    most = max(thrift.values())
    thrifty = (draw for draw in thrift if thrift[draw] == most)
    return min(thrifty, key=lambda draw: _safe_replies(referee.apply(state, draw.move)))


def pieces_won(position: Position, move: Move) -> int:
    """How many more pieces the mover takes than loses, by the time the captures are over."""
    after = referee.moved(position, move)
    lost = max((pieces_won(after, reply) for reply in referee.captures(after)), default=0)
    return move.victims.bit_count() - lost


def _safe_replies(state: State) -> float:
    if referee.outcome(state):
        # A game that has ended in a draw sets no problem at all.
        return math.inf
    replies = analyse(state, Effort(depth=1), line_plies=1).candidates
    return sum(reply.is_level for reply in replies)
