"""Making rooms, finding them, and acting in them."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Sequence

from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RETRY_AT_A_CAP, RateLimitedError
from dvorik.domain.rooms.codes import new_code
from dvorik.domain.rooms.commands import GuestAction, MaySit
from dvorik.domain.rooms.news import GuestNews
from dvorik.domain.rooms.options import Options, Origin
from dvorik.domain.rooms.rated import pool_of
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.seating import open_room
from dvorik.domain.rooms.wanted import NewRoom, options_for
from dvorik.services import challenges, retirement
from dvorik.services.backend import Backend, Charge
from dvorik.storage.redis.rooms.directory import Place
from dvorik.storage.redis.rooms.live import CachedRoom
from dvorik.storage.sql import games, ratings, strengths
from dvorik.storage.store import Store
from dvorik_engines import Phrase

ROOMS_PER_GUEST = 50
OWN_ROOMS_TOPIC = "rooms"

_TOO_MANY_ROOMS = Phrase(
    en="You have too many open rooms: the limit is {limit}. Finish or resign a game first",
    ru="У вас слишком много открытых комнат: предел — {limit}. Доиграйте или сдайте одну из партий",
).fill(limit=ROOMS_PER_GUEST)


async def create(backend: Backend, host: Guest, wanted: NewRoom, charge: Charge) -> str:
    """Returns the room's code."""
    options = options_for(wanted)
    seat = secrets.randbelow(wanted.seats) if wanted.seat is None else wanted.seat
    charge()
    async with one_more_room(backend, host):
        invite = wanted.invite
        other = await challenges.challenged(backend.store, host, invite) if invite else None
        reserved = [host if i == seat or wanted.one_device else other for i in range(wanted.seats)]
        while not await open_as(backend.store, code := new_code(), options, reserved, host):
            pass
    return code


async def open_as(
    store: Store, code: str, options: Options, reserved: Sequence[Guest | None], maker: Guest
) -> bool:
    """False if the code is taken."""
    if await store.archive.read(games.find, code):
        return False
    people = [guest for guest in reserved if guest]
    shown = None
    if options.rated:
        shown = await store.archive.read(ratings.shown, people, pool_of(options).name)
    await asyncio.gather(*(store.directory.note(guest, code) for guest in people))
    host = None if options.origin is Origin.SEEK else maker
    seed, now = secrets.token_bytes(32), store.clock.now()
    room = open_room(code, options, reserved, seed, now, shown, host)
    if options.adaptive:
        room = replace(room, skill=await store.archive.read(strengths.skill, maker, options.game))
    return await store.rooms.create(room)


@contextlib.asynccontextmanager
async def one_more_room(backend: Backend, guest: Guest) -> AsyncIterator[None]:
    """Make the room inside this, so that requests sent together cannot all take the last place."""
    async with backend.opening_rooms.setdefault(guest.id, asyncio.Lock()):
        held = await mine(backend, guest) if backend.caps_rooms else []
        if sum(not challenges.awaits(room, guest) for room in held) >= ROOMS_PER_GUEST:
            raise RateLimitedError(_TOO_MANY_ROOMS, RETRY_AT_A_CAP)
        yield


async def load(backend: Backend, code: str) -> Room:
    return await retirement.load(backend.store, code)


async def mine(backend: Backend, guest: Guest) -> list[Room]:
    return await backend.store.directory.of(guest)


async def refresh_list(store: Store, _code: str, news: GuestNews) -> None:
    await store.hints.stale(OWN_ROOMS_TOPIC, news.guest)


async def public(
    backend: Backend, after: Place | None, limit: int
) -> tuple[list[Room], Place | None]:
    return await backend.store.directory.public(after, limit)


async def act(store: Store, room: CachedRoom, command: GuestAction) -> bool:
    """Returns whether the room changed. Whoever may be about to play gets it in their list."""
    if isinstance(command.action, MaySit) and (guest := command.guest):
        latest = room.room or await store.rooms.load(room.code)
        await challenges.check_welcome(store, latest, guest, command.action)
        await store.directory.note(guest, room.code)
        if (known := room.room) and known.options.rated and known.place_of(guest) is None:
            standing = await store.archive.read(
                ratings.standing, guest, pool_of(known.options).name
            )
            command = replace(command, rating=standing.shown)
    return await store.rooms.execute(room, command)
