"""Having the coach go over a whole game. Records and answers are JSON: see `replaying`."""

from dvorik.domain.refusal import NotFoundError
from dvorik.domain.rooms.room import Room
from dvorik.offload.child import Child
from dvorik.offload.lanes import RECORDS
from dvorik.services import replaying
from dvorik.services.backend import Caller, Charge
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.redis.work.queues import enqueue
from dvorik.storage.sql import mistakes, reviews
from dvorik_engines import Phrase
from dvorik_engines.formats.files import File

_NO_SUCH_REVIEW = Phrase(en="There is no such review", ru="Такого разбора нет")


async def begin_for_room(caller: Caller, room: Room, charge: Charge) -> str:
    """Returns the review's id, as does `begin_for_record`."""
    async with caller.turn_in(RECORDS) as child:
        record = await child.run(replaying.nameless_record, room)
        name = await _begin(caller, child, record, charge, of_room=True)
    seats = {seat.guest.id: index for index, seat in enumerate(room.seats) if seat.guest}
    if room.table and not room.on_one_device:
        played = room.table.ended or room.table.started
        await caller.backend.store.archive.write(
            mistakes.note_players, name, room.options.game, seats, played
        )
    return name


async def begin_for_record(caller: Caller, sent: bytes, charge: Charge) -> str:
    """The game is the sender's own if one of its players has their name."""
    async with caller.turn_in(RECORDS) as child:
        record = await child.run(replaying.sent_record, sent)
        name = await _begin(caller, child, record, charge, of_room=False)
        game, players = await child.run(replaying.game_and_players, record)
    if (guest := caller.guest) and guest.name and players.count(guest.name) == 1:
        seats = {guest.id: players.index(guest.name)}
        await caller.backend.store.archive.write(
            mistakes.note_players, name, game, seats, wall_time()
        )
    return name


async def _begin(caller: Caller, child: Child, record: bytes, charge: Charge, of_room: bool) -> str:
    """A new review counts against a limit, and its record must replay."""
    store, name = caller.backend.store, reviews.name_of(record)
    if not await store.archive.read(reviews.record, name):
        charge()
        await child.run(replaying.check, record)
    keeper = None if of_room else caller.guest
    await store.archive.write(reviews.request, record, keeper, of_room, wall_time())
    await enqueue(store.shards, keys.REVIEWS, name, store.clock.now())
    return name


async def scenes(caller: Caller, name: str) -> bytes:
    async with caller.turn_in(RECORDS) as child:
        return await child.run(replaying.scenes, await _record(caller, name))


async def as_file(caller: Caller, name: str, file_format: str | None) -> tuple[str, File]:
    """The game's name, and the file."""
    async with caller.turn_in(RECORDS) as child:
        return await child.run(replaying.review_file, await _record(caller, name), file_format)


async def notes(caller: Caller, name: str) -> bytes:
    async with caller.turn_in(RECORDS) as child:
        record = await _record(caller, name)
        written = await caller.backend.store.archive.read(reviews.notes_on, name)
        return await child.run(replaying.notes_summed_up, record, written)


async def _record(caller: Caller, name: str) -> bytes:
    """Fetch it only in one's turn, so that many requests do not crowd the way to the archive."""
    if name.isalnum() and (record := await caller.backend.store.archive.read(reviews.record, name)):
        return record
    raise NotFoundError(_NO_SUCH_REVIEW)
