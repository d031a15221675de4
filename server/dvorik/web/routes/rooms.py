"""Making rooms and finding them."""

import re
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.wanted import NewRoom
from dvorik.services import rooms
from dvorik.web.context import backend_of
from dvorik.web.identity import guest_of, require_guest
from dvorik.web.limits.admission import charge, room_asked
from dvorik.web.limits.rates import CHALLENGES, NEW_ROOMS
from dvorik.web.pages.addresses import invitation_to, link_to
from dvorik.web.protocol.reading import read_body
from dvorik.web.protocol.responses import json_response
from dvorik.web.protocol.state import State, state_for, summary_for
from dvorik_engines import Phrase

PAGE_SIZE = 20
LARGEST_PAGE = 50

_BAD_PAGE = Phrase(
    en="`after` must be the `next` of an earlier page, and `limit` a number from 1 to {most}",
    ru="`after` — это `next` предыдущей страницы, а `limit` — число от 1 до {most}",
).fill(most=LARGEST_PAGE)


async def create_room(request: Request) -> Response:
    host, wanted = await require_guest(request), await read_body(request, NewRoom)
    pay = partial(charge, request, CHALLENGES if wanted.invite else NEW_ROOMS, host)
    code = await rooms.create(backend_of(request), host, wanted, pay)
    return json_response({"code": code, "url": link_to(request, f"/r/{code}")}, 201)


async def list_rooms(request: Request) -> Response:
    found, last = await rooms.public(backend_of(request), *_page_asked(request))
    summaries = [state_for(room, None, backend_of(request).now()) for room in found]
    return json_response({"rooms": summaries, "next": last and f"{last[0]}-{last[1]}"})


def _page_asked(request: Request) -> tuple[tuple[int, str] | None, int]:
    after = re.fullmatch(r"([0-9]{1,15})-(\w+)|", request.query_params.get("after", ""))
    limit = request.query_params.get("limit") or str(PAGE_SIZE)
    if not after or not re.fullmatch("[0-9]{1,3}", limit) or not 1 <= int(limit) <= LARGEST_PAGE:
        raise RefusalError("bad_request", _BAD_PAGE)
    return (int(after[1]), after[2]) if after[0] else None, int(limit)


async def summaries_for(request: Request, guest: Guest) -> list[State]:
    backend = backend_of(request)
    return [summary_for(room, guest, backend.now()) for room in await rooms.mine(backend, guest)]


async def my_rooms(request: Request) -> Response:
    return json_response({"rooms": await summaries_for(request, await require_guest(request))})


async def show_room(request: Request) -> Response:
    room = await room_asked(request, await guest_of(request))
    return json_response(state_for(room, None, backend_of(request).now()))


async def invitation(request: Request) -> Response:
    room = await room_asked(request, await guest_of(request))
    return json_response(invitation_to(request, f"/r/{room.code}"))


ROUTES = [
    Route("/api/rooms", list_rooms),
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms/{code}", show_room),
    Route("/api/rooms/{code}/invitation", invitation),
    Route("/api/me/rooms", my_rooms),
]
