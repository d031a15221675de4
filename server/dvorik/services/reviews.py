"""Having the coach go over a whole game. Records and answers are JSON: see `replaying`."""

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.room import Room
from dvorik.offload.child import Child
from dvorik.offload.lanes import RECORDS
from dvorik.services import replaying
from dvorik.services.backend import Caller, Charge
from dvorik_engines import Phrase
from dvorik_engines.formats.files import File

_NO_SUCH_REVIEW = Phrase(en="There is no such review", ru="Такого разбора нет")


async def begin_for_room(caller: Caller, room: Room, charge: Charge) -> str:
    """Returns the review's id, as does `begin_for_record`."""
    reviews = caller.backend.store.reviews
    async with caller.turn_in(RECORDS) as child:
        record = await child.run(replaying.nameless_record, room)
        await _admit(caller, child, record, charge)
        await reviews.request_for_room(record)
    return reviews.name_of(record)


async def begin_for_record(caller: Caller, sent: bytes, charge: Charge) -> str:
    reviews = caller.backend.store.reviews
    async with caller.turn_in(RECORDS) as child:
        record = await child.run(replaying.sent_record, sent)
        await _admit(caller, child, record, charge)
        await reviews.request_for(caller.guest, record)
    return reviews.name_of(record)


async def _admit(caller: Caller, child: Child, record: bytes, charge: Charge) -> None:
    """A new review counts against a limit, and its record must replay."""
    reviews = caller.backend.store.reviews
    if not await reviews.exists(reviews.name_of(record)):
        charge()
        await child.run(replaying.check, record)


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
        written = await caller.backend.store.reviews.notes(name)
        return await child.run(replaying.notes_summed_up, record, written)


async def _record(caller: Caller, name: str) -> bytes:
    """Fetch it only in one's turn, so that many requests do not crowd the way to Redis."""
    if record := await caller.backend.store.reviews.record(name):
        return record
    raise RefusalError("not_found", _NO_SUCH_REVIEW)
