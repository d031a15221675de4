"""Memories, moves and weights in the form that the kernels take."""

from functools import cache
from itertools import accumulate
from pathlib import Path

import numpy as np

from dvorik_engines.durak.player.kernels import rules as layout
from dvorik_engines.durak.player.kernels.playouts import CERTAIN, LIKELIHOODS, UNSEEN_COUNT
from dvorik_engines.durak.player.kernels.policy import WEIGHTS, Floats
from dvorik_engines.durak.player.kernels.rules import Words
from dvorik_engines.durak.player.memory import Memory
from dvorik_engines.durak.rules.cards import DECK, OF_SUIT, listed, set_of, suit_of
from dvorik_engines.durak.rules.state import Cover, Move, Play, Several, Show, Transfer

WEIGHTS_FILE = Path(__file__).parents[1] / "data" / "policy.npy"
_BITS = 1 << np.array(DECK)


@cache
def weights() -> Floats:
    loaded: Floats = np.load(WEIGHTS_FILE)
    return loaded.reshape(WEIGHTS)


def code_of(move: Move) -> int:
    match move:
        case Play(card=card):
            return card
        case Transfer(card=card):
            return layout.TRANSFER + suit_of(card)
        case Several(cards=cards):
            return layout.SEVERAL | set_of(cards)
        case Cover(card=card, attack=attack):
            return layout.COVER_ON | attack << 6 | card
        case _:
            return layout.SHOW if isinstance(move, Show) else layout.PASS


def encode(memory: Memory) -> tuple[Words, Words]:
    """What is known and what is hidden, as pictured in kernels/playouts.py."""
    view, round_ = memory.view, memory.view.round
    seats = len(view.hand_sizes)
    unbeaten, rules = round_.unbeaten, view.rules
    state = np.zeros(layout.STATE_WORDS, np.int64)
    state[:seats] = memory.known
    state[layout.SEATS] = seats
    state[layout.TRUMP] = view.trump
    state[layout.LOWEST_RANK] = rules.lowest_rank
    state[layout.PEREVODNOY] = rules.perevodnoy
    state[layout.TEAMS] = rules.teams
    state[layout.NEIGHBOURS] = rules.neighbours
    state[layout.SHOWABLE] = OF_SUIT[view.trump] & ~view.shown if rules.show_trump else 0
    state[layout.ROUND_LIMIT] = round_.most_attacks
    state[layout.ATTACKER] = round_.attacker
    state[layout.DEFENDER] = round_.defender
    state[layout.THROWER] = layout.NOBODY if round_.thrower is None else round_.thrower
    state[layout.TAKING] = round_.taking
    state[layout.PASSED] = sum(1 << seat for seat in round_.passed)
    state[layout.TABLE] = set_of(round_.cards)
    state[layout.UNBEATEN] = sum(card << 6 * place for place, card in enumerate(unbeaten))
    state[layout.ATTACKS] = len(round_.attacks)
    state[layout.COVERS] = len(round_.covers)
    state[layout.PACK_SIZE] = view.pack_size
    state[layout.PUBLIC] = sum(memory.shown)
    if view.trump_card is not None:
        state[layout.PACK] = view.trump_card
        state[layout.PUBLIC] |= 1 << view.trump_card
    else:
        # Someone who has just played a last card may count as out: only their own score differs.
        state[layout.OUT] = sum(1 << seat for seat, size in enumerate(view.hand_sizes) if not size)
    unseen = listed(memory.unseen)
    hidden = (*memory.missing, *[0] * (UNSEEN_COUNT - seats), len(unseen), *unseen)
    words = np.zeros(LIKELIHOODS, np.int64)
    words[: len(hidden)] = hidden
    return state, np.concatenate((words, _likelihoods(memory).ravel()))


def _likelihoods(memory: Memory) -> Words:
    rows = np.ones((sum(memory.missing), len(DECK)))
    firsts = accumulate(memory.missing, initial=0)
    for first, missing, hand in zip(firsts, memory.missing, memory.doubts, strict=False):
        for row, doubts in zip(rows[first : first + missing], hand, strict=False):
            for cards, factor in doubts:
                row[(cards & memory.view.rules.deck & _BITS) != 0] *= factor
    return (rows * CERTAIN).astype(np.int64)
