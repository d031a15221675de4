"""Durak positions, written briefly."""

from dvorik_engines.durak.game import Durak
from dvorik_engines.playthrough import Playthrough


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


def game(*args, **kwargs):
    return Playthrough.from_position(Durak(), position(*args, **kwargs))
