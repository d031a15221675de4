"""Clubs, and who is in them."""

from functools import partial

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import clubs
from dvorik.web.context import backend_of
from dvorik.web.identity import charged_guest, require_guest
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import GATHERINGS, ORGANISING
from dvorik.web.pages.addresses import invitation_to, link_to
from dvorik.web.protocol.reading import read_body
from dvorik.web.protocol.responses import done, json_response


class _Naming(Struct, forbid_unknown_fields=True):
    name: str


class _Joining(Struct, forbid_unknown_fields=True):
    key: str
    look: bool = False
    """Only say what club it is, so that a page can ask first."""


class _Role(Struct, forbid_unknown_fields=True):
    organiser: bool


async def create(request: Request) -> Response:
    founder, told = await require_guest(request), await read_body(request, _Naming)
    pay = partial(charge, request, GATHERINGS, founder)
    code = await clubs.create(backend_of(request), founder, told.name, pay)
    return json_response({"code": code, "url": link_to(request, f"/c/{code}")}, 201)


async def mine(request: Request) -> Response:
    return json_response(await clubs.mine(backend_of(request), await require_guest(request)))


async def show(request: Request) -> Response:
    store, code = backend_of(request).store, request.path_params["code"]
    return json_response(await clubs.seen_by(store, code, await require_guest(request)))


async def rename(request: Request) -> Response:
    guest, told = await charged_guest(request, ORGANISING), await read_body(request, _Naming)
    await clubs.rename(backend_of(request), request.path_params["code"], guest, told.name)
    return done()


async def close(request: Request) -> Response:
    guest = await charged_guest(request, ORGANISING)
    await clubs.close(backend_of(request), request.path_params["code"], guest)
    return done()


async def invitation(request: Request) -> Response:
    guest, code = await charged_guest(request, ORGANISING), request.path_params["code"]
    get_key = clubs.replace_invitation if request.method == "POST" else clubs.invitation
    key = await get_key(backend_of(request), code, guest)
    return json_response(invitation_to(request, f"/c/{code}", f"#{key}"))


async def join(request: Request) -> Response:
    code, asked = request.path_params["code"], await read_body(request, _Joining)
    if asked.look:
        return json_response(await clubs.doorplate(backend_of(request), code, asked.key))
    await clubs.join(backend_of(request), code, await charged_guest(request, ORGANISING), asked.key)
    return done()


async def appoint(request: Request) -> Response:
    guest, role = await charged_guest(request, ORGANISING), await read_body(request, _Role)
    path = request.path_params
    await clubs.appoint(backend_of(request), path["code"], guest, path["id"], role.organiser)
    return done()


async def remove(request: Request) -> Response:
    guest, path = await charged_guest(request, ORGANISING), request.path_params
    await clubs.remove(backend_of(request), path["code"], guest, path["id"])
    return done()


ROUTES = [
    Route("/api/clubs", create, methods=["POST"]),
    Route("/api/me/clubs", mine),
    Route("/api/clubs/{code}", show),
    Route("/api/clubs/{code}", rename, methods=["PATCH"]),
    Route("/api/clubs/{code}", close, methods=["DELETE"]),
    Route("/api/clubs/{code}/invitation", invitation, methods=["GET", "POST"]),
    Route("/api/clubs/{code}/members", join, methods=["POST"]),
    Route("/api/clubs/{code}/members/{id}", appoint, methods=["PATCH"]),
    Route("/api/clubs/{code}/members/{id}", remove, methods=["DELETE"]),
]
