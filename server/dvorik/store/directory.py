"""Finding rooms: the public ones, and a guest's own."""

import asyncio
import heapq

from dvorik.rooms.guest import Guest
from dvorik.rooms.room import Room
from dvorik.store import keys
from dvorik.store.clock import ServiceClock
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.rooms import Rooms
from dvorik.store.shards import Shards

OWN_ROOMS_SHOWN = 100
SETTLING_MS = 60_000
"""A room is noted before the commit that seats the guest, so a fresh note is never dropped."""

Place = tuple[int, str]
"""Where a room stands in the public list: when it was made, and its code."""


class Directory:
    def __init__(
        self, shards: Shards, clock: ServiceClock, lifetimes: Lifetimes, rooms: Rooms
    ) -> None:
        self._shards = shards
        self._clock = clock
        self._lifetimes = lifetimes
        self._rooms = rooms

    async def public(self, after: Place | None, limit: int) -> tuple[list[Room], Place | None]:
        """A page of public rooms, newest first, and the place that the next page follows."""
        pages = await asyncio.gather(*(self._listed(s, after, limit) for s in range(keys.SHARDS)))
        places = heapq.nlargest(limit + 1, (place for page in pages for place in page))
        rooms = await asyncio.gather(*(self._listed_room(code) for _, code in places[:limit]))
        return [room for room in rooms if room], places[limit - 1] if places[limit:] else None

    async def note(self, guest: Guest, code: str) -> None:
        """Remember that the guest is about to play in this room."""
        names = (keys.guest(guest.id, "rooms"),)
        args = (self._lifetimes.longest, self._clock.now(), code)
        await self._shards.run(keys.shard_of(guest.id), "index", names, *args)

    async def noted(self, guest: Guest) -> list[str]:
        shard, key = keys.shard_of(guest.id), keys.guest(guest.id, "rooms")
        return [code.decode() for code in await self._shards.call(shard, "ZRANGE", key, 0, -1)]

    async def of(self, guest: Guest) -> list[Room]:
        """The guest's waiting and live rooms, newest first."""
        shard, key = keys.shard_of(guest.id), keys.guest(guest.id, "rooms")
        noted = _places(
            await self._shards.call(shard, "ZRANGE", key, 0, OWN_ROOMS_SHOWN, "REV", "WITHSCORES")
        )
        rooms = await asyncio.gather(*(self._rooms.find(code) for _, code in noted))
        current, stale = [], []
        for (when, code), room in zip(noted, rooms, strict=True):
            seat = room.place_of(guest) if room else None
            if room and seat is not None and room.status != "over":
                current.append(room)
            elif room and seat is not None and room.seats[seat].rematch:
                continue
            elif when < self._clock.now() - SETTLING_MS:
                stale.append(code)
        if stale:
            await self._shards.call(shard, "ZREM", key, *stale)
        return current

    async def _listed(self, shard: int, after: Place | None, limit: int) -> list[Place]:
        # Rooms made in the same millisecond as `after` come again, so ask for a few to spare.
        newest, count = after[0] if after else "+inf", limit + 8
        query = (newest, "-inf", "BYSCORE", "REV", "LIMIT", 0, count, "WITHSCORES")
        places = _places(await self._shards.call(shard, "ZRANGE", keys.listed(shard), *query))
        return [place for place in places if after is None or place < after]

    async def _listed_room(self, code: str) -> Room | None:
        room = await self._rooms.find(code)
        if room is None:
            shard = keys.shard_of(code)
            await self._shards.run(shard, "forget", (keys.listed(shard), keys.room(code)), code)
        return room if room and room.options.public else None


def _places(reply: list[bytes]) -> list[Place]:
    return [(int(when), code.decode()) for code, when in zip(reply[::2], reply[1::2], strict=True)]
