"""Reading a file of games that someone has brought."""

from msgspec import Raw
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.refusal import RefusalError
from dvorik.web import importer
from dvorik.web.admission import charge, turn_in
from dvorik.web.identity import guest_of
from dvorik.web.lanes import FILES
from dvorik.web.limits import IMPORTS
from dvorik.web.reading import language_of, read_bytes
from dvorik.web.responses import json_response
from dvorik_engines import Phrase

MAX_UPLOAD_BYTES = 2 * 1024 * 1024

_TOO_SLOW = Phrase(
    en="The file took over {limit} seconds to read. Send it in smaller parts",
    ru="Чтение файла заняло больше {limit} секунд. Отправьте его по частям",
).fill(limit=FILES.seconds)


async def list_games(request: Request) -> Response:
    guest = await guest_of(request)
    charge(request, IMPORTS, guest)
    data = await read_bytes(request, MAX_UPLOAD_BYTES)
    async with turn_in(request, FILES, guest) as child:
        try:
            games = await child.run(importer.listing_as_json, data, language_of(request))
        except TimeoutError as error:
            raise RefusalError("too_large", _TOO_SLOW) from error
    return json_response(Raw(games))


ROUTES = [Route("/api/imports", list_games, methods=["POST"])]
