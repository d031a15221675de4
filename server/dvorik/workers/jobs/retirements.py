"""Clearing finished rooms out of Redis."""

import asyncio

from dvorik import loops
from dvorik.services.retirement import retire
from dvorik.storage.redis import keys
from dvorik.storage.redis.rooms.finished import QUIET_MS
from dvorik.storage.redis.work.queues import DueQueue, wait_for_any
from dvorik.storage.store import Store

BATCH = 16


class Retirements:
    def __init__(self, store: Store) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.RETIREMENTS)
        self._store = store

    async def retire_quiet_rooms(self) -> None:
        codes = await self.queue.take(BATCH)
        await asyncio.gather(*(loops.attempt(self._retire(code)) for code in codes))
        await wait_for_any([self.queue])

    async def _retire(self, code: str) -> None:
        if not await retire(self._store, code):
            await self.queue.postpone(code, QUIET_MS)
            await self.queue.forget(code)  # If it is gone.
