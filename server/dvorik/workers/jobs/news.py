"""Passing on what has happened in a room to a guest who may be elsewhere."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from dvorik import loops
from dvorik.domain.rooms.news import GuestNews
from dvorik.storage.redis import keys
from dvorik.storage.redis.work.news import read_entry
from dvorik.storage.redis.work.queues import DueQueue, wait_for_any
from dvorik.storage.store import Store

BATCH = 64

Messenger = Callable[[str, GuestNews], Awaitable[object]]
"""Takes a room's code and news of it. It may be given the same news twice, and must be quick."""


class News:
    def __init__(self, store: Store, messengers: Sequence[Messenger]) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.NEWS)
        self._messengers = messengers

    async def pass_on(self) -> None:
        entries = await self.queue.take(BATCH)
        await asyncio.gather(*(loops.attempt(self._pass_on(entry)) for entry in entries))
        await wait_for_any([self.queue])

    async def _pass_on(self, entry: str) -> None:
        for messenger in self._messengers:
            await messenger(*read_entry(entry))
        await self.queue.remove(entry)
