"""A finished room leaves Redis once nobody has it open, and comes back when it is asked for."""

import asyncio
import contextlib

from dvorik.domain.refusal import NoSuchRoomError
from dvorik.domain.rooms.absence import deserted
from dvorik.domain.rooms.commands import Forget
from dvorik.domain.rooms.leaving import guests_of, named_in
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.talk import Line
from dvorik.services import talk
from dvorik.services.filing import file_game
from dvorik.storage import codec
from dvorik.storage.sql import games
from dvorik.storage.store import Store


async def retire(store: Store, code: str) -> bool:
    """False if the room stays for now."""
    began, stored = store.clock.now(), await store.finished.unwatched(code)
    if stored is None or stored.room.muster is not None:
        return False
    # A message is kept with its game, so no game that has one may be left to the outbox.
    talked_in = {line.number for line in await talk.in_redis(store, stored.room)}
    for number in sorted({*talked_in, stored.room.number}):
        await file_game(store, code, number)
    await store.archive.write(games.update, stored.room)
    if not await store.finished.retire(stored):
        return False
    await asyncio.gather(
        *(store.directory.drop(g.id, [code], began) for g in guests_of(stored.room))
    )
    return True


async def load(store: Store, code: str) -> Room:
    """The room, from Redis or by way of it."""
    with contextlib.suppress(NoSuchRoomError):
        _, room = await asyncio.gather(store.finished.keep_awhile(code), store.rooms.load(code))
        return room
    kept = await store.archive.read(games.find, code)
    if kept is None or kept.status != "over":
        raise NoSuchRoomError
    await put_back(store, kept, await talk.in_archive(store, kept))
    await store.finished.keep_awhile(code)
    # A guest who was deleted just now found no room in Redis to be taken out of.
    latest = await store.archive.read(games.find, code, kept.number) or kept
    for guest in guests_of(kept):
        if latest.place_of(guest) is None:
            await store.rooms.send(code, Forget(guest))
    return await store.rooms.load(code)


async def put_back(store: Store, room: Room, lines: list[Line]) -> None:
    """Give Redis a room that it does not have. Nobody is in it."""
    await asyncio.gather(*(store.directory.note(guest, room.code) for guest in named_in(room)))
    await store.rooms.create(codec.with_play(deserted(room, store.clock.now())), lines)
