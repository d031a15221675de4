"""The service clock: one time for all nodes, which stands still while none of them is serving."""

import time

from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.shards import Shards

BEAT_SECONDS = 1.0
LONGEST_STEP_MS = 1500
"""The most that the clock moves between two beats, and so the most that an outage can cost."""
NODE_PATIENCE_MS = 5000
"""How long a node may miss its beats before its guests are taken to have left."""


def wall_time() -> int:
    """Milliseconds since 1970, for dates that people are shown."""
    return time.time_ns() // 10**6


class ServiceClock:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards
        self._at_beat = 0
        self._beat_time = 0.0

    def now(self) -> int:
        elapsed = int((time.monotonic() - self._beat_time) * 1000)
        return self._at_beat + min(elapsed, LONGEST_STEP_MS)

    async def beat(self, node: str | None) -> bool:
        """Learn the time. A `node` that is serving people also keeps the clock going.

        Returns whether that node had been given up for dead.
        """
        await self._shards.call_each("PING")
        now, was_dead = await self._shards.run(
            keys.COMMON,
            "beat",
            (keys.CLOCK, keys.NODES),
            node or "",
            self._at_beat,
            LONGEST_STEP_MS,
            NODE_PATIENCE_MS,
        )
        self._at_beat, self._beat_time = now, time.monotonic()
        return bool(was_dead)

    async def resume_at(self, now: int) -> None:
        """For a Redis that has no clock: go on from this time, when a node next serves."""
        await self._shards.on(keys.CLOCK, "HSET", "now", now, "wall", 0)
        self._at_beat, self._beat_time = now, time.monotonic()

    async def dead_nodes(self) -> list[str]:
        nodes = await self._shards.call(keys.COMMON, "ZRANGE", keys.NODES, 0, self.now(), "BYSCORE")
        return [node.decode() for node in nodes]

    async def forget_node(self, node: str) -> None:
        await self._shards.call(keys.COMMON, "ZREM", keys.NODES, node)
