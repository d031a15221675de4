"""Taking a backup of both stores, and putting one back."""

import asyncio
import logging
from collections.abc import Iterable
from pathlib import Path

from dvorik.domain.rooms.commands import Forget
from dvorik.domain.rooms.leaving import named_in
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.talk import Line, current
from dvorik.services import talk
from dvorik.services.filing import file_and_rate
from dvorik.services.retirement import put_back
from dvorik.storage import codec, format_1
from dvorik.storage.redis import keys
from dvorik.storage.redis.archive_pairing import RESTORING, Pairing, pair_anew
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.redis.rooms import pages
from dvorik.storage.redis.work.queues import enqueue
from dvorik.storage.sql import backup_file, games, guests, reviews
from dvorik.storage.sql.backup_file import Live
from dvorik.storage.sql.database import Database
from dvorik.storage.store import Store

log = logging.getLogger(__name__)


async def take(store: Store, path: Path) -> None:
    """A game moves from its room to a key of its own, and on to the archive.

    They are read in that order, so none is missed while people play.
    """
    shards = store.shards
    rooms: dict[str, bytes] = {}
    now = int(await shards.on(keys.CLOCK, "HGET", "now") or wall_time())
    for pattern, command, record in (("room:*", "HGETALL", pages.packed), ("game:*", "GET", bytes)):
        async for names in shards.scan(pattern):
            found = await asyncio.gather(*(shards.on(name, command) for name in names))
            rooms |= {name: record(each) for name, each in zip(names, found, strict=True) if each}
    lines: dict[str, list[Line]] = {}
    async for names in shards.scan("talk:*"):
        for code in (name.rpartition(":")[2] for name in names):
            lines[code] = await store.talk.all(code)
    backup_file.write(path, store.archive.database, Live(now, list(rooms.values()), lines))


async def holds_anything(store: Store) -> bool:
    async for _ in store.shards.scan("room:*"):
        return True
    return await format_1.has_guests(store) or await store.archive.read(backup_file.holds_anything)


async def restore(store: Store, backup: Database) -> None:
    """No node will start from the moment that this changes anything until it has ended."""
    shards, database, live = store.shards, store.archive.database, backup_file.live_in(backup)
    rooms = _each_game_once(live.rooms)
    pairing = Pairing(backup_file.restore(backup, database), database.name)
    await pair_anew(shards, RESTORING)
    async for names in shards.scan("*"):
        doomed = set(names) - {keys.ARCHIVE, keys.LAYOUT}
        await asyncio.gather(*(shards.on(name, "DEL") for name in doomed))
    await store.clock.resume_at(live.now)
    latest = {room.code: room for room in rooms}
    for room in rooms:
        lines = current(room, live.talk.get(room.code, ()))
        if room.status != "over" and room is latest[room.code]:
            await _resume(store, room, lines)
        elif room.table:
            await store.archive.write(file_and_rate, room, wall_time())
            await _file_talk(store, room, lines)
    for name in await store.archive.read(reviews.unfinished):
        await enqueue(shards, keys.REVIEWS, name, 0)
    await pair_anew(shards, pairing)


def _each_game_once(stored: Iterable[bytes]) -> list[Room]:
    """Earlier games first. One that ended during the backup may have been read twice."""
    rooms = []
    for data in stored:
        try:
            rooms.append(codec.decode(data).room)
        except codec.UnreadableRoomError as error:
            log.warning(f"A room in the backup is left out: {error}.")
    rooms.sort(key=lambda room: (room.number, room.version))
    return list({(room.code, room.number): room for room in rooms}.values())


async def _file_talk(store: Store, room: Room, lines: list[Line]) -> None:
    """Players talk on after their game has been filed."""
    kept = await store.archive.read(games.find, room.code, room.number) if room.talk else None
    if kept and kept.seq < room.seq:
        await store.archive.write(games.update, room)
    await talk.file(store, room, lines)


async def _resume(store: Store, room: Room, lines: list[Line]) -> None:
    """The archive was read a moment later than the room, and its word is the last."""
    last = await store.archive.read(games.find, room.code)
    if last and last.number >= room.number:
        return
    await put_back(store, room, lines)
    existing = await store.archive.write(guests.lock, [guest.id for guest in named_in(room)])
    for guest in named_in(room):
        if guest.id not in existing:
            await store.rooms.send(room.code, Forget(guest))
