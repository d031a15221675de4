"""Making rooms and finding them."""

import re
import secrets
from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.codes import new_code
from dvorik.rooms.refusal import RefusalError
from dvorik.rooms.room import RATED_COMPUTER_CLOCK, STRANGERS_CLOCK, Options, TimeControl
from dvorik.rooms.seating import open_room
from dvorik.store.directory import Place
from dvorik.web.addresses import link_to, qr_rows
from dvorik.web.admission import charge, one_more_room, room_asked
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of, require_guest
from dvorik.web.limits import NEW_ROOMS
from dvorik.web.reading import read_body
from dvorik.web.responses import json_response
from dvorik.web.state import state_for
from dvorik_engines import AnyGame, Json, Level, Phrase, Playthrough, Setup
from dvorik_engines.registry import game_named

PAGE_SIZE = 20
LARGEST_PAGE = 50

_NO_SUCH_SEAT = Phrase(
    en="There is no seat {seat}: they are numbered from 0 to {last}",
    ru="Места {seat} нет: места нумеруются от 0 до {last}",
)
_NO_SUCH_MATCH = Phrase(
    en="There are no matches to {to} in {game}", ru="В игре {game} нет матчей до {to}"
)
_ONLY_FROM_THE_START = Phrase(
    en="A game with dice or cards is only played from its start",
    ru="Игру с костями или картами можно начать только с начала",
)
_ALREADY_OVER = Phrase(
    en="The game is already over in this position", ru="В этой позиции партия уже окончена"
)
_NOT_RATEABLE = Phrase(
    en="A rated room is a plain two-seat game against the computer, with `fill_after` 0. "
    "To play a stranger, use POST /api/seeks",
    ru="Рейтинговая комната — это обычная партия вдвоём с компьютером, с `fill_after` 0. "
    "Для игры с незнакомцем есть POST /api/seeks",
)
_BAD_PAGE = Phrase(
    en="`after` must be the `next` of an earlier page, and `limit` a number from 1 to {most}",
    ru="`after` — это `next` предыдущей страницы, а `limit` — число от 1 до {most}",
).fill(most=LARGEST_PAGE)


class _NewRoom(Struct, forbid_unknown_fields=True):
    game: str
    seat: int | None = None
    seats: int = 2
    variants: frozenset[str] = frozenset()
    public: bool = False
    fill_after: Annotated[float, Meta(ge=0, le=3600)] | None = 120
    level: Level = Level.MEDIUM
    clock: TimeControl | None = None
    match_to: int | None = None
    position: Any = None
    rated: bool = False


def _options(wanted: _NewRoom) -> Options:
    game, variants = game_named(wanted.game), tuple(sorted(wanted.variants))
    game.check_setup(Setup(wanted.seats, variants))
    if wanted.match_to is not None and wanted.match_to not in game.match_lengths:
        raise RefusalError("bad_request", _NO_SUCH_MATCH.fill(game=game.name, to=wanted.match_to))
    clock = wanted.clock
    if wanted.rated:
        plain = (wanted.seats, variants, wanted.match_to, wanted.position) == (2, (), None, None)
        if wanted.fill_after != 0 or not plain or not game.level_ratings:
            raise RefusalError("bad_request", _NOT_RATEABLE)
        clock = clock or RATED_COMPUTER_CLOCK
    if clock is None and wanted.public and wanted.fill_after != 0:
        clock = STRANGERS_CLOCK  # Anyone may sit down, and must not be left waiting for ever.
    return Options(
        game.name,
        variants,
        wanted.public,
        wanted.fill_after,
        wanted.level,
        clock,
        wanted.match_to,
        wanted.rated,
        _starting_position(game, wanted.position),
    )


def _starting_position(game: AnyGame, position: object) -> Json:
    if position is None:
        return None
    if game.has_chance:
        raise RefusalError("bad_request", _ONLY_FROM_THE_START)
    play = Playthrough.from_position(game, position)
    if play.outcome:
        raise RefusalError("bad_request", _ALREADY_OVER)
    return play.position


async def create_room(request: Request) -> Response:
    store, host = context_of(request).store, await require_guest(request)
    wanted = await read_body(request, _NewRoom)
    options = _options(wanted)
    seat = secrets.randbelow(wanted.seats) if wanted.seat is None else wanted.seat
    if seat not in range(wanted.seats):
        raise RefusalError("bad_request", _NO_SUCH_SEAT.fill(seat=seat, last=wanted.seats - 1))
    reserved = [host if index == seat else None for index in range(wanted.seats)]
    charge(request, NEW_ROOMS, host)
    ratings = await store.ratings.shown(options.game, [host]) if options.rated else None
    async with one_more_room(request, host):
        while True:
            code, seed = new_code(), secrets.token_bytes(32)
            await store.directory.note(host, code)
            room = open_room(code, options, reserved, seed, store.clock.now(), ratings)
            if await store.rooms.create(room):
                return json_response({"code": code, "url": link_to(request, f"/r/{code}")}, 201)


async def list_rooms(request: Request) -> Response:
    store = context_of(request).store
    rooms, last = await store.directory.public(*_page_asked(request))
    return json_response(
        {
            "rooms": [state_for(room, None, store.clock.now()) for room in rooms],
            "next": last and f"{last[0]}-{last[1]}",
        }
    )


def _page_asked(request: Request) -> tuple[Place | None, int]:
    after = re.fullmatch(r"([0-9]{1,15})-(\w+)|", request.query_params.get("after", ""))
    limit = request.query_params.get("limit") or str(PAGE_SIZE)
    if not after or not re.fullmatch("[0-9]{1,3}", limit) or not 1 <= int(limit) <= LARGEST_PAGE:
        raise RefusalError("bad_request", _BAD_PAGE)
    return (int(after[1]), after[2]) if after[0] else None, int(limit)


async def show_room(request: Request) -> Response:
    room = await room_asked(request, await guest_of(request))
    return json_response(state_for(room, None, context_of(request).store.clock.now()))


async def invitation(request: Request) -> Response:
    room = await room_asked(request, await guest_of(request))
    url = link_to(request, f"/r/{room.code}", for_others=True)
    return json_response({"url": url, "qr": qr_rows(url)})


ROUTES = [
    Route("/api/rooms", list_rooms),
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/rooms/{code}", show_room),
    Route("/api/rooms/{code}/invitation", invitation),
]
