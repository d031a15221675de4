"""Having the coach go over a whole game."""

from msgspec import Raw
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.children import Child
from dvorik.rooms.guest import Guest
from dvorik.rooms.refusal import RefusalError
from dvorik.web import replaying
from dvorik.web.admission import charge, turn_in
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of
from dvorik.web.lanes import RECORDS
from dvorik.web.limits import NEW_REVIEWS
from dvorik.web.reading import read_bytes
from dvorik.web.responses import download_response, json_response
from dvorik.web.routes.games import game_asked
from dvorik_engines import Phrase

MAX_RECORD_BYTES = 512 * 1024

_NO_SUCH_REVIEW = Phrase(en="There is no such review", ru="Такого разбора нет")


async def review_of_room(request: Request) -> Response:
    guest, reviews = await guest_of(request), context_of(request).store.reviews
    room = await game_asked(request, guest)
    async with turn_in(request, RECORDS, guest) as child:
        record = await child.run(replaying.nameless_record, room)
        await _admit(request, guest, child, record)
        await reviews.request_for_room(record)
    return json_response({"id": reviews.name_of(record), "you": room.place_of(guest)})


async def review_of_record(request: Request) -> Response:
    guest, reviews = await guest_of(request), context_of(request).store.reviews
    sent = await read_bytes(request, MAX_RECORD_BYTES)
    async with turn_in(request, RECORDS, guest) as child:
        record = await child.run(replaying.sent_record, sent)
        await _admit(request, guest, child, record)
        await reviews.request_for(guest, record)
    return json_response({"id": reviews.name_of(record)})


async def _admit(request: Request, guest: Guest | None, child: Child, record: bytes) -> None:
    """A new review counts against a limit, and its record must replay."""
    reviews = context_of(request).store.reviews
    if not await reviews.exists(reviews.name_of(record)):
        charge(request, NEW_REVIEWS, guest)
        await child.run(replaying.check, record)


async def _record_asked(request: Request) -> bytes:
    """Fetch it only in one's turn, so that many requests do not crowd the way to Redis."""
    record = await context_of(request).store.reviews.record(request.path_params["id"])
    if record is None:
        raise RefusalError("not_found", _NO_SUCH_REVIEW)
    return record


async def show_review(request: Request) -> Response:
    async with turn_in(request, RECORDS, await guest_of(request)) as child:
        return json_response(Raw(await child.run(replaying.scenes, await _record_asked(request))))


async def download(request: Request) -> Response:
    async with turn_in(request, RECORDS, await guest_of(request)) as child:
        record, file_format = await _record_asked(request), request.query_params.get("format")
        game, file = await child.run(replaying.review_file, record, file_format)
    return download_response(file, f"{game}-{request.path_params['id'][:8]}")


async def show_notes(request: Request) -> Response:
    async with turn_in(request, RECORDS, await guest_of(request)) as child:
        record = await _record_asked(request)
        notes = await context_of(request).store.reviews.notes(request.path_params["id"])
        return json_response(Raw(await child.run(replaying.notes_summed_up, record, notes)))


ROUTES = [
    Route("/api/rooms/{code}/games/{number}/review", review_of_room, methods=["POST"]),
    Route("/api/reviews", review_of_record, methods=["POST"]),
    Route("/api/reviews/{id}", show_review),
    Route("/api/reviews/{id}/file", download),
    Route("/api/reviews/{id}/notes", show_notes),
]
