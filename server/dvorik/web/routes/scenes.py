"""What was played while I was away."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import scenes
from dvorik.web.identity import require_guest
from dvorik.web.limits.admission import caller_for, room_asked
from dvorik.web.protocol.query import read_query
from dvorik.web.protocol.responses import json_response


class _Since(Struct, rename={"ply": "from"}):
    ply: Annotated[int, Meta(ge=0)] = 0


async def list_scenes(request: Request) -> Response:
    guest, since = await require_guest(request), read_query(request, _Since)
    room, caller = await room_asked(request, guest), caller_for(request, guest)
    return json_response(await scenes.since(caller, guest, room, since.ply))


ROUTES = [Route("/api/rooms/{code}/scenes", list_scenes)]
