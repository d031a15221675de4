"""What the players wrote to each other during a game."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import talk
from dvorik.web.context import backend_of
from dvorik.web.identity import require_guest
from dvorik.web.protocol.responses import json_response
from dvorik.web.protocol.talk import chat_line
from dvorik.web.routes.games import game_asked


async def show_chat(request: Request) -> Response:
    """Empty for anyone but a player, who learns nothing of whether there was any."""
    guest = await require_guest(request)
    game = await game_asked(request, guest)
    room, lines = await talk.of_game(backend_of(request).store, game, guest)
    return json_response({"messages": [chat_line(room, line, guest.id) for line in lines]})


ROUTES = [Route("/api/rooms/{code}/games/{number}/chat", show_chat)]
