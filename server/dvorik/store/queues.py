"""Work that falls due, handed out on leases so that a dead process's share is done by another."""

import asyncio
import contextlib
import math
import random

from dvorik.store import keys
from dvorik.store.clock import ServiceClock
from dvorik.store.shards import Shards

LEASE_MS = 3000
LOOK_AROUND_MS = 1500
"""How often every shard is looked at even though nothing was heard from it."""


class DueQueue:
    """One kind of work, across all shards. A room leaves it by the commit that does the work."""

    def __init__(self, shards: Shards, clock: ServiceClock, name: keys.Queue) -> None:
        self._shards = shards
        self._clock = clock
        self._shard_of = {keys.queue(shard, name): shard for shard in range(keys.SHARDS)}
        self._name: keys.Queue = name
        self._due = [0.0] * keys.SHARDS
        self._look_around_at = 0
        self._woken = asyncio.Event()

    def hear(self, message: bytes) -> None:
        """Take in a commit's hint: a queue's key, and when something in it is due."""
        key, when = message.decode().split()
        if (shard := self._shard_of.get(key)) is not None:
            self._due[shard] = min(self._due[shard], float(when))
            self._woken.set()

    def look_around(self) -> None:
        """Hints may have been missed."""
        self._look_around_at = 0
        self._woken.set()

    async def take(self, most: int) -> list[str]:
        """Wait for rooms to fall due and lease them, those that have waited longest first."""
        while True:
            now = self._clock.now()
            if now >= self._look_around_at:
                # Spread out, so that workers started together do not look together.
                self._look_around_at = now + LOOK_AROUND_MS - random.randrange(100)
                await asyncio.gather(*(self._claim(shard, 0) for shard in range(keys.SHARDS)))
            soonest = min(self._due)
            if soonest <= now:
                if taken := await self._claim(self._due.index(soonest), most):
                    return taken
                continue
            self._woken.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout((min(soonest, self._look_around_at) - now) / 1000):
                    await self._woken.wait()

    async def renew(self, code: str) -> None:
        """Extend the lease on a room that is still being worked on."""
        shard = keys.shard_of(code)
        lease_end = self._clock.now() + LEASE_MS
        await self._shards.call(shard, "ZADD", keys.queue(shard, self._name), "XX", lease_end, code)

    async def forget(self, code: str) -> None:
        """Drop a room that has expired."""
        shard = keys.shard_of(code)
        names = (keys.queue(shard, self._name), keys.room(code))
        await self._shards.run(shard, "forget", names, code)

    async def _claim(self, shard: int, most: int) -> list[str]:
        now = self._clock.now()
        self._due[shard] = math.inf
        key = keys.queue(shard, self._name)
        soonest, taken = await self._shards.run(shard, "claim", (key,), now, now + LEASE_MS, most)
        if soonest is not None:
            self._due[shard] = min(self._due[shard], float(soonest))
        return [code.decode() for code in taken]
