"""Reading a file of games that someone has brought."""

from msgspec import Raw
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import imports
from dvorik.web.identity import caller_of
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import IMPORTS
from dvorik.web.protocol.reading import language_of, read_bytes
from dvorik.web.protocol.responses import json_response

MAX_UPLOAD_BYTES = 2 * 1024 * 1024


async def list_games(request: Request) -> Response:
    caller = await caller_of(request)
    charge(request, IMPORTS, caller.guest)
    data = await read_bytes(request, MAX_UPLOAD_BYTES)
    return json_response(Raw(await imports.list_games(caller, data, language_of(request))))


ROUTES = [Route("/api/imports", list_games, methods=["POST"])]
