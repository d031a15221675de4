"""Deals that fit what a seat knows, played to the end by the policy.

known    a state with only the known cards in its hands, and only the turned-up one in its pack
hidden   | how many more cards each of six seats holds | the number of unseen cards | those |
         | for each hidden card of a hand, how likely it is to be each of the 52 |
scores   [deal][move], in half points
"""

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.durak.player.kernels.policy import Floats, appeal
from dvorik_engines.durak.player.kernels.rules import (
    OVER,
    PACK,
    PACK_SIZE,
    SEATS,
    Words,
    apply,
    apply_any,
    copy,
    half_points,
    lean,
    legal_moves,
    scramble,
    turn,
)
from dvorik_engines.jit.kernel import lowest_bit_index, now_ns

UNSEEN_COUNT, UNSEEN, LIKELIHOODS = 6, 7, 59
CERTAIN = 256
_MOST_TRIES = 30
LONGEST_PLAYOUT = 600
"""Only a game that goes round in circles lasts so many moves."""
_WHIM = 1.5 / 1024


@lean
def _pick(hidden: Words, picked: int, seed: int) -> int:
    """One step of a shuffle. A card for a hand is put back more often the less likely it is."""
    here, likelihoods = UNSEEN + picked, LIKELIHOODS + 52 * picked
    there, luck = here, seed ^ picked
    for _ in range(_MOST_TRIES):
        luck = scramble(luck)
        there = here + ((luck & 0xFFFFFF) * (hidden[UNSEEN_COUNT] - picked) >> 24)
        if (
            likelihoods >= len(hidden)
            or luck >> 24 & CERTAIN - 1 < hidden[likelihoods + hidden[there]]
        ):
            break
    hidden[here], hidden[there] = hidden[there], hidden[here]
    return int(hidden[here])


@lean
def deal(known: Words, hidden: Words, seed: int, state: Words) -> None:
    """Any unseen cards that are left over are out of play."""
    copy(known, state)
    seed, picked = scramble(seed), 0
    for seat in range(known[SEATS]):
        for _ in range(hidden[seat]):
            state[seat] |= 1 << _pick(hidden, picked, seed)
            picked += 1
    for place in range(1, known[PACK_SIZE]):
        state[PACK + place] = _pick(hidden, picked + place - 1, seed)


@lean
def _play_out(state: Words, weights: Floats, seed: int) -> None:
    for _ in range(LONGEST_PLAYOUT):
        if state[OVER]:
            return
        moves = legal_moves(state)
        best, most = lowest_bit_index(moves), -1e9
        if moves & moves - 1:
            while moves:
                move = lowest_bit_index(moves)
                moves &= moves - 1
                # A whim goes with the card, so that playouts of one deal stay alike.
                liking = appeal(state, move, weights) + _WHIM * (scramble(seed ^ move) & 1023)
                if liking > most:
                    best, most = move, liking
        apply(state, best)


@lean
def play_deals(
    known: Words,
    hidden: Words,
    moves: Words,
    weights: Floats,
    seed: int,
    deadline: int,
    dealt: Words,
    state: Words,
    scores: NDArray[np.int8],
) -> int:
    """Try every move on the same deals until `scores` is full or time is up. Returns how many."""
    seat = turn(known)
    for row in range(len(scores)):
        deal(known, hidden, seed + row, dealt)
        for column in range(len(moves)):
            copy(dealt, state)
            apply_any(state, moves[column])
            _play_out(state, weights, scramble(~(seed + row)))
            scores[row, column] = half_points(state, seat)
        if now_ns() >= deadline:
            return row + 1
    return len(scores)
