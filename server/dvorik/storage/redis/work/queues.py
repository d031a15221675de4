"""Work that falls due, handed out on leases so that a dead process's share is done by another."""

import asyncio
import math
import random
from collections.abc import Sequence

from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.connection.shards import Shards

LEASE_MS = 3000
LOOK_AROUND_MS = 1500
"""How often every shard is looked at even though nothing was heard from it."""
SELDOM_MS = 10_000
"""The same for work that is always due at once, and so always announced."""


class DueQueue:
    """One kind of work, across all shards. A room leaves it by the commit that does the work."""

    def __init__(self, shards: Shards, clock: ServiceClock, name: keys.Queue) -> None:
        self._shards = shards
        self._clock = clock
        self._shard_of = {keys.queue(shard, name): shard for shard in range(keys.SHARDS)}
        self._name: keys.Queue = name
        self._due = [math.inf] * keys.SHARDS
        self._look_every = LOOK_AROUND_MS if name in (keys.TIMERS, keys.TURNS) else SELDOM_MS
        self._look_around_at = 0
        self.sleepers: set[asyncio.Event] = set()

    def hear(self, message: bytes) -> None:
        """Take in a hint: a queue's key, and when something in it is due."""
        key, when = message.decode().split()
        if (shard := self._shard_of.get(key)) is not None:
            self._expect(shard, float(when))

    def look_around(self) -> None:
        """Hints may have been missed."""
        self._look_around_at = 0
        self._wake()

    def idle_ms(self) -> float:
        """How long until `take` is worth calling, unless a hint comes."""
        return min(self._look_around_at, *self._due) - self._clock.now()

    async def take(self, most: int) -> list[str]:
        """Lease what is due, if anything is, that which has waited longest first."""
        now = self._clock.now()
        if now >= self._look_around_at:
            # Spread out, so that workers started together do not look together.
            self._look_around_at = now + self._look_every - random.randrange(100)
            await asyncio.gather(*(self._claim(shard, 0) for shard in range(keys.SHARDS)))
        while (soonest := min(self._due)) <= self._clock.now():
            if taken := await self._claim(self._due.index(soonest), most):
                return taken
        return []

    async def postpone(self, name: str, ms: int) -> None:
        """Extend a lease, or with 0 give it up."""
        shard, when = keys.shard_of(name), self._clock.now() + ms
        await self._shards.call(shard, "ZADD", keys.queue(shard, self._name), "XX", when, name)
        self._expect(shard, when)

    async def remove(self, name: str) -> None:
        shard = keys.shard_of(name)
        await self._shards.call(shard, "ZREM", keys.queue(shard, self._name), name)

    async def forget(self, code: str) -> None:
        """Drop a room that has expired."""
        shard = keys.shard_of(code)
        names = (keys.queue(shard, self._name), keys.room(code))
        await self._shards.run(shard, "forget", names, code)

    async def _claim(self, shard: int, most: int) -> list[str]:
        now, key = self._clock.now(), keys.queue(shard, self._name)
        self._due[shard] = math.inf
        try:
            soonest, taken = await self._shards.run(
                shard, "claim", (key,), now, now + LEASE_MS, most
            )
        except BaseException:
            self._due[shard] = now
            raise
        if soonest is not None:
            self._expect(shard, float(soonest))
        return [name.decode() for name in taken]

    def _expect(self, shard: int, when: float) -> None:
        if when < self._due[shard]:
            self._due[shard] = when
            self._wake()

    def _wake(self) -> None:
        for sleeper in self.sleepers:
            sleeper.set()


async def enqueue(shards: Shards, queue: keys.Queue, name: str, when: int) -> None:
    """For work that no commit makes due."""
    shard = keys.shard_of(name)
    await shards.run(shard, "enqueue", (keys.queue(shard, queue),), name, when)


async def wait_for_any(queues: Sequence[DueQueue]) -> None:
    """Return when one of these may have something to take."""
    idle_ms = min(queue.idle_ms() for queue in queues)
    if idle_ms <= 0:
        return
    woken = asyncio.Event()
    alarm = asyncio.get_running_loop().call_later(idle_ms / 1000, woken.set)
    for queue in queues:
        queue.sleepers.add(woken)
    try:
        await woken.wait()
    finally:
        alarm.cancel()
        for queue in queues:
            queue.sleepers.discard(woken)
