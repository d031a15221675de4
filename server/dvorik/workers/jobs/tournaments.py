"""Conducting the tournaments that have had a result, or whose next round is due."""

import asyncio

from dvorik import loops
from dvorik.domain.rooms import codes
from dvorik.offload.lanes import Lanes
from dvorik.services.conducting import conduct
from dvorik.storage.redis import keys
from dvorik.storage.redis.work.queues import DueQueue, wait_for_any
from dvorik.storage.store import Store

BATCH = 8
WAKE_ALL_EVERY = 20


class Tournaments:
    def __init__(self, store: Store) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.TOURNAMENTS)
        self._store = store
        self._lanes = Lanes()

    async def conduct_due(self) -> None:
        entries = await self.queue.take(BATCH)
        await asyncio.gather(*(loops.attempt(self._conduct(entry)) for entry in entries))
        await wait_for_any([self.queue])

    async def _conduct(self, entry: str) -> None:
        code, _, occasion = entry.partition(":")
        room = occasion if len(occasion) == codes.LENGTH else None
        await conduct(self._store, self._lanes, code, room)
        await self.queue.remove(entry)
