"""Having the coach go over a whole game."""

from functools import partial

from msgspec import Raw
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import reviews
from dvorik.web.identity import caller_of
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import NEW_REVIEWS
from dvorik.web.protocol.reading import read_bytes
from dvorik.web.protocol.responses import download_response, json_response
from dvorik.web.routes.games import game_asked

MAX_RECORD_BYTES = 512 * 1024


async def review_of_room(request: Request) -> Response:
    caller = await caller_of(request)
    room = await game_asked(request, caller.guest)
    pay = partial(charge, request, NEW_REVIEWS, caller.guest)
    name = await reviews.begin_for_room(caller, room, pay)
    return json_response({"id": name, "you": room.place_of(caller.guest)})


async def review_of_record(request: Request) -> Response:
    caller = await caller_of(request)
    sent = await read_bytes(request, MAX_RECORD_BYTES)
    pay = partial(charge, request, NEW_REVIEWS, caller.guest)
    return json_response({"id": await reviews.begin_for_record(caller, sent, pay)})


async def show_review(request: Request) -> Response:
    caller = await caller_of(request)
    return json_response(Raw(await reviews.scenes(caller, request.path_params["id"])))


async def download(request: Request) -> Response:
    caller, name = await caller_of(request), request.path_params["id"]
    game, file = await reviews.as_file(caller, name, request.query_params.get("format"))
    return download_response(file, f"{game}-{name[:8]}")


async def show_notes(request: Request) -> Response:
    caller = await caller_of(request)
    return json_response(Raw(await reviews.notes(caller, request.path_params["id"])))


ROUTES = [
    Route("/api/rooms/{code}/games/{number}/review", review_of_room, methods=["POST"]),
    Route("/api/reviews", review_of_record, methods=["POST"]),
    Route("/api/reviews/{id}", show_review),
    Route("/api/reviews/{id}/file", download),
    Route("/api/reviews/{id}/notes", show_notes),
]
