"""Finding rooms: the public ones, and a guest's own."""

import asyncio
import heapq
from collections.abc import Sequence

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.schedule import is_listed
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.rooms.live import Rooms
from dvorik.storage.redis.sign_ins import WHILE_PLAYING_MS

OWN_ROOMS_SHOWN = 100
FIRST_HELPING = 4
SETTLING_MS = 60_000
"""A room is noted before the commit that seats the guest, so a fresh note is never dropped."""

Place = tuple[int, str]
"""Where a room stands in the public list: when it was made, and its code."""


class Directory:
    def __init__(self, shards: Shards, clock: ServiceClock, rooms: Rooms) -> None:
        self._shards = shards
        self._clock = clock
        self._rooms = rooms

    async def public(self, after: Place | None, limit: int) -> tuple[list[Room], Place | None]:
        """A page of public rooms, newest first, and the place that the next page follows."""
        places = await self._newest(after, limit + 1)
        rooms = await asyncio.gather(*(self._listed_room(code) for _, code in places[:limit]))
        return [room for room in rooms if room], places[limit - 1] if places[limit:] else None

    async def note(self, guest: Guest, code: str) -> None:
        """Remember that the guest is about to play in this room."""
        args = (self._clock.now(), code, WHILE_PLAYING_MS)
        await self._shards.run(keys.shard_of(guest.id), "note_room", _keys_of(guest.id), *args)

    async def drop(self, guest_id: str, codes: Sequence[str], noted_by: int) -> None:
        """Take rooms off a guest's list, except any that has been noted again since."""
        shard = keys.shard_of(guest_id)
        await self._shards.run(shard, "drop_rooms", _keys_of(guest_id), noted_by, *codes)

    async def drop_expired(self) -> None:
        """From the lists of guests who have not come back to look."""
        async for lists in self._shards.scan("guest:*:rooms"):
            for key in lists:
                codes = map(bytes.decode, await self._shards.on(key, "ZRANGE", 0, -1))
                gone = [c for c in codes if not await self._shards.on(keys.room(c), "EXISTS")]
                await self.drop(key.split(":")[-2], gone, self._clock.now() - SETTLING_MS)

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
        for (_, code), room in zip(noted, rooms, strict=True):
            seat = room.own_or_shared_place(guest) if room else None
            if room and seat is not None and room.status != "over":
                current.append(room)
            elif room and seat is not None and (room.seats[seat].rematch or len(room.seats) > 2):
                continue  # The next game can begin with no further word from this guest.
            elif not (room and room.second_device(guest)):  # It may yet be let in.
                stale.append(code)
        if stale:
            await self.drop(guest.id, stale, self._clock.now() - SETTLING_MS)
        return current

    async def _newest(self, after: Place | None, wanted: int) -> list[Place]:
        """Each shard is asked for a few, and for more only while all that it gave might be used."""
        found: set[Place] = set()
        shards, count = list(range(keys.SHARDS)), FIRST_HELPING
        while True:
            pages = await asyncio.gather(*(self._listed(shard, after, count) for shard in shards))
            found.update(p for page in pages for p in page if after is None or p < after)
            newest = heapq.nlargest(wanted, found)
            shards = [
                shard
                for shard, page in zip(shards, pages, strict=True)
                if len(page) == count and (len(newest) < wanted or page[-1] > newest[-1])
            ]
            if not shards:
                return newest
            count *= 4

    async def _listed(self, shard: int, after: Place | None, count: int) -> list[Place]:
        """Rooms made in the same millisecond as `after` come again."""
        newest = after[0] if after else "+inf"
        query = (newest, "-inf", "BYSCORE", "REV", "LIMIT", 0, count, "WITHSCORES")
        return _places(await self._shards.call(shard, "ZRANGE", keys.listed(shard), *query))

    async def _listed_room(self, code: str) -> Room | None:
        room = await self._rooms.find(code)
        if room is None:
            shard = keys.shard_of(code)
            await self._shards.run(shard, "forget", (keys.listed(shard), keys.room(code)), code)
        if room is None or not is_listed(room):
            return None
        never_opened = room.people == 0 and room.created < self._clock.now() - SETTLING_MS
        return None if never_opened else room


def _keys_of(guest_id: str) -> tuple[str, str]:
    return keys.guest(guest_id, "rooms"), keys.guest(guest_id, "devices")


def _places(reply: list[bytes]) -> list[Place]:
    return [(int(when), code.decode()) for code, when in zip(reply[::2], reply[1::2], strict=True)]
