"""Games for those who only watch: the best public one, and all the boards of a round or a club."""

import asyncio
import contextlib

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.standing import Standing
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.leaving import guests_of
from dvorik.domain.rooms.options import DaysPerMove
from dvorik.domain.rooms.room import Room
from dvorik.services import retirement, tournaments
from dvorik.storage.sql import clubs, games
from dvorik.storage.store import Store

CANDIDATES = 48
REPLAYS = 5


class Featured(Struct):
    live: str | None
    replays: list[str]
    """Rooms whose games are over, the latest first. Only while none is live."""


class Hall(Struct):
    rooms: list[Room]
    readers: set[str] | None


async def featured(store: Store) -> Featured:
    listed, _ = await store.directory.public(None, CANDIDATES)
    live = [
        r for r in listed if r.status == "playing" and not isinstance(r.options.clock, DaysPerMove)
    ]
    if live:
        return Featured(max(live, key=_appeal).code, [])
    return Featured(None, await store.archive.read(games.latest_on_show, REPLAYS))


def _appeal(room: Room) -> tuple[object, ...]:
    """People before computers, a rating at stake, the stronger, and last the longer under way."""
    ratings = [seat.rating or Standing().shown for seat in room.seats]
    return min(room.people, 2), room.rated, sum(ratings) / len(ratings), -room.created


async def boards_of_round(store: Store, code: str) -> Hall | None:
    if (shown := await tournaments.find(store, code)) is None:
        return None
    boards = shown.report.rounds[-1] if shown.report.rounds else []
    found = await asyncio.gather(*(_room(store, board.room) for board in boards if board.room))
    return Hall([room for room in found if room], shown.readers)


async def _room(store: Store, code: str) -> Room | None:
    with contextlib.suppress(RefusalError):
        return await retirement.load(store, code)
    return None


async def boards_of_club(store: Store, code: str) -> Hall:
    """The games of those who are here; but none against an outsider, unless it is public."""
    members = set(await store.archive.read(clubs.members_of, code))
    here = await store.presence.online(members)
    theirs = await asyncio.gather(*(store.directory.of(Guest(id, "")) for id in here))
    rooms = {
        room.code: room
        for rooms in theirs
        for room in rooms
        if room.status == "playing" or room.options.arranged_by
        if room.options.public or {guest.id for guest in guests_of(room)} <= members
    }
    return Hall(sorted(rooms.values(), key=lambda room: (room.created, room.code)), members)
