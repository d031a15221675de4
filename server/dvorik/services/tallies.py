"""What the dice have given me over all my games."""

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.tallies import Tally, beside_chance
from dvorik.services.backend import Backend
from dvorik.storage.sql import tallies
from dvorik_engines import GAMES
from dvorik_engines.core.tallies import RollsDice


class OwnTallies(Struct):
    mine: Tally
    opponents: Tally


async def mine(backend: Backend, guest: Guest) -> dict[str, OwnTallies]:
    """By game."""
    totals = await backend.store.archive.read(tallies.of, guest)
    return {
        name: OwnTallies(beside_chance(game, totals[name][0]), beside_chance(game, totals[name][1]))
        for name, game in GAMES.items()
        if name in totals and isinstance(game, RollsDice)
    }
