"""All that is kept about a guest: carrying it to another device, downloading it, deleting it."""

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import guests, personal_data
from dvorik.web.context import backend_of
from dvorik.web.identity import COOKIE, remember, require_guest, token_of
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import DOWNLOADS, NEW_GUESTS
from dvorik.web.pages.addresses import invitation_to
from dvorik.web.protocol.reading import read_body
from dvorik.web.protocol.responses import done, download_response, json_response
from dvorik.web.routes.rooms import summaries_for
from dvorik_engines.formats.files import File


class _Linking(Struct):
    key: str
    look: bool = False
    """Only say whose link it is, so that a page can ask before this device becomes them."""


async def show_link(request: Request) -> Response:
    guest = await require_guest(request)
    return json_response(await guests.link_status(backend_of(request), guest))


async def make_link(request: Request) -> Response:
    key = await guests.make_link(backend_of(request), await require_guest(request))
    # After the #, which browsers send to no server and so to no log.
    return json_response(invitation_to(request, "/link", f"#{key}"), 201)


async def revoke_link(request: Request) -> Response:
    await guests.revoke_link(backend_of(request), await require_guest(request), token_of(request))
    return done()


async def follow_link(request: Request) -> Response:
    asked = await read_body(request, _Linking)
    charge(request, NEW_GUESTS)
    if asked.look:
        return json_response(await guests.owner_of_link(backend_of(request), asked.key))
    device = await guests.follow_link(backend_of(request), asked.key)
    return remember(request, json_response(device, 201), device.token)


async def download_all(request: Request) -> Response:
    guest = await require_guest(request)
    charge(request, DOWNLOADS, guest)
    kept = await personal_data.gather(backend_of(request), guest)
    content = msgspec.json.encode(kept | {"rooms": await summaries_for(request, guest)})
    file = File(content=content, extension="json", media_type="application/json")
    return download_response(file, "dvorik")


async def delete_all(request: Request) -> Response:
    await personal_data.delete(backend_of(request).store, await require_guest(request))
    answer = done()
    answer.delete_cookie(COOKIE)
    return answer


ROUTES = [
    Route("/api/me/link", show_link),
    Route("/api/me/link", make_link, methods=["POST"]),
    Route("/api/me/link", revoke_link, methods=["DELETE"]),
    Route("/api/devices", follow_link, methods=["POST"]),
    Route("/api/me/data", download_all),
    Route("/api/me", delete_all, methods=["DELETE"]),
]
