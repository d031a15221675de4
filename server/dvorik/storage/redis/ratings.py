"""Ratings. A guest's are fields of their own hash: `rating:GAME`, and `rated:…` for each result."""

import asyncio
from collections.abc import Sequence

import msgspec

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.glicko import Rating
from dvorik.domain.ratings.standing import RatedGame, Standing
from dvorik.domain.rooms.room import Room
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.lifetimes import Lifetimes

LEADERS_SHOWN = 50


class Ratings:
    def __init__(self, shards: Shards, lifetimes: Lifetimes) -> None:
        self._shards = shards
        self._lifetimes = lifetimes

    async def shown(self, game: str, guests: Sequence[Guest]) -> dict[str, int]:
        """By guest id, the number that stands beside their name."""
        found = await asyncio.gather(*(self._fields(g.id, f"rating:{game}") for g in guests))
        return {
            g.id: round(_standing(data).rating.rating)
            for g, (data,) in zip(guests, found, strict=True)
        }

    async def history(self, guest: Guest) -> list[RatedGame]:
        """Every result that has been counted for the guest, oldest first."""
        flat = await self._shards.call(keys.shard_of(guest.id), "HGETALL", keys.guest(guest.id))
        games = [
            msgspec.json.decode(data, type=RatedGame)
            for field, data in zip(flat[::2], flat[1::2], strict=True)
            if field.startswith(b"rated:")
        ]
        return sorted(games, key=lambda rated: (rated.after.at, rated.after.games))

    async def going_into(self, guest: Guest, room: Room) -> Rating:
        """The guest's rating before this game, whether or not it has been counted for them yet."""
        data, counted = await self._fields(guest.id, *_fields_for(room))
        before = msgspec.json.decode(counted, type=RatedGame).before if counted else _standing(data)
        return before.as_of(wall_time())

    async def change_by(self, guest: Guest, room: Room) -> int | None:
        """What this game did to the guest's rating, once it has been counted."""
        (counted,) = await self._fields(guest.id, _fields_for(room)[1])
        return msgspec.json.decode(counted, type=RatedGame).change if counted else None

    async def count(
        self, guest: Guest, room: Room, opponent: Rating, score: float
    ) -> RatedGame | None:
        """Count a result once, however often this is called. None if the guest no longer exists."""
        shard, (rating_field, game_field) = keys.shard_of(guest.id), _fields_for(room)
        while True:
            (data,) = await self._fields(guest.id, rating_field)
            before = _standing(data)
            rated = RatedGame(room.options.game, before, before.after(opponent, score, wall_time()))
            new = (msgspec.json.encode(rated.after), game_field, msgspec.json.encode(rated))
            stored = await self._shards.run(
                shard, "rate", (keys.guest(guest.id),), rating_field, data or b"", *new
            )
            if stored != 0:
                await self._rank(guest, room.options.game)
                return msgspec.json.decode(stored, type=RatedGame) if stored else None

    async def _rank(self, guest: Guest, game: str) -> None:
        if leader := await self._leader(guest.id, game):
            args = (self._lifetimes.guest, round(leader[1].rating.rating), guest.id)
            await self._shards.run(keys.COMMON, "index", (keys.leaders(game),), *args)

    async def leaders(self, game: str) -> list[tuple[Guest, Standing]]:
        ids = await self._shards.call(
            keys.COMMON, "ZRANGE", keys.leaders(game), 0, LEADERS_SHOWN - 1, "REV"
        )
        found = await asyncio.gather(*(self._leader(each.decode(), game) for each in ids))
        return sorted(filter(None, found), key=lambda leader: -leader[1].rating.rating)

    async def _leader(self, guest_id: str, game: str) -> tuple[Guest, Standing] | None:
        """One who is gone, or whose rating is not settled, leaves the leaderboard instead."""
        name, data = await self._fields(guest_id, "name", f"rating:{game}")
        if name and (standing := _standing(data)).is_settled(wall_time()):
            return Guest(guest_id, name.decode()), standing
        await self.unrank(guest_id, game)
        return None

    async def unrank(self, guest_id: str, game: str) -> None:
        await self._shards.call(keys.COMMON, "ZREM", keys.leaders(game), guest_id)

    async def _fields(self, guest_id: str, *names: str) -> list[bytes | None]:
        shard, key = keys.shard_of(guest_id), keys.guest(guest_id)
        values: list[bytes | None] = await self._shards.call(shard, "HMGET", key, *names)
        return values


def _fields_for(room: Room) -> tuple[str, str]:
    # With the time of the room's making, since a rating outlives the room and its code.
    return f"rating:{room.options.game}", f"rated:{keys.game_name(room)}:{room.created}"


def _standing(data: bytes | None) -> Standing:
    return msgspec.json.decode(data, type=Standing) if data else Standing()
