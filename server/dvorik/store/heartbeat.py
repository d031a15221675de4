"""Keeping a process's clock right, and knowing whether Redis is there."""

import asyncio
import logging
from collections.abc import Callable

from dvorik import metrics
from dvorik.store.clock import BEAT_SECONDS, ServiceClock
from dvorik.store.shards import Shards, UnavailableError

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, shards: Shards, clock: ServiceClock, node: str | None) -> None:
        """`node` is None for a process that serves nobody, and so only follows the clock."""
        self._shards = shards
        self._clock = clock
        self._node = node
        self.healthy = False
        metrics.REDIS_UP.set_function(lambda: self.healthy)

    async def beat(self) -> bool:
        await self._shards.follow_failovers()
        was_dead = await self._clock.beat(self._node)
        self.healthy = True
        return was_dead

    async def run(self, on_revival: Callable[[], None] = lambda: None) -> None:
        """`on_revival` is called if the others had given this node up for dead."""
        while True:
            was_healthy = self.healthy
            try:
                if await self.beat():
                    on_revival()
            except UnavailableError as error:
                self.healthy = False
                if was_healthy:
                    log.error("Redis is unavailable", extra={"cause": error.cause})
            if self.healthy and not was_healthy:
                log.info("Redis is back")
            await asyncio.sleep(BEAT_SECONDS if self.healthy else BEAT_SECONDS / 5)
