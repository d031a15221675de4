"""The rules for two to six seats, in both variants, on one array of 64-bit words.

    state    | six hands | the fields named below | the pack, turned-up card first |
    cards    bit 9 * suit + rank, as in cards.py
    moves    bits 0-35 play that card, bit 36 takes or says done, bits 37-40 transfer in that suit
    UNBEATEN six bits a card, the next to be answered lowest

Repetition needs the game's history, so it is left to those who search.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.durak.rules.referee import FULL_HAND, MOST_ATTACKS
from dvorik_engines.jit.kernel import kernel, popcount

Words: TypeAlias = NDArray[np.int64]

SEATS, TRUMP, PEREVODNOY, ATTACKER, DEFENDER, THROWER, TAKING, PASSED = range(6, 14)
TABLE, UNBEATEN, ATTACKS, COVERS, PACK_SIZE = range(14, 19)
SHOWN = 19
"""Cards whose place everybody knows, since they were picked up or turned up."""
OUT, OVER, PACK = range(20, 23)
STATE_WORDS = PACK + 24

NOBODY = -1
PASS = 36
TRANSFER = 37
SIXES = 1 | 1 << 9 | 1 << 18 | 1 << 27

# No kernel allocates, so none need count references to its arrays, which would be most of its work.
lean = kernel(_nrt=False, no_cfunc_wrapper=True)
inlined = kernel(_nrt=False, no_cfunc_wrapper=True, forceinline=True)


@inlined
def copy(source: Words, target: Words) -> None:
    for word in range(PACK + source[PACK_SIZE]):
        target[word] = source[word]


@inlined
def matching_ranks(cards: int) -> int:
    return ((cards | cards >> 9 | cards >> 18 | cards >> 27) & 511) * SIXES


@inlined
def covers_of(attack: int, trump: int) -> int:
    suit = attack // 9
    higher = 511 << 9 * suit & -2 << attack
    return higher if suit == trump else higher | 511 << 9 * trump


@inlined
def left_of(state: Words, seat: int) -> int:
    return seat + 1 if seat + 1 < state[SEATS] else 0


@inlined
def next_in_play(state: Words, seat: int) -> int:
    other = left_of(state, seat)
    while other != seat:
        if state[PACK_SIZE] or state[other]:
            return other
        other = left_of(state, other)
    return left_of(state, seat)


@inlined
def awaits_defence(state: Words) -> bool:
    return bool(state[COVERS] < state[ATTACKS] and not state[TAKING])


@inlined
def turn(state: Words) -> int:
    return int(state[DEFENDER] if awaits_defence(state) else state[THROWER])


@inlined
def legal_moves(state: Words) -> int:
    hand: int = state[turn(state)]
    if not state[ATTACKS]:
        return hand
    if not awaits_defence(state):
        return hand & matching_ranks(state[TABLE]) | 1 << PASS
    attack = state[UNBEATEN] & 63
    moves = hand & covers_of(attack, state[TRUMP]) | 1 << PASS
    if state[PEREVODNOY] and not state[COVERS]:
        heir = next_in_play(state, state[DEFENDER])
        if popcount(state[heir]) > state[ATTACKS]:
            for suit in range(4):
                moves |= (hand >> 9 * suit + attack % 9 & 1) << TRANSFER + suit
    return moves


@inlined
def card_of(state: Words, move: int) -> int:
    return move if move < PASS else int(9 * (move - TRANSFER) + (state[UNBEATEN] & 63) % 9)


@inlined
def _next_thrower(state: Words) -> int:
    seat: int = state[ATTACKER]
    for _ in range(state[SEATS]):
        if seat != state[DEFENDER] and state[seat] and not state[PASSED] >> seat & 1:
            return seat
        seat = left_of(state, seat)
    return NOBODY


@inlined
def _draw(state: Words, seat: int) -> None:
    for _ in range(min(FULL_HAND - popcount(state[seat]), state[PACK_SIZE])):
        state[PACK_SIZE] -= 1
        state[seat] |= 1 << state[PACK + state[PACK_SIZE]]


@lean
def _close_round(state: Words) -> None:
    leader = defender = state[DEFENDER]
    if state[TAKING]:
        state[defender] |= state[TABLE]
        state[SHOWN] |= state[TABLE]
        leader = left_of(state, defender)
    seat = state[ATTACKER]
    for _ in range(state[SEATS]):
        if seat != defender:
            _draw(state, seat)
        seat = left_of(state, seat)
    _draw(state, defender)
    state[TAKING] = state[PASSED] = state[TABLE] = 0
    state[UNBEATEN] = state[ATTACKS] = state[COVERS] = 0
    out = 0
    for seat in range(state[SEATS]):
        out |= (state[seat] == 0) << seat
    if state[SEATS] - popcount(out) < 2:
        state[OVER] = 1
        return
    if not state[leader]:
        leader = next_in_play(state, leader)
    state[OUT] = out
    state[ATTACKER] = state[THROWER] = leader
    state[DEFENDER] = next_in_play(state, leader)


@lean
def apply(state: Words, move: int) -> None:
    seat, defending = turn(state), awaits_defence(state)
    if move == PASS and defending:
        state[TAKING] = 1
    elif move == PASS:
        state[PASSED] |= 1 << seat
    else:
        card = card_of(state, move)
        state[seat] ^= 1 << card
        if defending and move < PASS:
            if not matching_ranks(state[TABLE]) >> card & 1:
                state[PASSED] = 0
            state[UNBEATEN] >>= 6
            state[COVERS] += 1
        else:
            state[UNBEATEN] |= card << 6 * (state[ATTACKS] - state[COVERS])
            state[ATTACKS] += 1
        state[TABLE] |= 1 << card
        if move >= TRANSFER:
            state[ATTACKER], state[DEFENDER] = seat, next_in_play(state, seat)
    state[THROWER] = _next_thrower(state)
    if not awaits_defence(state):
        limit = min(MOST_ATTACKS, popcount(state[state[DEFENDER]]) + state[COVERS])
        if state[THROWER] == NOBODY or state[ATTACKS] >= limit:
            _close_round(state)


@inlined
def half_points(state: Words, seat: int) -> int:
    """2 for a win, 1 for a draw, 0 for the durak. A game that is cut short counts as drawn."""
    if state[OUT] >> seat & 1:
        return 2
    if state[OVER]:
        for other in range(state[SEATS]):
            if state[other]:
                return 0 if other == seat else 2
    return 1


@inlined
def scramble(bits: int) -> int:
    """Both the hash function and the source of random numbers."""
    bits = (bits ^ bits >> 32 & 0xFFFFFFFF ^ 0x2545F4914F6CDD1D) * 0x5851F42D4C957F2D
    bits = (bits ^ bits >> 29 & 0x7FFFFFFFF) * 0x369DEA0F31A53F85
    return bits ^ bits >> 32 & 0xFFFFFFFF
