"""Durak positions, written briefly, and games to test on."""

import pytest

from dvorik_engines.core.chance import Luck, Stream
from dvorik_engines.core.player import Level, Recollection
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.durak.game import Durak
from tests.engines.tables import tables_of


def position(hands, pack="", table="", attacker=0, taking=False, **more):
    """Hands are split by `|`, and a covered attack is `6H/9H`. Spades are trumps."""
    return {
        "hands": [hand.split() for hand in hands.split("|")],
        "pack": pack.split(),
        "trump": "S",
        "table": [[*pair.split("/"), None][:2] for pair in table.split()],
        "attacker": attacker,
        "taking": taking,
        **more,
    }


def game(*args, variants=(), **kwargs):
    return Playthrough.from_position(Durak(), position(*args, **kwargs), variants=variants)


def recollections(setup, seed, choose):
    """Each state of a dealt game with its mover's recollection, kept up without replaying."""
    durak = Durak()
    state = durak.start(setup, Stream(Luck.from_seed(seed)))
    views, moves = [()] * setup.seats, ()
    while not durak.outcome(state):
        views = [(*seen, durak.view(state, seat)) for seat, seen in enumerate(views)]
        seen = Recollection(durak.turn(state), views[durak.turn(state)], moves)
        yield state, seen
        moves += (choose(seen),)
        state = durak.apply(state, moves[-1])


def casually(seen):
    return Durak().player.choose(seen, Level.EASY, 0, None)


SETUPS = [
    pytest.param(setup, id="-".join((str(setup.seats), *setup.variants)))
    for setup in tables_of(Durak())
]
