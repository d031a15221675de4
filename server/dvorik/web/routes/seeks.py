"""Play anyone."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.domain.rooms.wanted import NewSeek
from dvorik.services import seeks
from dvorik.web.context import backend_of
from dvorik.web.identity import require_guest
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import NEW_ROOMS
from dvorik.web.protocol.reading import read_body
from dvorik.web.protocol.responses import done, json_response
from dvorik_engines.registry import game_named


async def seek(request: Request) -> Response:
    guest, wanted = await require_guest(request), await read_body(request, NewSeek)
    pay = partial(charge, request, NEW_ROOMS, guest)
    answer, _ = await seeks.seek(backend_of(request), guest, wanted, pay)
    return json_response(answer)


async def stop_seeking(request: Request) -> Response:
    guest, game = await require_guest(request), game_named(request.path_params["game"])
    await seeks.stop(backend_of(request), guest, game)
    return done()


ROUTES = [
    Route("/api/seeks", seek, methods=["POST"]),
    Route("/api/seeks/{game}", stop_seeking, methods=["DELETE"]),
]
