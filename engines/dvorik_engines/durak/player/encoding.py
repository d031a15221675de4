"""Memories, moves and weights in the form that the kernels take."""

from functools import cache
from pathlib import Path

import numpy as np

from dvorik_engines.durak.player.kernels import rules as layout
from dvorik_engines.durak.player.kernels.playouts import UNSEEN_COUNT
from dvorik_engines.durak.player.kernels.policy import WEIGHTS, Floats
from dvorik_engines.durak.player.kernels.rules import Words
from dvorik_engines.durak.player.memory import Memory
from dvorik_engines.durak.rules.cards import listed, set_of, suit_of
from dvorik_engines.durak.rules.state import Move, Play, Transfer

WEIGHTS_FILE = Path(__file__).parents[1] / "data" / "policy.npy"


@cache
def weights() -> Floats:
    loaded: Floats = np.load(WEIGHTS_FILE)
    return loaded.reshape(WEIGHTS)


def code_of(move: Move) -> int:
    if isinstance(move, Transfer):
        return layout.TRANSFER + suit_of(move.card)
    return move.card if isinstance(move, Play) else layout.PASS


def encode(memory: Memory) -> tuple[Words, Words]:
    """What is known and what is hidden, as pictured in kernels/playouts.py."""
    view, round_ = memory.view, memory.view.round
    seats = len(view.hand_sizes)
    unbeaten = round_.attacks[len(round_.covers) :]
    state = np.zeros(layout.STATE_WORDS, np.int64)
    state[:seats] = memory.known
    state[layout.SEATS] = seats
    state[layout.TRUMP] = view.trump
    state[layout.PEREVODNOY] = view.rules.perevodnoy
    state[layout.ATTACKER] = round_.attacker
    state[layout.DEFENDER] = round_.defender
    state[layout.THROWER] = layout.NOBODY if round_.thrower is None else round_.thrower
    state[layout.TAKING] = round_.taking
    state[layout.PASSED] = sum(1 << seat for seat in round_.passed)
    state[layout.TABLE] = set_of(round_.attacks + round_.covers)
    state[layout.UNBEATEN] = sum(card << 6 * place for place, card in enumerate(unbeaten))
    state[layout.ATTACKS] = len(round_.attacks)
    state[layout.COVERS] = len(round_.covers)
    state[layout.PACK_SIZE] = view.pack_size
    state[layout.SHOWN] = sum(memory.shown)
    if view.trump_card is not None:
        state[layout.PACK] = view.trump_card
        state[layout.SHOWN] |= 1 << view.trump_card
    else:
        # Someone who has just played a last card may count as out: only their own score differs.
        state[layout.OUT] = sum(1 << seat for seat, size in enumerate(view.hand_sizes) if not size)
    unseen = listed(memory.unseen)
    hidden = (*memory.missing, *[0] * (UNSEEN_COUNT - seats), len(unseen), *unseen)
    return state, np.array(hidden, np.int64)
