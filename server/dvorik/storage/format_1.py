"""Moving what format 1 kept in Redis to the archive.

Each key is deleted only once its contents are committed, and writing them twice changes nothing,
so the move can be interrupted and begun again. Nothing is being served yet, so it waits for the
database on the event loop, and for as long as that takes.
"""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import Iterator

import msgspec
from filelock import FileLock
from sqlalchemy import Connection, func, select

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.standing import RatedGame, Standing
from dvorik.domain.rooms.events import GameReplaced
from dvorik.domain.rooms.leaving import guests_of
from dvorik.domain.rooms.rated import rating_name
from dvorik.domain.rooms.room import Room
from dvorik.storage import codec
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.redis.work import outbox
from dvorik.storage.redis.work.queues import enqueue
from dvorik.storage.sql import games, guests, ratings, schema
from dvorik.storage.sql.database import Database, put
from dvorik.storage.store import Store

_GUEST = "guest:" + "[0-9a-f]" * 16
_Hash = dict[str, bytes]
_MOVE_LOCK = 0x6D6F7665
"""Any number, by which processes take turns in PostgreSQL."""

log = logging.getLogger(__name__)


async def has_moved(store: Store) -> bool:
    return bool(await store.shards.on(keys.LAYOUT, "EXISTS"))


async def has_guests(store: Store) -> bool:
    """Whether Redis holds any guest as release 1 kept them."""
    async for _ in store.shards.scan(_GUEST):
        return True
    return False


async def move_to_archive(store: Store) -> None:
    """Of processes that start together one does it, and the others wait."""
    with _alone(store.archive.database):
        if not await has_moved(store):
            await _move(store)
            await store.shards.on(keys.LAYOUT, "SET", 2)


@contextlib.contextmanager
def _alone(database: Database) -> Iterator[None]:
    """Either lock is let go when its process dies."""
    if database.path:
        with FileLock(f"{database.path}.move.lock"):
            yield
    else:
        with database.reading() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(_MOVE_LOCK)))
            yield


async def _move(store: Store) -> None:
    moved: Counter[str] = Counter()
    shards = store.shards
    if await has_guests(store):
        log.info("Moving release 1's data from Redis to the archive. This is safe to interrupt")
    # Games refer to guests, and take their dates from guests' lists; reviews refer to guests too.
    for pattern, kind, keep in (
        (_GUEST, "guests", _keep_guests),
        ("review:*", "reviews", _keep_reviews),
    ):
        async for names in shards.scan(pattern):
            found = await asyncio.gather(*(shards.on(name, "HGETALL") for name in names))
            hashes = {
                n.rpartition(":")[2]: _hash(f) for n, f in zip(names, found, strict=True) if f
            }
            with store.archive.database.writing() as connection:
                keep(connection, hashes, wall_time())
            await _each(store, names, "DEL")
            moved[kind] += len(hashes)
    for pattern in ("game:*", "room:*"):
        async for names in shards.scan(pattern):
            moved["games"] += await _move_games(store, names)
    for pattern in (f"{_GUEST}:games", f"{_GUEST}:reviews", "leaders:*"):
        async for names in shards.scan(pattern):
            await _each(store, names, "DEL")
    # What merely points at rooms used to expire with the last of them.
    for pattern in (f"{_GUEST}:rooms", "timers", "turns", "filings", "reviews", "listed", "clock"):
        async for names in shards.scan(pattern):
            await _each(store, names, "PERSIST")
    if moved.total():
        log.info("Moved release 1's data from Redis to the archive", extra=moved)


async def _each(store: Store, names: list[str], command: str) -> None:
    await asyncio.gather(*(store.shards.on(name, command) for name in names))


def _hash(flat: list[bytes]) -> _Hash:
    return dict(zip(map(bytes.decode, flat[::2]), flat[1::2], strict=True))


def _keep_guests(connection: Connection, hashes: dict[str, _Hash], now: int) -> None:
    for guest_id, fields in hashes.items():
        guest = Guest(guest_id, fields["name"].decode())
        if not put(connection, schema.guests, {"id": guest.id, "name": guest.name, "seen": now}):
            continue
        for field, value in fields.items():
            match field.split(":", 1):
                case ["token", token_hash]:
                    guests.add_device(connection, guest, token_hash)
                case ["link"]:
                    guests.set_link(connection, guest, value.decode())
                case ["done", item]:
                    guests.mark_done(connection, guest, *item.split(":", 1))
                case ["rating", game]:
                    standing = msgspec.json.decode(value, type=Standing)
                    ratings.set_standing(connection, guest, game, standing)
                case ["rated", name]:
                    result = msgspec.json.decode(value, type=RatedGame)
                    ratings.add_result(connection, guest, name, result)


def _keep_reviews(connection: Connection, hashes: dict[str, _Hash], now: int) -> None:
    for name, fields in hashes.items():
        if "record" not in fields:
            continue
        notes = {int(field): note for field, note in fields.items() if field.isdigit()}
        finished = len(notes) >= len(msgspec.json.decode(fields["record"])["moves"])
        row = {"id": name, "record": fields["record"], "finished": finished, "asked": now}
        if put(connection, schema.reviews, row | {"of_room": False}) and notes:
            rows = [{"review_id": name, "ply": ply, "note": note} for ply, note in notes.items()]
            connection.execute(schema.notes.insert(), rows)


async def _move_games(store: Store, names: list[str]) -> int:
    """Rooms stay in Redis, and finished ones are retired from there in the usual way."""
    shards, over = store.shards, []
    for name in names:
        is_room = keys.parts_of(name)[1].startswith("room:")
        data = await (shards.on(name, "HGET", "data") if is_room else shards.on(name, "GET"))
        try:
            room = codec.read(data).room if data else None
        except codec.UnreadableRoomError as error:
            log.error(
                "A room cannot be read, and stays in Redis",
                extra={"key": name, "cause": str(error)},
            )
            await shards.on(name, "PERSIST")
            continue
        if room and room.table and (room.table.result or not is_room):
            over.append((name, is_room, room, await _ended(store, room)))
        if room and is_room and room.table and not store.lifetimes.of(room):
            await shards.on(name, "PERSIST")
    with store.archive.database.writing() as connection:
        _keep_games(connection, [(room, ended) for *_, room, ended in over])
    for name, is_room, room, ended in over:
        if is_room:
            await enqueue(shards, keys.RETIREMENTS, room.code, 0)
        elif ended is None:  # It may not have been rated yet.
            await shards.on(name, "PERSIST")
            await enqueue(
                shards, keys.OUTBOX, outbox.entry(room.code, GameReplaced(room.number)), 0
            )
        else:
            await shards.on(name, "DEL")
    return len(over)


async def _ended(store: Store, room: Room) -> int | None:
    """When the game was filed, if that was done to the end."""
    shard, name = keys.shard_of(room.code), f"{room.code}:{room.number}"
    if await store.shards.on(keys.queue(shard, keys.OUTBOX), "ZSCORE", name):
        return None
    for guest in guests_of(room):
        listed = keys.key(keys.shard_of(guest.id), f"guest:{guest.id}:games")
        if when := await store.shards.on(listed, "ZSCORE", name):
            return int(when)
    return room.table.started if room.table else None


def _keep_games(connection: Connection, over: list[tuple[Room, int | None]]) -> None:
    for stored, ended in over:
        room = games.lock_players(connection, stored)
        games.file(connection, room, ended or wall_time())
        for guest in guests_of(room):
            if result := ratings.counted(connection, guest, rating_name(room)):
                games.note_rating_change(connection, room, guest, result.change)
