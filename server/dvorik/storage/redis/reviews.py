"""Reviews: a game's record, and the coach's notes on it as they are made.

Both go in and out as JSON, since a long game's are too much to decode on the event loop.
"""

import hashlib

from dvorik.domain.guests import Guest
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock, wall_time
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.lifetimes import Lifetimes

NOTES_AT_ONCE = 250
"""Moves share the connection to Redis, and must not wait behind a whole review."""


class Reviews:
    """A review is named after its record, so a game is gone over once however many ask.

    It has keepers: the guests who sent its record, or the room whose game it is. It goes when the
    last of them deletes their data.
    """

    def __init__(self, shards: Shards, clock: ServiceClock, lifetimes: Lifetimes) -> None:
        self._shards = shards
        self._clock = clock
        self._lifetimes = lifetimes

    @staticmethod
    def name_of(record: bytes) -> str:
        return hashlib.sha256(record).hexdigest()[:24]

    async def request_for_room(self, record: bytes) -> None:
        await self._request(record, "@room")

    async def request_for(self, guest: Guest | None, record: bytes) -> None:
        if guest:
            # First, so that no review is ever the guest's without their being able to delete it.
            names = (keys.guest(guest.id, "reviews"),)
            args = (self.name_of(record), wall_time(), self._lifetimes.over)
            await self._shards.run(keys.shard_of(guest.id), "list_review", names, *args)
        await self._request(record, _keeper(guest) if guest else "")

    async def imported_by(self, guest: Guest) -> list[str]:
        key = keys.guest(guest.id, "reviews")
        names = await self._shards.call(keys.shard_of(guest.id), "ZRANGE", key, 0, -1)
        return [name.decode() for name in names]

    async def delete_imported_by(self, guest: Guest) -> None:
        for name in await self.imported_by(guest):
            shard = keys.shard_of(name)
            await self._shards.run(shard, "release_review", (keys.review(name),), _keeper(guest))
        await self._shards.call(keys.shard_of(guest.id), "DEL", keys.guest(guest.id, "reviews"))

    async def exists(self, name: str) -> bool:
        return bool(await self._shards.call(keys.shard_of(name), "EXISTS", keys.review(name)))

    async def record(self, name: str) -> bytes | None:
        shard, key = keys.shard_of(name), keys.review(name)
        record: bytes | None = await self._shards.call(shard, "HGET", key, "record")
        return record

    async def count_notes(self, name: str) -> int:
        count: int = await self._shards.run(
            keys.shard_of(name), "count_notes", (keys.review(name),)
        )
        return count

    async def notes(self, name: str) -> list[bytes]:
        notes: list[bytes] = []
        while True:
            plies = range(len(notes), len(notes) + NOTES_AT_ONCE)
            found = await self._shards.call(keys.shard_of(name), "HMGET", keys.review(name), *plies)
            notes += filter(None, found)
            if not all(found):
                return notes

    async def add_note(self, name: str, ply: int, note: bytes) -> None:
        await self._shards.run(keys.shard_of(name), "add_note", (keys.review(name),), ply, note)

    async def _request(self, record: bytes, keeper: str) -> None:
        name = self.name_of(record)
        shard = keys.shard_of(name)
        names = (keys.review(name), keys.queue(shard, keys.REVIEWS))
        args = (name, record, keeper, self._clock.now(), self._lifetimes.over)
        await self._shards.run(shard, "request_review", names, *args)


def _keeper(guest: Guest) -> str:
    return f"@guest:{guest.id}"
