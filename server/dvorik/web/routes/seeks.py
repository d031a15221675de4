"""Play anyone."""

import random
import secrets

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.guest import Guest
from dvorik.rooms.room import STRANGERS_CLOCK, Options
from dvorik.rooms.seating import open_room
from dvorik.store.seeks import PATIENCE_MS
from dvorik.store.store import Store
from dvorik.web.admission import charge, one_more_room
from dvorik.web.context import context_of
from dvorik.web.identity import require_guest
from dvorik.web.limits import NEW_ROOMS
from dvorik.web.reading import read_body
from dvorik.web.responses import json_response
from dvorik_engines.registry import game_named

NO_SHOW_SECONDS = 10
"""How long a paired guest waits for the other to sit down, before the computer does."""


class _Seeking(Struct):
    game: str


async def seek(request: Request) -> Response:
    store, guest = context_of(request).store, await require_guest(request)
    game = game_named((await read_body(request, _Seeking)).game).name
    async with one_more_room(request, guest):
        found = await store.seeks.ask(guest, game)
        if found.code:
            charge(request, NEW_ROOMS, guest)
            is_ours = await _meet(store, game, found.code, found.guests, guest)
            await store.seeks.drop(guest, game)
            if is_ours:
                return json_response({"code": found.code})
    waited = store.clock.now() - found.since
    return json_response({"code": None, "computer_in": max(0, PATIENCE_MS - waited)})


async def _meet(store: Store, game: str, code: str, guests: tuple[Guest, ...], me: Guest) -> bool:
    """Whichever of a pair comes first makes their room. False if its code was already taken."""
    reserved: list[Guest | None] = [*guests, None][:2]
    random.shuffle(reserved)
    options = Options(game, public=True, fill_after=0)
    if all(reserved):
        options = Options(game, public=True, fill_after=NO_SHOW_SECONDS, clock=STRANGERS_CLOCK)
    await store.directory.note(me, code)
    await store.rooms.create(
        open_room(code, options, reserved, secrets.token_bytes(32), store.clock.now())
    )
    room = await store.rooms.find(code)
    return room is not None and room.place_of(me) is not None


async def stop_seeking(request: Request) -> Response:
    guest, game = await require_guest(request), game_named(request.path_params["game"])
    await context_of(request).store.seeks.drop(guest, game.name)
    return Response(status_code=204)


ROUTES = [
    Route("/api/seeks", seek, methods=["POST"]),
    Route("/api/seeks/{game}", stop_seeking, methods=["DELETE"]),
]
