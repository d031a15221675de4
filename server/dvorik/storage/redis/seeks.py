"""Pairing strangers."""

from collections.abc import Collection

import msgspec
from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.codes import new_code
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.connection.shards import Shards

PATIENCE_MS = 20_000
STANDS_FOR_MS = 60 * 60 * 1000
"""How long a seek stands once its owner is playing the computer."""
STANDING_READ = 20
RATING_GAP = 150
WIDENING_A_SECOND = 100


class Pool(Struct, frozen=True):
    """Those who may meet. Bots have rated pools of their own."""

    game: str
    rated: bool
    of_bots: bool = False

    def key(self, part: keys.SeekPart) -> str:
        kind = ":bots" if self.of_bots else ":rated" if self.rated else ""
        return keys.seeks(self.game + kind, part)

    @property
    def queue(self) -> tuple[str, ...]:
        return self.key("seeks"), self.key("open"), self.key("leases")


class Seeker(Struct, frozen=True):
    guest: Guest
    rating: int
    apart_from: Collection[str]
    """The ids of those whom they must never meet."""
    lease: int
    """If they do not ask again within this long, they have left."""
    waits: bool
    """Otherwise they take whoever is there, at any rating, or nobody."""


class _Asking(Seeker, frozen=True):
    code: str
    now: int
    patience: int = PATIENCE_MS
    gap: int = RATING_GAP
    widening: int = WIDENING_A_SECOND


class Seek(Struct, frozen=True):
    since: int
    due: int = 0
    """When asking again will have another answer, even if nobody new has come."""
    code: str | None = None
    """The room in which `guests` are to meet, once that is decided. It may not exist yet."""
    guests: tuple[Guest, ...] = ()

    @property
    def until(self) -> int:
        return self.since + PATIENCE_MS


class Seeks:
    def __init__(self, shards: Shards, clock: ServiceClock) -> None:
        self._shards = shards
        self._clock = clock

    async def ask(self, pool: Pool, seeker: Seeker, now: int) -> Seek:
        """Begin or keep up a seek. Both of a pair get the same code, decided in one instant."""
        asking = _Asking(**msgspec.structs.asdict(seeker), code=new_code(), now=now)
        reply = await self._shards.run(keys.COMMON, "seek", pool.queue, msgspec.json.encode(asking))
        return msgspec.json.decode(reply, type=Seek)

    async def drop(self, pool: Pool, guest: Guest) -> Seek | None:
        reply = await self._shards.run(keys.COMMON, "drop_seek", pool.queue, guest.id)
        return msgspec.json.decode(reply, type=Seek) if reply else None

    async def anyone_in(self, pool: Pool) -> bool:
        return bool(await self._shards.on(pool.key("leases"), "ZCOUNT", self._clock.now(), "+inf"))

    async def stand(self, pool: Pool, code: str) -> None:
        """Note a room in which a seeker plays the computer for want of anyone else."""
        args = (code, self._clock.now(), STANDS_FOR_MS)
        await self._shards.run(keys.COMMON, "stand_seek", (pool.key("standing"),), *args)

    async def standing(self, pool: Pool) -> list[str]:
        """The codes of the latest such rooms."""
        since = self._clock.now() - STANDS_FOR_MS
        latest = ("+inf", since, "LIMIT", 0, STANDING_READ)
        codes = await self._shards.on(pool.key("standing"), "ZREVRANGEBYSCORE", *latest)
        return [code.decode() for code in codes]
