"""Becoming a guest, and being one."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import guests
from dvorik.web.context import backend_of
from dvorik.web.identity import COOKIE, guest_of, remember, require_guest, token_of
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import NEW_GUESTS
from dvorik.web.protocol.reading import language_of, read_body
from dvorik.web.protocol.responses import json_response


class _Naming(Struct):
    name: str | None = None


async def _chosen_name(request: Request) -> str:
    return guests.name_from((await read_body(request, _Naming)).name, language_of(request))


async def create_guest(request: Request) -> Response:
    charge(request, NEW_GUESTS)
    device = await guests.create(backend_of(request), await _chosen_name(request))
    return remember(request, json_response(device, 201), device.token)


async def me(request: Request) -> Response:
    guest = await guest_of(request)
    if guest is None:
        # A page cannot read its cookie, so it could not tell this from a first visit.
        told = {"signed_out": True} if COOKIE in request.cookies else {}
        return json_response({"guest": None, **told})
    await guests.note_visit(backend_of(request), guest)
    return remember(request, json_response({"guest": guest}), token_of(request))


async def rename(request: Request) -> Response:
    guest, name = await require_guest(request), await _chosen_name(request)
    return json_response({"guest": await guests.rename(backend_of(request), guest, name)})


ROUTES = [
    Route("/api/guests", create_guest, methods=["POST"]),
    Route("/api/me", me),
    Route("/api/me", rename, methods=["PATCH"]),
]
