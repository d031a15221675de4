"""Having the coach go over a whole game."""

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.guest import Guest
from dvorik.rooms.record import game_record
from dvorik.rooms.refusal import RefusalError
from dvorik.store.reviews import Review
from dvorik.web.admission import charge
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of
from dvorik.web.limits import NEW_REVIEWS
from dvorik.web.reading import read_json_text
from dvorik.web.responses import download_response, json_response
from dvorik.web.routes.games import game_asked
from dvorik_engines import GAMES, Phrase
from dvorik_engines.files import write_file
from dvorik_engines.records import GameRecord, read_record, replay
from dvorik_engines.review import performance

MAX_RECORD_BYTES = 128 * 1024

_NO_SUCH_REVIEW = Phrase(en="There is no such review", ru="Такого разбора нет")


async def review_of_room(request: Request) -> Response:
    guest = await guest_of(request)
    room = await game_asked(request, guest)
    record = game_record(room)
    # Names stay in the room alone, where a guest who deletes their data can take theirs away.
    name = await _begin(request, replace(record, players=("",) * len(record.players)), guest)
    return json_response({"id": name, "you": room.place_of(guest)})


async def review_of_record(request: Request) -> Response:
    record = read_record(await read_json_text(request, MAX_RECORD_BYTES))
    return json_response({"id": await _begin(request, record, await guest_of(request))})


async def _begin(request: Request, record: GameRecord, guest: Guest | None) -> str:
    reviews = context_of(request).store.reviews
    name = reviews.name_of(record)
    found = await reviews.find(name)
    if found is None:
        charge(request, NEW_REVIEWS, guest)
        replay(record)
    if found is None or not found.complete:
        await reviews.request(record)
    return name


async def _review_asked(request: Request) -> Review:
    found = await context_of(request).store.reviews.find(request.path_params["id"])
    if found is None:
        raise RefusalError("not_found", _NO_SUCH_REVIEW)
    return found


async def show_review(request: Request) -> Response:
    record = (await _review_asked(request)).record
    seats = range(len(record.players))
    scenes = [
        {"position": play.position, "turn": play.turn, "views": [play.view(s) for s in seats]}
        for play in replay(record)
    ]
    return json_response({"record": record, "scenes": scenes})


async def download(request: Request) -> Response:
    record = (await _review_asked(request)).record
    file = write_file(record, request.query_params.get("format"))
    return download_response(file, f"{record.game}-{request.path_params['id'][:8]}")


async def show_notes(request: Request) -> Response:
    found = await _review_asked(request)
    seats = range(len(found.record.players))
    players = (
        [performance(GAMES[found.record.game], found.notes, seat) for seat in seats]
        if found.complete
        else None
    )
    return json_response({"notes": found.notes, "players": players})


ROUTES = [
    Route("/api/rooms/{code}/games/{number}/review", review_of_room, methods=["POST"]),
    Route("/api/reviews", review_of_record, methods=["POST"]),
    Route("/api/reviews/{id}", show_review),
    Route("/api/reviews/{id}/file", download),
    Route("/api/reviews/{id}/notes", show_notes),
]
