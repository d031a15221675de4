"""Becoming a guest, and being one."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import guests
from dvorik.web.context import backend_of
from dvorik.web.door import check_invitation
from dvorik.web.identity import COOKIE, guest_of, remember, require_guest, token_of
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import NEW_GUESTS
from dvorik.web.protocol.reading import language_of, read_body
from dvorik.web.protocol.responses import json_response


class _Introduction(Struct):
    name: str | None = None
    bot: bool | None = None
    invitation: str = ""


async def create_guest(request: Request) -> Response:
    charge(request, NEW_GUESTS)
    told = await read_body(request, _Introduction)
    check_invitation(request, told.invitation)
    name = guests.name_from(told.name, language_of(request))
    device = await guests.create(backend_of(request), name, bool(told.bot))
    return remember(request, json_response(device, 201), device.token)


async def me(request: Request) -> Response:
    guest = await guest_of(request)
    if guest is None:
        # A page cannot read its cookie, so it could not tell this from a first visit.
        told = {"signed_out": True} if COOKIE in request.cookies else {}
        return json_response({"guest": None, **told})
    await guests.note_visit(backend_of(request), guest)
    return remember(request, json_response({"guest": guest}), token_of(request))


async def change(request: Request) -> Response:
    guest, told = await require_guest(request), await read_body(request, _Introduction)
    name = guests.name_from(told.name, language_of(request))
    if told.bot is not None:
        guest = await guests.declare(backend_of(request), guest, told.bot)
    if told.bot is None or told.name is not None:
        guest = await guests.rename(backend_of(request).store, guest, name)
    return json_response({"guest": guest})


ROUTES = [
    Route("/api/guests", create_guest, methods=["POST"]),
    Route("/api/me", me),
    Route("/api/me", change, methods=["PATCH"]),
]
