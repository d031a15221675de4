"""The limits, as routes and sockets apply them to whoever is asking."""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator, Awaitable, Callable

from starlette.requests import HTTPConnection

from dvorik.children import Child
from dvorik.rooms.codes import read_code
from dvorik.rooms.guest import Guest
from dvorik.rooms.refusal import NoSuchRoomError, RateLimitedError
from dvorik.rooms.room import Room
from dvorik.web.context import context_of
from dvorik.web.lanes import Lane
from dvorik.web.limits import (
    RETRY_AT_A_CAP,
    ROOMS_PER_GUEST,
    SHARES_PER_ADDRESS,
    WRONG_CODES,
    Limit,
    network_of,
)
from dvorik_engines import Phrase

_TOO_MANY_ROOMS = Phrase(
    en="You have too many open rooms: the limit is {limit}. Finish or resign a game first",
    ru="У вас слишком много открытых комнат: предел — {limit}. Доиграйте или сдайте одну из партий",
).fill(limit=ROOMS_PER_GUEST)


def address_of(connection: HTTPConnection) -> str:
    return network_of(connection.client.host) if connection.client else "unknown"


def charge(connection: HTTPConnection, limit: Limit, guest: Guest | None = None) -> None:
    """Use up one of `limit`, or raise `RateLimitedError`. All that a costly route has to call."""
    context_of(connection).limits.charge(limit, guest.id if guest else None, address_of(connection))


def asker_of(connection: HTTPConnection, guest: Guest | None) -> str:
    """Who gets one share of something that is shared out."""
    if guest:
        return guest.id
    return f"{address_of(connection)} {random.randrange(SHARES_PER_ADDRESS)}"


def turn_in(
    connection: HTTPConnection, lane: Lane, guest: Guest | None
) -> contextlib.AbstractAsyncContextManager[Child]:
    """Wait for the lane's child process, and have it alone. See `web.lanes`."""
    return context_of(connection).lanes.turn(lane, asker_of(connection, guest))


async def room_asked(
    connection: HTTPConnection,
    guest: Guest | None,
    find: Callable[[str], Awaitable[Room]] | None = None,
) -> Room:
    """The room whose code is in the path.

    After too many wrong codes a right one is refused as well, or the refusal would tell a guesser
    which was which. Public rooms and the guest's own are no secret to them, and stay open.
    """
    context = context_of(connection)
    try:
        room = await (find or context.store.rooms.load)(read_code(connection.path_params["code"]))
    except NoSuchRoomError:
        charge(connection, WRONG_CODES, guest)
        raise
    if not room.options.public and room.place_of(guest) is None:
        context.limits.check(WRONG_CODES, guest.id if guest else None, address_of(connection))
    return room


@contextlib.asynccontextmanager
async def one_more_room(connection: HTTPConnection, guest: Guest) -> AsyncIterator[None]:
    """Make the room inside this, so that requests sent together cannot all take the last place."""
    context = context_of(connection)
    if not context.limits.enabled:
        yield
        return
    async with context.opening_rooms.setdefault(guest.id, asyncio.Lock()):
        if len(await context.store.directory.of(guest)) >= ROOMS_PER_GUEST:
            raise RateLimitedError(_TOO_MANY_ROOMS, RETRY_AT_A_CAP)
        yield
