"""The kernels against the readable rules."""

import random

import numpy as np
import pytest

from dvorik_engines.core.chance import Luck, Stream
from dvorik_engines.durak.game import Durak
from dvorik_engines.durak.player import encoding
from dvorik_engines.durak.player.kernels import playouts, policy
from dvorik_engines.durak.player.kernels import rules as kernel
from dvorik_engines.durak.player.memory import Memory, remember
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.cards import set_of
from tests.engines.durak.positions import SETUPS, casually, recollections
from tests.engines.tables import unlisted_moves

POSITIONS_A_SETUP = 2_500


def encoded(state):
    words, _ = encoding.encode(Memory(referee.view(state, None), shown=state.hands))
    words[kernel.PACK : kernel.PACK + len(state.pack)] = state.pack[::-1]
    return words


def essentials(words):
    return words[: kernel.PUBLIC].tolist(), words[kernel.PACK :][: words[kernel.PACK_SIZE]].tolist()


@pytest.mark.parametrize("setup", SETUPS)
def test_random_games_go_the_same_way_in_the_kernel(setup):
    positions = seed = 0
    while positions < POSITIONS_A_SETUP:
        seed += 1
        rng, state = random.Random(seed), Durak().start(setup, Stream(Luck.from_seed(seed)))
        words = encoded(state)
        while not (outcome := referee.outcome(state)):
            positions += 1
            moves = Durak().legal_moves(state)
            assert essentials(words) == essentials(encoded(state))
            assert (kernel.turn(words), words[kernel.OVER]) == (referee.turn(state.round), 0)
            assert kernel.legal_moves(words) == set_of(map(encoding.code_of, moves))
            # Every other game is played eagerly, since random players seldom fill the table.
            move = rng.choice(moves[:-1] if seed % 2 and len(moves) > 1 else moves)
            if rng.random() < 0.3 and (unlisted := unlisted_moves(Durak().guide(state), rng)):
                move = Durak().parse_move(state, rng.choice(unlisted))
            state = referee.apply(state, move)
            kernel.apply_any(words, encoding.code_of(move))
        assert words[kernel.OVER] == (outcome.reason != "repetition")
        assert tuple(kernel.half_points(words, s) / 2 for s in range(setup.seats)) == outcome.scores


@pytest.mark.parametrize("setup", SETUPS)
def test_sampled_deals_fit_what_is_known_and_every_trait_has_a_weight(setup):
    for state, seen in recollections(setup, 1, casually):
        memory = remember(seen)
        known, hidden = encoding.encode(memory)
        dealt = np.zeros_like(known)
        playouts.deal(known, hidden, len(seen.moves), dealt)
        hands, pack = dealt[: setup.seats].tolist(), essentials(dealt)[1]
        assert [hand.bit_count() for hand in hands] == list(seen.view.hand_sizes)
        assert [hand & held for hand, held in zip(hands, memory.known, strict=True)] == [
            *memory.known
        ]
        assert sum(hands) + set_of(pack) == sum(state.hands) + set_of(state.pack)
        assert pack[:1] == list(state.pack[-1:])
        for move in referee.legal_moves(seen.view):
            traits = policy.traits(dealt, encoding.code_of(move))
            assert len(set(traits)) == 7
            assert len({trait // policy.TRAITS for trait in traits}) == 1
            assert 0 <= min(traits) < max(traits) < policy.WEIGHTS
