"""Play anyone."""

import random

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.wanted import NewSeek, options_for_seek
from dvorik.services.backend import Backend, Charge
from dvorik.services.rooms import one_more_room, open_as
from dvorik.storage.redis.seeks import PATIENCE_MS
from dvorik.storage.sql import ratings
from dvorik_engines import AnyGame


class SeekAnswer(Struct, omit_defaults=True):
    code: str | None
    computer_in: int | None = None


async def seek(backend: Backend, guest: Guest, wanted: NewSeek, charge: Charge) -> SeekAnswer:
    wanted.check()
    store = backend.store
    async with one_more_room(backend, guest):
        rating = (await store.archive.read(ratings.standing, guest, wanted.game)).shown
        found = await store.seeks.ask(guest, wanted.game, wanted.rated, rating)
        if found.code:
            charge()
            reserved: list[Guest | None] = [*found.guests, None][:2]
            random.shuffle(reserved)
            options = options_for_seek(wanted, len(found.guests), rating)
            # Whichever of a pair comes first makes their room, unless its code was already taken.
            await open_as(store, found.code, options, reserved, guest)
            room = await store.rooms.find(found.code)
            await store.seeks.drop(guest, wanted.game, wanted.rated)
            if room and room.place_of(guest) is not None:
                return SeekAnswer(found.code)
    return SeekAnswer(None, max(0, found.since + PATIENCE_MS - store.clock.now()))


async def stop(backend: Backend, guest: Guest, game: AnyGame) -> None:
    for rated in (False, True):
        await backend.store.seeks.drop(guest, game.name, rated)
