"""What was played earlier in a room's game."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import scenes
from dvorik.web.identity import caller_of
from dvorik.web.limits.admission import room_asked
from dvorik.web.protocol.query import read_query
from dvorik.web.protocol.responses import json_response


class _Stretch(Struct, rename={"first": "from", "last": "to"}):
    first: Annotated[int, Meta(ge=0)] = 0
    last: Annotated[int, Meta(ge=0)] | None = None


async def list_scenes(request: Request) -> Response:
    caller, asked = await caller_of(request), read_query(request, _Stretch)
    room = await room_asked(request, caller.guest)
    return json_response(await scenes.between(caller, room, asked.first, asked.last))


ROUTES = [Route("/api/rooms/{code}/scenes", list_scenes)]
