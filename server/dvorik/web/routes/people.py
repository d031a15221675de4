"""The people whom a guest knows, or has blocked."""

import re
from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_found
from dvorik.domain.rooms.leaving import guests_of
from dvorik.services import challenges, people
from dvorik.services.backend import Backend
from dvorik.web.context import backend_of
from dvorik.web.identity import require_guest
from dvorik.web.limits.admission import charge, room_asked
from dvorik.web.limits.rates import TIES
from dvorik.web.protocol.responses import done, json_response

Change = Callable[[Backend, Guest, str], Awaitable[None]]


async def my_people(request: Request) -> Response:
    store, guest = backend_of(request).store, await require_guest(request)
    return json_response(await people.mine(store, guest, store.presence.online))


def _changing(change: Change) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        guest, other_id = await require_guest(request), request.path_params["id"]
        if not re.fullmatch("[0-9a-f]{16}", other_id):
            raise not_found()
        charge(request, TIES, guest)
        await change(backend_of(request), guest, other_id)
        return done()

    return endpoint


async def opponents_in_room(request: Request) -> Response:
    """Nobody, for one who has no seat there."""
    guest = await require_guest(request)
    room = await room_asked(request, guest)
    plays = room.seat_of(guest) is not None and not room.second_device(guest)
    present = guests_of(room) if plays else []
    return json_response({"opponents": [each for each in present if each.id != guest.id]})


async def decline(request: Request) -> Response:
    guest = await require_guest(request)
    await challenges.decline(backend_of(request).store, await room_asked(request, guest), guest)
    return done()


ROUTES = [
    Route("/api/me/people", my_people),
    Route("/api/me/people/{id}", _changing(people.add), methods=["PUT"]),
    Route("/api/me/people/{id}", _changing(people.remove), methods=["DELETE"]),
    Route("/api/me/blocks/{id}", _changing(people.block), methods=["PUT"]),
    Route("/api/me/blocks/{id}", _changing(people.unblock), methods=["DELETE"]),
    Route("/api/rooms/{code}/opponents", opponents_in_room),
    Route("/api/rooms/{code}/decline", decline, methods=["POST"]),
]
