"""Becoming a guest, and being one."""

import secrets

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik import chores
from dvorik.rooms.guest import Guest, tidy_name
from dvorik.web.admission import charge
from dvorik.web.context import context_of
from dvorik.web.identity import COOKIE, guest_of, remember, require_guest, token_of
from dvorik.web.limits import NEW_GUESTS
from dvorik.web.reading import language_of, read_body
from dvorik.web.responses import json_response
from dvorik.web.state import summary_for
from dvorik_engines import Phrase

_NAMELESS = Phrase(en="Guest {number}", ru="Гость {number}")


class _Naming(Struct):
    name: str | None = None


async def _chosen_name(request: Request) -> str:
    name = tidy_name((await read_body(request, _Naming)).name or "")
    return name or _NAMELESS.fill(number=1000 + secrets.randbelow(9000)).say(language_of(request))


async def create_guest(request: Request) -> Response:
    charge(request, NEW_GUESTS)
    guest, token = await context_of(request).store.guests.create(await _chosen_name(request))
    answer = json_response({"id": guest.id, "name": guest.name, "token": token}, 201)
    return remember(request, answer, token)


async def me(request: Request) -> Response:
    guest = await guest_of(request)
    if guest is None:
        # A page cannot read its cookie, so it could not tell this from a first visit.
        told = {"signed_out": True} if COOKIE in request.cookies else {}
        return json_response({"guest": None, **told})
    # Each visit starts the guest's lifetime afresh, in Redis and in the browser.
    await chores.attempt(context_of(request).store.guests.renew(guest))
    return remember(request, json_response({"guest": guest}), token_of(request))


async def rename(request: Request) -> Response:
    guest = Guest((await require_guest(request)).id, await _chosen_name(request))
    await context_of(request).store.guests.rename(guest)
    return json_response({"guest": guest})


async def my_rooms(request: Request) -> Response:
    store, guest = context_of(request).store, await require_guest(request)
    rooms = await store.directory.of(guest)
    return json_response({"rooms": [summary_for(room, guest, store.clock.now()) for room in rooms]})


ROUTES = [
    Route("/api/guests", create_guest, methods=["POST"]),
    Route("/api/me", me),
    Route("/api/me", rename, methods=["PATCH"]),
    Route("/api/me/rooms", my_rooms),
]
