"""Play anyone."""

import contextlib
import random

from msgspec import Struct
from sqlalchemy import Connection

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.standing import Standing
from dvorik.domain.refusal import NoSuchRoomError
from dvorik.domain.rooms.commands import Seeking
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.standing_seek import stands
from dvorik.domain.rooms.wanted import NewSeek, options_for_seek
from dvorik.services.backend import Backend, Charge
from dvorik.services.rooms import one_more_room, open_as
from dvorik.storage.redis.seeks import Pool, Seek, Seeker
from dvorik.storage.sql import guests, ratings, ties
from dvorik.storage.store import Store
from dvorik_engines import GAMES, AnyGame

OWN_TOPIC = "seek"
WAITING_TOPIC = "seeks"
POLLING_LEASE_MS = 3000


class SeekAnswer(Struct, omit_defaults=True):
    code: str | None
    computer_in: int | None = None
    called: bool = False
    """Someone who is playing the computer for want of an opponent has been told of me."""


class Waiting(Struct):
    """The games in which someone is looking for an opponent."""

    casual: list[str]
    rated: list[str]


async def seek(
    backend: Backend, guest: Guest, wanted: NewSeek, charge: Charge, lease: int = POLLING_LEASE_MS
) -> tuple[SeekAnswer, int]:
    """Also returns when the answer will change by itself."""
    wanted.check()
    store, called = backend.store, False
    async with one_more_room(backend, guest):
        seeker = await store.archive.read(_seeker, guest, wanted, lease)
        pool, now = _pool(seeker.guest, wanted.game, wanted.rated), store.clock.now()
        found = await store.seeks.ask(pool, seeker, now)
        if found.code:
            charge()
            if await _meet(store, pool, seeker, found, wanted):
                return SeekAnswer(found.code), now
        elif not wanted.wait:
            return SeekAnswer(None), now
        elif found.since == now:
            called = await _call(store, pool, seeker, found)
    return SeekAnswer(None, max(0, found.until - store.clock.now()), called), found.due


async def stop(backend: Backend, guest: Guest, game: AnyGame) -> None:
    for rated in (False, True):
        await withdraw(backend.store, guest, game.name, rated)


async def withdraw(store: Store, guest: Guest, game: str, rated: bool) -> None:
    pool = _pool(guest, game, rated)
    if dropped := await store.seeks.drop(pool, guest):
        for room in await _standing(store, pool):
            if room.seeker_until == dropped.until:
                await _tell(store, room, Seeking("left", dropped.until))
        await store.hints.stale(WAITING_TOPIC)


async def waiting(store: Store) -> Waiting:
    async def anyone(pool: Pool) -> bool:
        return await store.seeks.anyone_in(pool) or any(map(stands, await _standing(store, pool)))

    return Waiting(
        casual=[game for game in GAMES if await anyone(Pool(game, rated=False))],
        rated=[game for game in GAMES if await anyone(Pool(game, rated=True))],
    )


def _pool(guest: Guest, game: str, rated: bool) -> Pool:
    return Pool(game, rated, of_bots=rated and guest.bot)


def _seeker(connection: Connection, guest: Guest, wanted: NewSeek, lease: int) -> Seeker:
    guest = guests.find(connection, guest.id) or guest  # A socket may predate their being a bot.
    rated_in = GAMES[wanted.game].rating_pool()
    rating = (ratings.standing(connection, guest, rated_in.name) if rated_in else Standing()).shown
    return Seeker(guest, rating, ties.kept_apart(connection, guest.id), lease, wanted.wait)


async def _meet(store: Store, pool: Pool, seeker: Seeker, found: Seek, wanted: NewSeek) -> bool:
    """Whichever of a pair comes first makes their room. False if its code was already taken."""
    assert found.code
    guest, alone = seeker.guest, len(found.guests) == 1
    reserved: list[Guest | None] = [*found.guests, None][:2]
    random.shuffle(reserved)
    options = options_for_seek(wanted, len(found.guests), seeker.rating)
    made = await open_as(store, found.code, options, reserved, guest)
    room = await store.rooms.find(found.code)
    is_mine = room is not None and room.place_of(guest) is not None
    if is_mine and alone and not guest.bot:
        await store.seeks.stand(pool, found.code)
    elif is_mine and not alone:
        for earlier in await store.directory.of(guest):
            if earlier.options.seeking:
                await _tell(store, earlier, Seeking("met"))
    for other in found.guests if made else ():
        if other.id != guest.id:
            await store.hints.stale(OWN_TOPIC, other.id)
    await withdraw(store, guest, pool.game, pool.rated)
    return is_mine


async def _call(store: Store, pool: Pool, seeker: Seeker, found: Seek) -> bool:
    """Tell of a new seeker those who are playing the computer. Returns whether there were any."""
    shunned, called = {seeker.guest.id, *seeker.apart_from}, False
    for room in await _standing(store, pool):
        if stands(room) and room.host not in shunned:
            called |= await _tell(store, room, Seeking("came", found.until))
    await store.hints.stale(WAITING_TOPIC)
    return called


async def _standing(store: Store, pool: Pool) -> list[Room]:
    rooms = [await store.rooms.find(code) for code in await store.seeks.standing(pool)]
    return [room for room in rooms if room]


async def _tell(store: Store, room: Room, command: Seeking) -> bool:
    with contextlib.suppress(NoSuchRoomError):
        return await store.rooms.send(room.code, command)
    return False
