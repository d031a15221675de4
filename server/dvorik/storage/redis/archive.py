"""Games that are over: each by its room and number, and each guest's list of theirs."""

import asyncio
import itertools
from collections.abc import AsyncIterator

from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.leaving import anonymised
from dvorik.domain.rooms.room import Room
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.lifetimes import Lifetimes
from dvorik.storage.redis.rooms import codec

BATCH = 50


class Filed(Struct, frozen=True):
    when: int
    """Milliseconds since 1970."""
    room: Room
    """As it stood at the game's end, without its `play`."""


class Archive:
    def __init__(self, shards: Shards, lifetimes: Lifetimes) -> None:
        self._shards = shards
        self._lifetimes = lifetimes

    async def game(self, code: str, number: int) -> Room | None:
        """The room at the end of one of its games, if that is over and kept. `play` is left out."""
        # In this order, so that a rematch between the two reads cannot hide the game from both.
        shard = keys.shard_of(code)
        data = await self._shards.call(shard, "HGET", keys.room(code), "data")
        room = codec.read(data).room if data else None
        if room and room.number <= number:
            return room if room.number == number and room.status == "over" else None
        data = await self._shards.call(shard, "GET", keys.earlier_game(code, number))
        return codec.read(data).room if data else None

    async def file(self, guest: Guest, room: Room) -> None:
        names = (keys.guest(guest.id, "games"), keys.guest(guest.id))
        args = (self._lifetimes.over, wall_time(), keys.game_name(room))
        await self._shards.run(keys.shard_of(guest.id), "file", names, *args)

    async def of(self, guest: Guest, skip: int, most: int) -> tuple[list[Filed], int]:
        """Some of a guest's games, newest first, and how many there are."""
        shard, key = keys.shard_of(guest.id), keys.guest(guest.id, "games")
        flat, total = await asyncio.gather(
            self._shards.call(shard, "ZRANGE", key, skip, skip + most - 1, "REV", "WITHSCORES"),
            self._shards.call(shard, "ZCARD", key),
        )
        rooms = await asyncio.gather(*(self.game(*keys.game_named(n.decode())) for n in flat[::2]))
        # A code can be given out again once its room has expired.
        return [
            Filed(int(when), room)
            for room, when in zip(rooms, flat[1::2], strict=True)
            if room and room.place_of(guest) is not None
        ], total

    async def all_of(self, guest: Guest) -> AsyncIterator[Filed]:
        for skip in itertools.count(0, BATCH):
            games, total = await self.of(guest, skip, BATCH)
            for game in games:
                yield game
            if skip + BATCH >= total:
                return

    async def anonymise(self, code: str, number: int, guest: Guest) -> None:
        """Take a guest out of a game that has left its room's table."""
        shard, key = keys.shard_of(code), keys.earlier_game(code, number)
        # Until it reads back without them: another player may be doing the same just now.
        while data := await self._shards.call(shard, "GET", key):
            stored = codec.read(data)
            if (room := anonymised(stored.room, guest)) is stored.room:
                return
            await self._shards.run(
                shard, "swap", (key,), data, codec.encode(replace(stored, room=room))
            )
