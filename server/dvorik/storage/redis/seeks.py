"""Pairing strangers."""

import msgspec
from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.codes import new_code
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.connection.shards import Shards

ONLINE_MS = 3000
"""A seeker who has not asked for this long has left, and is paired with nobody."""
PATIENCE_MS = 20_000
RATING_GAP = 150
WIDENING_A_SECOND = 100


class Seek(Struct, frozen=True):
    since: int
    code: str | None = None
    """The room in which `guests` are to meet, once that is decided. It may not exist yet."""
    guests: tuple[Guest, ...] = ()


class Seeks:
    def __init__(self, shards: Shards, clock: ServiceClock) -> None:
        self._shards = shards
        self._clock = clock

    async def ask(self, guest: Guest, game: str, rated: bool, rating: int) -> Seek:
        """Begin or keep up a seek. Both of a pair get the same code, decided in one instant."""
        args = (
            msgspec.json.encode(guest),
            new_code(),
            self._clock.now(),
            ONLINE_MS,
            PATIENCE_MS,
            rating,
            RATING_GAP,
            WIDENING_A_SECOND,
        )
        reply = await self._shards.run(keys.COMMON, "seek", (keys.seeks(game, rated),), *args)
        return msgspec.json.decode(reply, type=Seek)

    async def drop(self, guest: Guest, game: str, rated: bool) -> None:
        await self._shards.call(keys.COMMON, "HDEL", keys.seeks(game, rated), guest.id)
