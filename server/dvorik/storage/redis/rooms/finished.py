"""Finished games on their way from Redis to the archive."""

from dvorik.domain.rooms.room import Room
from dvorik.storage import codec
from dvorik.storage.codec import StoredRoom
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.work.queues import LEASE_MS

QUIET_MS = 20_000
"""How long a finished room stays in Redis after it was last asked for."""


class FinishedRooms:
    def __init__(self, shards: Shards, clock: ServiceClock) -> None:
        self._shards = shards
        self._clock = clock

    async def game(self, code: str, number: int) -> Room | None:
        """The room at the end of one of its games, if Redis still has that. `play` is left out."""
        # In this order, so that a rematch between the two reads cannot hide the game from both.
        shard = keys.shard_of(code)
        data = await self._shards.call(shard, "HGET", keys.room(code), "data")
        room = codec.read(data).room if data else None
        if room and room.number <= number:
            return room if room.number == number and room.status == "over" else None
        data = await self._shards.call(shard, "GET", keys.earlier_game(code, number))
        return codec.read(data).room if data else None

    async def drop_earlier_game(self, code: str, number: int) -> None:
        await self._shards.call(keys.shard_of(code), "DEL", keys.earlier_game(code, number))

    async def keep_awhile(self, code: str) -> None:
        """Someone is about to read the room, and perhaps to open it."""
        shard, until = keys.shard_of(code), self._clock.now() + QUIET_MS
        queue = keys.queue(shard, keys.RETIREMENTS)
        await self._shards.run(shard, "put_off", (queue,), until, code)

    async def unwatched(self, code: str) -> StoredRoom | None:
        """The room, if its game is over and it is open on no node. `play` is left out."""
        data = await self._shards.run(keys.shard_of(code), "read_unwatched", (keys.room(code),))
        stored = codec.read(data) if data else None
        return stored if stored and stored.room.status == "over" else None

    async def retire(self, stored: StoredRoom) -> bool:
        """Delete the room, unless it has been changed, opened or asked for meanwhile."""
        code, shard = stored.room.code, keys.shard_of(stored.room.code)
        names = (keys.room(code), keys.queue(shard, keys.RETIREMENTS), keys.talk(code))
        args = (stored.commits[0], code, self._clock.now() + LEASE_MS)
        return bool(await self._shards.run(shard, "retire", names, *args))
