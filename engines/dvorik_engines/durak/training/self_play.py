"""Games in which every seat draws its moves from a softmax of their appeal.

gradient   laid out like the weights
gains      [seat]: how much better this game went for it than its twin on the same deal
"""

import math

import numpy as np

from dvorik_engines.durak.player.kernels import rules
from dvorik_engines.durak.player.kernels.playouts import LONGEST_PLAYOUT, deal
from dvorik_engines.durak.player.kernels.policy import Floats, appeal, traits
from dvorik_engines.durak.player.kernels.rules import Words
from dvorik_engines.jit.kernel import kernel, lowest_bit_index, popcount


@rules.lean
def _play(
    state: Words, weights: Floats, seed: int, gains: Floats, odds: Floats, gradient: Floats
) -> None:
    for ply in range(LONGEST_PLAYOUT):
        if state[rules.OVER]:
            return
        legal = rules.legal_moves(state)
        chosen, count = lowest_bit_index(legal), popcount(legal)
        if count > 1:
            total, moves = 0.0, legal
            for index in range(count):
                odds[index] = math.exp(appeal(state, lowest_bit_index(moves), weights))
                total += odds[index]
                moves &= moves - 1
            lot, moves = total * (rules.scramble(seed ^ ply) & 0xFFFFFF) / 0x1000000, legal
            for index in range(count):
                if lot >= 0:
                    chosen = lowest_bit_index(moves)
                lot -= odds[index]
                moves &= moves - 1
            gain = gains[rules.turn(state)]
            for index in range(count if gain else 0):
                move = lowest_bit_index(legal)
                for trait in traits(state, move):
                    gradient[trait] += gain * ((move == chosen) - odds[index] / total)
                legal &= legal - 1
        rules.apply(state, chosen)


@kernel()
def add_gradient(
    known: Words, hidden: Words, weights: Floats, seed: int, deals: int, gradient: Floats
) -> None:
    """Play each deal twice, and if the results differ go through both games again to learn."""
    dealt, state = known.copy(), known.copy()
    gains, odds = np.zeros((3, 6), np.float32), np.zeros((1, rules.SHOW + 1), np.float32)
    for number in range(seed, seed + deals):
        deal(known, hidden, number, dealt)
        for seat in range(6):
            gains[0, seat] = gains[1, seat] = 0
        for twin in range(2):
            rules.copy(dealt, state)
            _play(state, weights, rules.scramble(~number << 1 | twin), gains[2], odds[0], gradient)
            for seat in range(known[rules.SEATS]):
                gains[twin, seat] += rules.half_points(state, seat)
                gains[1 - twin, seat] -= rules.half_points(state, seat)
        for twin in range(2 if gains[0].any() else 0):
            rules.copy(dealt, state)
            luck = rules.scramble(~number << 1 | twin)
            _play(state, weights, luck, gains[twin], odds[0], gradient)
