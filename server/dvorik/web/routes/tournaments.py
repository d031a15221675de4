"""Tournaments."""

from functools import partial

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.domain.tournaments.wanted import NewTournament
from dvorik.services import tournaments
from dvorik.web.context import backend_of
from dvorik.web.identity import caller_of, charged_guest, guest_of, require_guest
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import GAME_FILES, GATHERINGS, ORGANISING
from dvorik.web.pages.addresses import invitation_to, link_to
from dvorik.web.protocol.reading import language_of, read_body, whole_number
from dvorik.web.protocol.responses import done, download_response, json_response, streamed_download


class _Start(Struct, forbid_unknown_fields=True):
    round: int | None = None


class _Correction(Struct, forbid_unknown_fields=True):
    scores: tuple[float, float]


async def create(request: Request) -> Response:
    maker, wanted = await require_guest(request), await read_body(request, NewTournament)
    pay = partial(charge, request, GATHERINGS, maker)
    code = await tournaments.create(backend_of(request), maker, wanted, pay)
    return json_response({"code": code, "url": link_to(request, f"/t/{code}")}, 201)


async def mine(request: Request) -> Response:
    return json_response(await tournaments.mine(backend_of(request), await require_guest(request)))


async def show(request: Request) -> Response:
    store, code = backend_of(request).store, request.path_params["code"]
    return json_response(await tournaments.seen_by(store, code, await guest_of(request)))


async def invitation(request: Request) -> Response:
    store, code = backend_of(request).store, request.path_params["code"]
    await tournaments.seen_by(store, code, await guest_of(request))
    return json_response(invitation_to(request, f"/t/{code}"))


async def enter(request: Request) -> Response:
    guest = await charged_guest(request, ORGANISING)
    await tournaments.enter(backend_of(request), request.path_params["code"], guest)
    return done()


async def withdraw(request: Request) -> Response:
    guest, path = await charged_guest(request, ORGANISING), request.path_params
    await tournaments.withdraw(backend_of(request), path["code"], guest, path.get("id", guest.id))
    return done()


async def start(request: Request) -> Response:
    guest, asked = await charged_guest(request, ORGANISING), await read_body(request, _Start)
    await tournaments.start(backend_of(request), request.path_params["code"], guest, asked.round)
    return done()


async def correct(request: Request) -> Response:
    guest, asked = await charged_guest(request, ORGANISING), await read_body(request, _Correction)
    path = request.path_params
    place = whole_number(path["round"]) - 1, whole_number(path["board"]) - 1
    await tournaments.correct(backend_of(request), path["code"], guest, place, asked.scores)
    return done()


async def end(request: Request) -> Response:
    guest = await charged_guest(request, ORGANISING)
    await tournaments.end(backend_of(request), request.path_params["code"], guest)
    return done()


async def download_table(request: Request) -> Response:
    caller, code = await caller_of(request), request.path_params["code"]
    file = await tournaments.table_file(caller, code, language_of(request))
    return download_response(file, f"tournament-{code}")


async def download_games(request: Request) -> Response:
    caller, code = await caller_of(request), request.path_params["code"]
    file_format = request.query_params.get("format") or "json"
    kind, content = await tournaments.games_file(caller, code, file_format)
    charge(request, GAME_FILES, caller.guest)
    return streamed_download(content, f"tournament-{code}.{file_format}", kind.media_type)


ROUTES = [
    Route("/api/tournaments", create, methods=["POST"]),
    Route("/api/me/tournaments", mine),
    Route("/api/tournaments/{code}", show),
    Route("/api/tournaments/{code}", end, methods=["DELETE"]),
    Route("/api/tournaments/{code}/invitation", invitation),
    Route("/api/tournaments/{code}/players", enter, methods=["POST"]),
    Route("/api/tournaments/{code}/players", withdraw, methods=["DELETE"]),
    Route("/api/tournaments/{code}/players/{id}", withdraw, methods=["DELETE"]),
    Route("/api/tournaments/{code}/start", start, methods=["POST"]),
    Route("/api/tournaments/{code}/rounds/{round}/{board}", correct, methods=["PUT"]),
    Route("/api/tournaments/{code}/table.csv", download_table),
    Route("/api/tournaments/{code}/games", download_games),
]
