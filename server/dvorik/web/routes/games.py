"""Games that are over."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.record import game_record
from dvorik.rooms.refusal import RefusalError
from dvorik.web.admission import room_asked
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of
from dvorik.web.responses import json_response
from dvorik_engines import Phrase

_NOT_KEPT = Phrase(
    en="This room has no finished game with that number",
    ru="В этой комнате нет оконченной партии с таким номером",
)


async def download(request: Request) -> Response:
    room, asked = await room_asked(request, await guest_of(request)), request.path_params["number"]
    number = int(asked) if asked.isascii() and asked.isdigit() and len(asked) < 10 else 0
    finished = await context_of(request).store.rooms.finished_game(room, number)
    if finished is None:
        raise RefusalError("not_found", _NOT_KEPT)
    response = json_response(game_record(finished))
    name = f"{room.options.game}-{room.code}-{number}.json"
    response.headers["content-disposition"] = f'attachment; filename="{name}"'
    return response


ROUTES = [Route("/api/rooms/{code}/games/{number}", download)]
