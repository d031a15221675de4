"""Games that are over."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.room import Room
from dvorik.services import games, tallies
from dvorik.web.context import backend_of
from dvorik.web.identity import caller_of, guest_of, require_guest
from dvorik.web.limits.admission import charge, room_asked
from dvorik.web.limits.rates import GAME_FILES
from dvorik.web.protocol.query import read_query
from dvorik.web.protocol.reading import whole_number
from dvorik.web.protocol.responses import download_response, json_response, streamed_download


async def game_asked(request: Request, guest: Guest | None) -> Room:
    number = whole_number(request.path_params["number"])
    return await room_asked(request, guest, partial(games.load, backend_of(request), number))


async def download(request: Request) -> Response:
    caller = await caller_of(request)
    room = await game_asked(request, caller.guest)
    file = await games.as_file(caller, room, request.query_params.get("format", "json"))
    return download_response(file, f"{room.options.game}-{room.code}-{room.number}")


async def show_players(request: Request) -> Response:
    return json_response(games.company_of(await game_asked(request, await guest_of(request))))


async def my_games(request: Request) -> Response:
    guest, choice = await require_guest(request), read_query(request, games.Choice)
    return json_response(await games.mine(backend_of(request), guest, choice))


async def download_mine(request: Request) -> Response:
    guest, choice = await require_guest(request), read_query(request, games.Choice)
    file_format = request.query_params.get("format") or "json"
    kind, content = await games.as_one_file(backend_of(request), guest, choice, file_format)
    charge(request, GAME_FILES, guest)
    return streamed_download(content, f"dvorik-games.{file_format}", kind.media_type)


async def my_opponents(request: Request) -> Response:
    guest = await require_guest(request)
    return json_response({"opponents": await games.opponents(backend_of(request), guest)})


async def my_tallies(request: Request) -> Response:
    guest = await require_guest(request)
    return json_response({"tallies": await tallies.mine(backend_of(request), guest)})


ROUTES = [
    Route("/api/rooms/{code}/games/{number}", download),
    Route("/api/rooms/{code}/games/{number}/players", show_players),
    Route("/api/me/games", my_games),
    Route("/api/me/games/file", download_mine),
    Route("/api/me/opponents", my_opponents),
    Route("/api/me/tallies", my_tallies),
]
