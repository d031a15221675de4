"""Games that are over."""

import asyncio

from msgspec import Struct
from msgspec.structs import asdict

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NoSuchRoomError
from dvorik.domain.rooms.leaving import has_left
from dvorik.domain.rooms.rated import rated_scores
from dvorik.domain.rooms.record import name_of
from dvorik.domain.rooms.room import Room
from dvorik.offload.lanes import RECORDS
from dvorik.services import replaying
from dvorik.services.backend import Backend, Caller
from dvorik.storage.redis.archive import Filed
from dvorik_engines import Level, Phrase
from dvorik_engines.formats.files import File
from dvorik_engines.formats.records import Result

PAGE_SIZE = 20

_NOT_KEPT = Phrase(
    en="No finished game is kept under this code and number",
    ru="Оконченной партии с таким кодом и номером нет",
)


class Company(Struct):
    """Who played. The seats are listed apart from the names, since a guest may take any name."""

    players: list[str]
    computers: list[int]
    deleted: list[int]


class PastGame(Company):
    code: str
    number: int
    game: str
    ended: int
    level: Level
    you: int | None
    moves: int
    result: Result | None
    rated: bool
    rating_change: int | None


class PastGames(Struct):
    games: list[PastGame]
    next: str | None


async def load(backend: Backend, number: int, code: str) -> Room:
    """The room as it stood at the end of this game."""
    if room := await backend.store.archive.game(code, number):
        return room
    raise NoSuchRoomError(_NOT_KEPT)


async def as_file(caller: Caller, room: Room, file_format: str) -> File:
    async with caller.turn_in(RECORDS) as child:
        return await child.run(replaying.room_file, room, file_format)


async def mine(backend: Backend, guest: Guest, skip: int) -> PastGames:
    filed, total = await backend.store.archive.of(guest, skip, PAGE_SIZE)
    games = await asyncio.gather(*(past_game(backend, each, guest) for each in filed))
    return PastGames(games, str(skip + PAGE_SIZE) if skip + PAGE_SIZE < total else None)


def company_of(room: Room) -> Company:
    return Company(
        players=list(map(name_of, room.seats)),
        computers=[index for index, seat in enumerate(room.seats) if seat.computer],
        deleted=[index for index, seat in enumerate(room.seats) if has_left(seat)],
    )


async def past_game(backend: Backend, filed: Filed, guest: Guest) -> PastGame:
    room = filed.room
    return PastGame(
        **asdict(company_of(room)),
        code=room.code,
        number=room.number,
        game=room.options.game,
        ended=filed.when,
        level=room.options.level,
        you=room.place_of(guest),
        moves=len(room.table.moves) if room.table else 0,
        result=room.table.result if room.table else None,
        rated=rated_scores(room) is not None,
        rating_change=await backend.store.ratings.change_by(guest, room),
    )
