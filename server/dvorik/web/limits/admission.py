"""The limits, as routes and sockets apply them to whoever is asking."""

import random
from collections.abc import Awaitable, Callable
from functools import partial

from starlette.requests import HTTPConnection

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NoSuchRoomError
from dvorik.domain.rooms.codes import read_code
from dvorik.domain.rooms.room import Room
from dvorik.services import rooms
from dvorik.services.backend import Caller
from dvorik.web.context import backend_of, context_of
from dvorik.web.limits.rates import SHARES_PER_ADDRESS, WRONG_CODES, Limit, network_of


def address_of(connection: HTTPConnection) -> str:
    return network_of(connection.client.host) if connection.client else "unknown"


def charge(connection: HTTPConnection, limit: Limit, guest: Guest | None = None) -> None:
    """Use up one of `limit`, or raise `RateLimitedError`. All that a costly route has to call."""
    context_of(connection).limits.charge(limit, guest.id if guest else None, address_of(connection))


def caller_for(connection: HTTPConnection, guest: Guest | None) -> Caller:
    share = f"{address_of(connection)} {random.randrange(SHARES_PER_ADDRESS)}"
    return Caller(backend_of(connection), guest, guest.id if guest else share)


async def room_asked(
    connection: HTTPConnection,
    guest: Guest | None,
    find: Callable[[str], Awaitable[Room]] | None = None,
    code: str | None = None,
) -> Room:
    """The room with this code, by default the one in the path.

    After too many wrong codes a right one is refused as well, or the refusal would tell a guesser
    which was which. Public rooms and the guest's own are no secret to them, and stay open.
    """
    context = context_of(connection)
    find = find or partial(rooms.load, context.backend)
    try:
        room = await find(read_code(connection.path_params["code"] if code is None else code))
    except NoSuchRoomError:
        charge(connection, WRONG_CODES, guest)
        raise
    if not room.options.public and room.own_or_shared_place(guest) is None:
        context.limits.check(WRONG_CODES, guest.id if guest else None, address_of(connection))
    return room
