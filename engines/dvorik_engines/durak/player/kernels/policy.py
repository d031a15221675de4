"""How good a move looks at a glance: the sum of seven learned weights.

    weights  [2 seats or more][perevodnoy][4 stages of the pack][5 kinds of move][TRAITS]
    TRAITS   0-103 describe a card that is played, 104-159 taking or saying done

A move is judged by what its maker can know, so playouts do not see through the cards.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.durak.player.kernels.rules import (
    ATTACKS,
    COVERS,
    DEFENDER,
    LOWEST_RANK,
    OUT,
    PACK_SIZE,
    PASS,
    PEREVODNOY,
    PUBLIC,
    SEATS,
    SUIT,
    TABLE,
    TAKING,
    THROWER,
    TRANSFER,
    TRUMP,
    TWOS,
    UNBEATEN,
    Words,
    awaits_defence,
    card_of,
    covers_of,
    inlined,
    lean,
    matching_ranks,
    turn,
)
from dvorik_engines.jit.kernel import popcount

Floats: TypeAlias = NDArray[np.float32]
Traits: TypeAlias = tuple[int, int, int, int, int, int, int]

LEAD, THROW_IN, PILE_ON, COVER, PASS_ON = range(5)
TRAITS = 160
WEIGHTS = 2 * 2 * 4 * 5 * TRAITS
_GRADES = np.array(
    [[round(8 * max(card % 13 - low, 0) / (12 - low)) for card in range(52)] for low in range(8)]
)


@inlined
def _first_weight(state: Words, move: int) -> int:
    if awaits_defence(state):
        kind = PASS_ON if move >= TRANSFER else COVER
    else:
        kind = PILE_ON if state[TAKING] else THROW_IN if state[ATTACKS] else LEAD
    pack = state[PACK_SIZE]
    stage = (pack > 0) + (pack > 4) + (pack > 11)
    return int((((state[SEATS] > 2) * 2 + state[PEREVODNOY]) * 4 + stage) * 5 + kind) * TRAITS


@inlined
def _grade(state: Words, card: int) -> int:
    """Its rank from 0 to 8, whatever the pack."""
    return int(_GRADES[state[LOWEST_RANK], card])


@inlined
def _known_cards(state: Words, rival: int) -> int:
    counted_out = not state[PACK_SIZE] and state[SEATS] - popcount(state[OUT]) == 2
    return int(state[rival] if counted_out else state[rival] & state[PUBLIC])


@inlined
def _reply(state: Words, card: int, known: int) -> int:
    """What the rival is known to be able to do about this card, from 0 to 11."""
    trumps = SUIT << 13 * state[TRUMP]
    twins = known & TWOS << card % 13
    if awaits_defence(state):
        opened = 0 if not twins else 1 if twins & ~trumps else 2
        return opened + 3 * (matching_ranks(state[TABLE]) >> card & 1)
    covers = known & covers_of(card, state[TRUMP])
    answer = 0 if not covers else 1 if covers & ~trumps else 2
    lets_me_on = matching_ranks(covers & ~trumps) & state[turn(state)] & ~(1 << card)
    return (3 if lets_me_on else answer) + 4 * min(popcount(twins), 2)


@inlined
def traits(state: Words, move: int) -> Traits:
    """Where in the weights this move's seven are."""
    first, hand = _first_weight(state, move), state[turn(state)]
    trumps = SUIT << 13 * state[TRUMP]
    rival = max(state[THROWER], 0) if awaits_defence(state) else state[DEFENDER]
    mine, theirs = min(popcount(hand), 8), min(popcount(state[rival]), 7)
    known = _known_cards(state, rival)
    if move == PASS:
        last = state[UNBEATEN] & 63
        worth = (
            0 if state[COVERS] == state[ATTACKS] else _grade(state, last) + 9 * (trumps >> last & 1)
        )
        return (
            first + 104 + worth,
            first + 122 + state[ATTACKS],
            first + 129 + min(popcount(state[TABLE] & trumps), 3),
            first + 133 + mine,
            first + 142 + theirs,
            first + 150 + min(popcount(hand & trumps), 4),
            first + 155 + min(popcount(known & matching_ranks(state[TABLE])), 4),
        )
    card = card_of(state, move)
    is_trump, rest = trumps >> card & 1, hand ^ 1 << card
    twins = rest & TWOS << card % 13
    suit = rest & SUIT << card // 13 * 13
    return (
        first + _grade(state, card) + 9 * is_trump,
        first + 18 + popcount(twins & ~trumps) + 4 * (2 if is_trump else popcount(twins & trumps)),
        first + 30 + min(popcount(suit), 3) + 4 * (suit >> card == 0) + 8 * is_trump,
        first + 46 + mine + 9 * is_trump,
        first + 64 + theirs + 8 * is_trump,
        first + 80 + _reply(state, card, known),
        first + 92 + min(popcount(matching_ranks(rest & ~trumps) & SUIT), 5) + 6 * is_trump,
    )


@lean
def appeal(state: Words, move: int, weights: Floats) -> float:
    total = 0.0
    for trait in traits(state, move):
        total += weights[trait]
    return total
