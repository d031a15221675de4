"""The rules for two to six seats, in every variant, on one array of 64-bit words.

    state    | six hands | the fields named below | the pack, turned-up card first |
    cards    bit 13 * suit + rank, as in cards.py
    moves    bits 0-51 play that card, 52 takes or says done, 53-56 transfer in that suit, 57 shows
    UNBEATEN six bits a card, the next to be answered lowest

Repetition needs the game's history, so it is left to those who search.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.durak.rules.referee import FULL_HAND
from dvorik_engines.durak.rules.state import MOST_ATTACKS
from dvorik_engines.jit.kernel import kernel, lowest_bit_index, popcount

Words: TypeAlias = NDArray[np.int64]

SEATS, TRUMP, LOWEST_RANK, PEREVODNOY, TEAMS, NEIGHBOURS = range(6, 12)
SHOWABLE = 12
"""The trumps that may yet transfer by being shown."""
ROUND_LIMIT, ATTACKER, DEFENDER, THROWER, TAKING, PASSED = range(13, 19)
TABLE, UNBEATEN, ATTACKS, COVERS, PACK_SIZE = range(19, 24)
PUBLIC = 24
"""Cards whose place everybody knows, since they were picked up, turned up or shown."""
OUT, OVER, PACK = range(25, 28)
STATE_WORDS = PACK + 40

NOBODY = -1
PASS, TRANSFER, SHOW = 52, 53, 57
SEVERAL, COVER_ON = 1 << 60, 1 << 61
"""For `apply_any`: added to a set of cards, and to 64 * attack + card."""
SUIT = 8191
TWOS = 1 | 1 << 13 | 1 << 26 | 1 << 39

# No kernel allocates, so none need count references to its arrays, which would be most of its work.
lean = kernel(_nrt=False, no_cfunc_wrapper=True)
inlined = kernel(_nrt=False, no_cfunc_wrapper=True, forceinline=True)


@inlined
def copy(source: Words, target: Words) -> None:
    for word in range(PACK + source[PACK_SIZE]):
        target[word] = source[word]


@inlined
def matching_ranks(cards: int) -> int:
    return ((cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT) * TWOS


@inlined
def covers_of(attack: int, trump: int) -> int:
    suit = attack // 13
    higher = SUIT << 13 * suit & -2 << attack
    return higher if suit == trump else higher | SUIT << 13 * trump


@inlined
def left_of(state: Words, seat: int) -> int:
    return seat + 1 if seat + 1 < state[SEATS] else 0


@inlined
def _first_in_play(state: Words, seat: int) -> int:
    other = seat
    for _ in range(state[SEATS]):
        if state[PACK_SIZE] or state[other]:
            return other
        other = left_of(state, left_of(state, other) if state[TEAMS] else other)
    return seat


@inlined
def target_of(state: Words, seat: int) -> int:
    found = _first_in_play(state, left_of(state, seat))
    return left_of(state, seat) if found == seat else found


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
        spare = popcount(state[target_of(state, state[DEFENDER])]) - state[ATTACKS]
        if spare > 0:
            for suit in range(4):
                moves |= (hand >> 13 * suit + attack % 13 & 1) << TRANSFER + suit
        if spare >= 0 and hand & state[SHOWABLE] & TWOS << attack % 13:
            moves |= 1 << SHOW
    return moves


@inlined
def card_of(state: Words, move: int) -> int:
    if move < PASS:
        return move
    suit = state[TRUMP] if move == SHOW else move - TRANSFER
    return int(13 * suit + (state[UNBEATEN] & 63) % 13)


@lean
def _neighbours(state: Words) -> int:
    """A bit for each of the two who sit next to the defender, of those still in."""
    first = last = 0
    seat = left_of(state, state[DEFENDER])
    while seat != state[DEFENDER]:
        if state[PACK_SIZE] or state[seat]:
            first, last = first or 1 << seat, 1 << seat
        seat = left_of(state, seat)
    return first | last


@inlined
def _next_thrower(state: Words) -> int:
    barred = state[PASSED] | 1 << state[DEFENDER]
    if state[TEAMS]:
        barred |= 0b10101 << (state[DEFENDER] & 1)
    if state[NEIGHBOURS]:
        barred |= ~_neighbours(state)
    seat: int = state[ATTACKER]
    for _ in range(state[SEATS]):
        if state[seat] and not barred >> seat & 1:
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
        state[PUBLIC] |= state[TABLE]
        leader = left_of(state, defender)
    else:
        state[ROUND_LIMIT] = MOST_ATTACKS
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
    playing = (1 << state[SEATS]) - 1 & ~out
    if popcount(playing) < 2 or (state[TEAMS] and not (playing & 0b10101 and playing & 0b101010)):
        state[OVER] = 1
        return
    state[OUT] = out
    state[ATTACKER] = state[THROWER] = _first_in_play(state, leader)
    state[DEFENDER] = target_of(state, state[ATTACKER])


@inlined
def _attack_with(state: Words, seat: int, card: int) -> None:
    state[seat] ^= 1 << card
    state[TABLE] |= 1 << card
    state[UNBEATEN] |= card << 6 * (state[ATTACKS] - state[COVERS])
    state[ATTACKS] += 1


@inlined
def _pass_the_turn(state: Words) -> None:
    state[THROWER] = _next_thrower(state)
    if not awaits_defence(state):
        limit = min(state[ROUND_LIMIT], popcount(state[state[DEFENDER]]) + state[COVERS])
        if state[THROWER] == NOBODY or state[ATTACKS] >= limit:
            _close_round(state)


@lean
def apply(state: Words, move: int) -> None:
    seat, defending = turn(state), awaits_defence(state)
    if move == PASS and defending:
        state[TAKING] = 1
    elif move == PASS:
        state[PASSED] |= 1 << seat
    elif move == SHOW:
        state[SHOWABLE] ^= 1 << card_of(state, move)
        state[PUBLIC] |= 1 << card_of(state, move)
    elif defending and move < PASS:
        if not matching_ranks(state[TABLE]) >> move & 1:
            state[PASSED] = 0
        state[seat] ^= 1 << move
        state[TABLE] |= 1 << move
        state[UNBEATEN] >>= 6
        state[COVERS] += 1
    else:
        _attack_with(state, seat, card_of(state, move))
    if move >= TRANSFER:
        state[ATTACKER], state[DEFENDER] = seat, target_of(state, seat)
    _pass_the_turn(state)


@lean
def apply_any(state: Words, move: int) -> None:
    """Also the moves that people make and no search tries: several cards, or any order."""
    if move & SEVERAL:
        seat, cards = turn(state), move ^ SEVERAL
        while cards:
            _attack_with(state, seat, lowest_bit_index(cards))
            cards &= cards - 1
        _pass_the_turn(state)
    elif move & COVER_ON:
        attack, place = move >> 6 & 63, 0
        while state[UNBEATEN] >> place & 63 != attack:
            place += 6
        before = state[UNBEATEN] & (1 << place) - 1
        state[UNBEATEN] = state[UNBEATEN] >> place + 6 << place + 6 | before << 6 | attack
        apply(state, move & 63)
    else:
        apply(state, move)


@inlined
def half_points(state: Words, seat: int) -> int:
    """2 for a win, 1 for a draw, 0 for the durak. A game that is cut short counts as drawn."""
    if state[OUT] >> seat & 1 and not state[TEAMS]:
        return 2
    if state[OVER]:
        for other in range(state[SEATS]):
            if state[other]:
                return 0 if other == seat or (state[TEAMS] and (other - seat) % 2 == 0) else 2
    return 1


@inlined
def scramble(bits: int) -> int:
    """Both the hash function and the source of random numbers."""
    bits = (bits ^ bits >> 32 & 0xFFFFFFFF ^ 0x2545F4914F6CDD1D) * 0x5851F42D4C957F2D
    bits = (bits ^ bits >> 29 & 0x7FFFFFFFF) * 0x369DEA0F31A53F85
    return bits ^ bits >> 32 & 0xFFFFFFFF
