"""Play anyone."""

import random
import secrets

from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.guest import Guest
from dvorik.rooms.refusal import RefusalError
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
from dvorik_engines import Phrase
from dvorik_engines.registry import game_named

NO_SHOW_SECONDS = 10
"""How long a paired guest waits for the other to sit down, before the computer does."""

_NOT_RATED = Phrase(en="This game has no ratings", ru="В этой игре нет рейтинга")


class _Seeking(Struct, forbid_unknown_fields=True):
    game: str
    rated: bool = False


async def seek(request: Request) -> Response:
    store, guest = context_of(request).store, await require_guest(request)
    wanted = await read_body(request, _Seeking)
    if not game_named(wanted.game).level_ratings and wanted.rated:
        raise RefusalError("bad_request", _NOT_RATED)
    async with one_more_room(request, guest):
        rating = (await store.ratings.shown(wanted.game, [guest]))[guest.id]
        found = await store.seeks.ask(guest, wanted.game, wanted.rated, rating)
        if found.code:
            charge(request, NEW_ROOMS, guest)
            options = _options(wanted, len(found.guests), rating)
            is_ours = await _meet(store, options, found.code, found.guests, guest)
            await store.seeks.drop(guest, wanted.game, wanted.rated)
            if is_ours:
                return json_response({"code": found.code})
    waited = store.clock.now() - found.since
    return json_response({"code": None, "computer_in": max(0, PATIENCE_MS - waited)})


def _options(wanted: _Seeking, people: int, rating: int) -> Options:
    levels = game_named(wanted.game).rating_of_level
    options = Options(wanted.game, fill_after=0, clock=STRANGERS_CLOCK, rated=wanted.rated)
    if wanted.rated:
        nearest = min(levels, key=lambda level: abs(levels[level] - rating))
        options = replace(options, level=nearest)
    if people > 1:
        options = replace(options, fill_after=NO_SHOW_SECONDS, public=True)
    return options


async def _meet(
    store: Store, options: Options, code: str, guests: tuple[Guest, ...], me: Guest
) -> bool:
    """Whichever of a pair comes first makes their room. False if its code was already taken."""
    reserved: list[Guest | None] = [*guests, None][:2]
    random.shuffle(reserved)
    ratings = await store.ratings.shown(options.game, guests) if options.rated else None
    await store.directory.note(me, code)
    await store.rooms.create(
        open_room(code, options, reserved, secrets.token_bytes(32), store.clock.now(), ratings)
    )
    room = await store.rooms.find(code)
    return room is not None and room.place_of(me) is not None


async def stop_seeking(request: Request) -> Response:
    guest, game = await require_guest(request), game_named(request.path_params["game"])
    for rated in (False, True):
        await context_of(request).store.seeks.drop(guest, game.name, rated)
    return Response(status_code=204)


ROUTES = [
    Route("/api/seeks", seek, methods=["POST"]),
    Route("/api/seeks/{game}", stop_seeking, methods=["DELETE"]),
]
