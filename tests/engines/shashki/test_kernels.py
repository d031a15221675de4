"""The kernels against the readable rules."""

import random

import numpy as np

from bench.shashki_endgames import random_position
from dvorik_engines.shashki.player.analysis import counts_code, move_code, movers_view
from dvorik_engines.shashki.player.kernels import draws, moves
from dvorik_engines.shashki.rules import notation, referee
from dvorik_engines.shashki.rules.state import State


def states(count):
    """Random games, from the opening and from boards of every kind."""
    rng, state = random.Random(1), State(referee.OPENING)
    for _ in range(count):
        yield state
        if referee.outcome(state) or rng.random() < 0.04:
            scattered = random_position(rng, rng.randint(2, 24), rng.random())
            state = State(referee.OPENING if rng.random() < 0.2 else scattered)
        else:
            state = referee.apply(state, rng.choice(referee.legal_moves(state.position)))


def test_moves_their_results_and_the_drawing_counts_agree_in_100_000_positions():
    rng, listed, hunts = random.Random(2), np.zeros(moves.MAX_MOVES, np.int64), 0
    for state in states(100_000):
        position, view = state.position, movers_view(state.position)
        legal = {move_code(move, position.turn): move for move in referee.legal_moves(position)}
        count = moves.generate(*view, listed, 0)
        assert sorted(listed[:count].tolist()) == sorted(legal), notation.format_position(position)
        if legal:
            code = rng.choice(list(legal))
            after = referee.apply(state, legal[code])
            assert moves.play(*view, code) == movers_view(after.position)
            assert draws.counts_after(*view, counts_code(state), code) == counts_code(after)
            hunts += after.lone_king_plies > 0
    assert hunts > 100
