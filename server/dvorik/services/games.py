"""Games that are over."""

from collections.abc import AsyncIterator
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NoSuchRoomError, RefusalError
from dvorik.domain.rooms.leaving import has_left
from dvorik.domain.rooms.options import LevelName
from dvorik.domain.rooms.rated import rated_scores
from dvorik.domain.rooms.record import name_of
from dvorik.domain.rooms.room import Room
from dvorik.offload.lanes import RECORDS
from dvorik.services import replaying
from dvorik.services.backend import Backend, Caller
from dvorik.storage.sql import games
from dvorik_engines import Phrase
from dvorik_engines.formats.collections import Collection, collection_in
from dvorik_engines.formats.files import File
from dvorik_engines.formats.records import Result
from dvorik_engines.registry import game_named

PAGE_SIZE = 20
OPPONENTS_SHOWN = 100

_MIXED = Phrase(
    en="This format holds only {game}. Choose that game, or download JSON",
    ru="В этом формате бывает только {game}. Выберите эту игру или скачайте JSON",
)
_NOT_KEPT = Phrase(
    en="No finished game is kept under this code and number",
    ru="Оконченной партии с таким кодом и номером нет",
)


class Company(Struct):
    """Who played. The seats are listed apart from the names, since a guest may take any name."""

    players: list[str]
    computers: list[int]
    deleted: list[int]
    one_device: bool
    bots: list[int]
    level: LevelName


class PastGame(Company):
    id: str
    guests: list[str | None]
    """Each seat's guest's id."""
    code: str
    number: int
    game: str
    ended: int
    you: int | None
    moves: int
    result: Result | None
    void: bool
    rated: bool
    rating_change: int | None


class PastGames(Struct):
    games: list[PastGame]
    next: str | None


class Choice(Struct, frozen=True, rename={"opponent": "with"}):
    """Which of my games, as a query string has it."""

    game: str | None = None
    opponent: Annotated[str, Meta(pattern=r"^([0-9a-f]{16}|computer)\Z")] | None = None
    result: Literal["won", "lost", "drawn"] | None = None
    after: Annotated[str, Meta(pattern=r"^[0-9]{1,15}-[0-9a-f]{24}\Z")] | None = None

    @property
    def filter(self) -> games.Filter:
        return games.Filter(self.game and game_named(self.game).name, self.opponent, self.result)

    @property
    def place(self) -> games.Place | None:
        ended, _, game_id = (self.after or "").partition("-")
        return (int(ended), game_id) if self.after else None


async def load(backend: Backend, number: int, code: str) -> Room:
    """The room as it stood at the end of this game."""
    store = backend.store
    room = await store.finished.game(code, number) or await store.archive.read(
        games.find, code, number
    )
    if room is None:
        raise NoSuchRoomError(_NOT_KEPT)
    return room


async def as_file(caller: Caller, room: Room, file_format: str) -> File:
    async with caller.turn_in(RECORDS) as child:
        return (await child.run(replaying.room_files, [room], file_format))[0]


async def mine(backend: Backend, guest: Guest, choice: Choice) -> PastGames:
    read = backend.store.archive.read
    found = await read(games.of, guest, choice.filter, choice.place, PAGE_SIZE + 1)
    page = found[:PAGE_SIZE]
    after = "{}-{}".format(*page[-1].place) if found[PAGE_SIZE:] else None
    return PastGames([past_game(each, guest) for each in page], after)


async def opponents(backend: Backend, guest: Guest) -> list[Guest]:
    return await backend.store.archive.read(games.opponents_of, guest, OPPONENTS_SHOWN)


async def in_batches(
    backend: Backend, guest: Guest, wanted: games.Filter, after: games.Place | None = None
) -> AsyncIterator[list[games.Filed]]:
    while batch := await backend.store.archive.read(games.of, guest, wanted, after, PAGE_SIZE):
        yield batch
        after = batch[-1].place


async def as_one_file(
    backend: Backend, guest: Guest, choice: Choice, file_format: str
) -> tuple[Collection, AsyncIterator[bytes]]:
    """Whatever can be refused is refused here, before the first of the file is made."""
    collection, wanted = collection_in(file_format), choice.filter
    if await backend.store.archive.read(games.any_but, guest, wanted, collection.games):
        raise RefusalError("bad_request", _MIXED.fill(game=", ".join(collection.games)))

    async def parts() -> AsyncIterator[list[File]]:
        async for batch in in_batches(backend, guest, wanted, choice.place):
            rooms = [each.room for each in batch]
            async with backend.lanes.turn(RECORDS, guest.id) as child:
                files = await child.run(replaying.room_files, rooms, file_format)
            yield files

    return collection, joined(collection, parts())


def collection_for(file_format: str, game: str) -> Collection:
    if game not in (collection := collection_in(file_format)).games:
        raise RefusalError("bad_request", _MIXED.fill(game=", ".join(collection.games)))
    return collection


async def joined(collection: Collection, parts: AsyncIterator[list[File]]) -> AsyncIterator[bytes]:
    yield collection.opening
    before = b""
    async for files in parts:
        if files:
            yield before + collection.between.join(file.content for file in files)
            before = collection.between
    yield collection.closing


def company_of(room: Room) -> Company:
    return Company(
        players=list(map(name_of, room.seats)),
        computers=[index for index, seat in enumerate(room.seats) if seat.computer],
        deleted=[index for index, seat in enumerate(room.seats) if has_left(seat)],
        one_device=room.on_one_device,
        bots=[index for index, seat in enumerate(room.seats) if seat.guest and seat.guest.bot],
        level=room.options.level_name,
    )


def past_game(filed: games.Filed, guest: Guest) -> PastGame:
    room = filed.room
    return PastGame(
        **asdict(company_of(room)),
        code=room.code,
        number=room.number,
        game=room.options.game,
        ended=filed.place[0],
        id=filed.place[1],
        guests=[(seat.guest and seat.guest.id) or None for seat in room.seats],
        you=room.place_of(guest),
        moves=len(room.table.moves) if room.table else 0,
        result=room.table.result if room.table else None,
        void=room.table is not None and room.table.is_void,
        rated=rated_scores(room) is not None,
        rating_change=filed.rating_change,
    )
