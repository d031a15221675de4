"""Games that are over."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.guest import Guest
from dvorik.rooms.record import game_record, name_of
from dvorik.rooms.refusal import NoSuchRoomError
from dvorik.rooms.room import Room
from dvorik.store.archive import Filed
from dvorik.web.admission import room_asked
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of, require_guest
from dvorik.web.reading import whole_number
from dvorik.web.responses import download_response, json_response
from dvorik_engines import Level, Phrase
from dvorik_engines.files import write_file
from dvorik_engines.records import Result

PAGE_SIZE = 20

_NOT_KEPT = Phrase(
    en="No finished game is kept under this code and number",
    ru="Оконченной партии с таким кодом и номером нет",
)


class PastGame(Struct):
    code: str
    number: int
    game: str
    ended: int
    players: list[str]
    computers: list[int]
    level: Level
    you: int | None
    moves: int
    result: Result | None


async def game_asked(request: Request, guest: Guest | None) -> Room:
    """The room as it stood at the end of the game that the path names."""
    archive, number = context_of(request).store.archive, whole_number(request.path_params["number"])

    async def find(code: str) -> Room:
        if room := await archive.game(code, number):
            return room
        raise NoSuchRoomError(_NOT_KEPT)

    return await room_asked(request, guest, find)


async def download(request: Request) -> Response:
    room = await game_asked(request, await guest_of(request))
    file = write_file(game_record(room), request.query_params.get("format", "json"))
    return download_response(file, f"{room.options.game}-{room.code}-{room.number}")


async def my_games(request: Request) -> Response:
    guest = await require_guest(request)
    skip = whole_number(request.query_params.get("after") or "0")
    filed, total = await context_of(request).store.archive.of(guest, skip, PAGE_SIZE)
    games = [past_game(each, guest) for each in filed]
    more = skip + PAGE_SIZE < total
    return json_response({"games": games, "next": str(skip + PAGE_SIZE) if more else None})


def past_game(filed: Filed, guest: Guest) -> PastGame:
    room = filed.room
    return PastGame(
        code=room.code,
        number=room.number,
        game=room.options.game,
        ended=filed.when,
        players=list(map(name_of, room.seats)),
        computers=[index for index, seat in enumerate(room.seats) if seat.computer],
        level=room.options.level,
        you=room.place_of(guest),
        moves=len(room.table.moves) if room.table else 0,
        result=room.table.result if room.table else None,
    )


ROUTES = [
    Route("/api/rooms/{code}/games/{number}", download),
    Route("/api/me/games", my_games),
]
