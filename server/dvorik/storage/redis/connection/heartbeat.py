"""Keeping a process's clock right, and knowing whether Redis can be used."""

import asyncio
import logging
from collections.abc import Callable

from dvorik import metrics
from dvorik.storage.redis import functions, keys
from dvorik.storage.redis.clock import BEAT_SECONDS, ServiceClock
from dvorik.storage.redis.connection.shards import RejectedError, Shards
from dvorik.storage.unavailable import UnavailableError

_MAY_SIGNAL = functions.PREFIX + "may_signal"
_CHANNELS = (keys.due_channel(keys.COMMON), keys.node_channel(keys.COMMON, "any"))
_NO_CHANNELS = (
    "This Redis user may not use Dvorik's channels, so nodes cannot hear of each other's moves. "
    "Allow them with: ACL SETUSER NAME '&dvorik:*' +spublish +ssubscribe"
)

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, shards: Shards, clock: ServiceClock, node: str | None) -> None:
        """`node` is None for a process that serves nobody, and so only follows the clock."""
        self._shards = shards
        self._clock = clock
        self._node = node
        self.healthy = False
        metrics.REDIS_UP.set_function(lambda: self.healthy)

    async def beat(self, on_revival: Callable[[], None] = lambda: None) -> None:
        """`on_revival` is called if the others had given this node up for dead."""
        await self._shards.follow_failovers()
        if await self._clock.beat(self._node):
            on_revival()
        if not all(await self._shards.call_each("FCALL", _MAY_SIGNAL, 0, *_CHANNELS)):
            raise RejectedError(_NO_CHANNELS)
        self.healthy = True

    async def run(self, on_revival: Callable[[], None] = lambda: None) -> None:
        """Each kind of trouble is logged when it begins."""
        trouble = None
        while True:
            before = trouble
            try:
                await self.beat(on_revival)
            except UnavailableError as error:
                trouble, cause = "Redis is unavailable", error.cause
            except RejectedError as error:
                trouble, cause = "Redis cannot be used", str(error)
            else:
                trouble = None
            self.healthy = trouble is None
            if trouble and trouble != before:
                log.error(trouble, extra={"cause": cause})
            elif before and not trouble:
                log.info("Redis is back")
            await asyncio.sleep(BEAT_SECONDS if self.healthy else BEAT_SECONDS / 5)
