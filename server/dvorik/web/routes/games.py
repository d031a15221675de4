"""Games that are over."""

import asyncio

from msgspec import Struct
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.guest import Guest
from dvorik.rooms.leaving import has_left
from dvorik.rooms.record import name_of
from dvorik.rooms.refusal import NoSuchRoomError
from dvorik.rooms.room import Room
from dvorik.rooms.standing import rated_scores
from dvorik.store.archive import Filed
from dvorik.web import replaying
from dvorik.web.admission import room_asked, turn_in
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of, require_guest
from dvorik.web.lanes import RECORDS
from dvorik.web.reading import whole_number
from dvorik.web.responses import download_response, json_response
from dvorik_engines import Level, Phrase
from dvorik_engines.records import Result

PAGE_SIZE = 20

_NOT_KEPT = Phrase(
    en="No finished game is kept under this code and number",
    ru="Оконченной партии с таким кодом и номером нет",
)


class Company(Struct):
    """Who played. The seats are listed apart from the names, since a guest may take any name."""

    players: list[str]
    computers: list[int]
    deleted: list[int]


class PastGame(Company):
    code: str
    number: int
    game: str
    ended: int
    level: Level
    you: int | None
    moves: int
    result: Result | None
    rated: bool


async def game_asked(request: Request, guest: Guest | None) -> Room:
    """The room as it stood at the end of the game that the path names."""
    archive, number = context_of(request).store.archive, whole_number(request.path_params["number"])

    async def find(code: str) -> Room:
        if room := await archive.game(code, number):
            return room
        raise NoSuchRoomError(_NOT_KEPT)

    return await room_asked(request, guest, find)


async def download(request: Request) -> Response:
    guest = await guest_of(request)
    room, kind = await game_asked(request, guest), request.query_params.get("format", "json")
    async with turn_in(request, RECORDS, guest) as child:
        file = await child.run(replaying.room_file, room, kind)
    return download_response(file, f"{room.options.game}-{room.code}-{room.number}")


async def show_players(request: Request) -> Response:
    return json_response(company_of(await game_asked(request, await guest_of(request))))


async def my_games(request: Request) -> Response:
    guest = await require_guest(request)
    skip = whole_number(request.query_params.get("after") or "0")
    store = context_of(request).store
    filed, total = await store.archive.of(guest, skip, PAGE_SIZE)
    changes = await asyncio.gather(*(store.ratings.change_by(guest, each.room) for each in filed))
    games = [
        asdict(past_game(each, guest)) | {"rating_change": change}
        for each, change in zip(filed, changes, strict=True)
    ]
    more = skip + PAGE_SIZE < total
    return json_response({"games": games, "next": str(skip + PAGE_SIZE) if more else None})


def company_of(room: Room) -> Company:
    return Company(
        players=list(map(name_of, room.seats)),
        computers=[index for index, seat in enumerate(room.seats) if seat.computer],
        deleted=[index for index, seat in enumerate(room.seats) if has_left(seat)],
    )


def past_game(filed: Filed, guest: Guest) -> PastGame:
    room = filed.room
    return PastGame(
        **asdict(company_of(room)),
        code=room.code,
        number=room.number,
        game=room.options.game,
        ended=filed.when,
        level=room.options.level,
        you=room.place_of(guest),
        moves=len(room.table.moves) if room.table else 0,
        result=room.table.result if room.table else None,
        rated=rated_scores(room) is not None,
    )


ROUTES = [
    Route("/api/rooms/{code}/games/{number}", download),
    Route("/api/rooms/{code}/games/{number}/players", show_players),
    Route("/api/me/games", my_games),
]
