"""The computer player: each level is an effort of analysis, and a way of misjudging it."""

import random

from msgspec import Struct, structs

from dvorik_engines.core.player import Level, Recollection
from dvorik_engines.shashki.player import book
from dvorik_engines.shashki.player.analysis import Candidate, Effort, analyse, is_in_tables
from dvorik_engines.shashki.player.drawn_endings import hardest_draw, is_table_draw
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.state import Move, Rules, State

_OPENING_PIECES = 22
_OPENING_WHIM = 12
_THINKING_SHARE = 0.95
"""Of the time given. The rest is for getting into the search and out of it."""


class Strength(Struct, frozen=True):
    effort: Effort
    whim: int = 0
    """The most that a move's score is misjudged by."""
    haste: float = 0
    """How often it plays what looks good without asking what the reply will be."""


STRENGTHS = {
    Level.EASY: Strength(Effort(depth=1, nodes=2_000, uses_endgames=False), whim=220, haste=0.44),
    Level.MEDIUM: Strength(Effort(depth=3, nodes=5_000, uses_endgames=False), whim=130, haste=0.04),
    Level.HARD: Strength(Effort(depth=6, nodes=20_000, uses_endgames=False), whim=30),
    Level.MASTER: Strength(Effort(nodes=5_000_000, uses_five_pieces=True)),
}


def choose(seen: Recollection[State, Move], level: Level, seed: int, ms: int | None = None) -> Move:
    if level is Level.MASTER and (known := book.moves_in(seen.view)):
        return random.Random(seed).choice(known)
    return choose_with(seen.view, STRENGTHS[level], seed, ms)


def choose_with(state: State, strength: Strength, seed: int, ms: float | None) -> Move:
    moves = referee.legal_moves(state.position)
    if len(moves) == 1:
        return moves[0]
    rng, effort, whim = random.Random(seed), strength.effort, strength.whim
    if ms is not None:
        ms = max(ms * _THINKING_SHARE, 0)
        if effort.depth == Effort().depth:
            effort = structs.replace(effort, nodes=Effort().nodes)
    if effort.uses_endgames and is_in_tables(state):
        candidates = analyse(state, effort, ms, line_plies=1).candidates
        is_drawn = is_table_draw(state, candidates[0])
        return (hardest_draw(state, candidates) if is_drawn else candidates[0]).move
    if rng.random() < strength.haste:
        effort = structs.replace(effort, depth=0)
    if sum(state.position.pieces).bit_count() >= _OPENING_PIECES:
        whim = max(whim, _OPENING_WHIM)

    def appeal(candidate: Candidate) -> float:
        # A win in sight is taken by the shortest way, or it might be put off for ever.
        return candidate.score + rng.random() * (1 if candidate.is_decided else whim)

    return max(analyse(state, effort, ms, margin=whim, line_plies=1).candidates, key=appeal).move


def warm_up() -> None:
    state = State(referee.OPENING)
    analyse(state, Effort(depth=4))
    analyse(State(state.position, rules=Rules(poddavki=True)), Effort(depth=1))
    # Positions with kings have a history, and reading it takes one more kernel.
    analyse(State(state.position, earlier=(state.position,)), Effort(depth=1))
