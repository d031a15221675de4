"""Following up the events that matter outside their rooms. One may be handed over twice."""

import asyncio

from dvorik import loops
from dvorik.domain.rooms.events import GameReplaced, Settled
from dvorik.services import conducting
from dvorik.services.filing import file_game
from dvorik.storage.redis import keys
from dvorik.storage.redis.work.outbox import read_entry
from dvorik.storage.redis.work.queues import DueQueue, wait_for_any
from dvorik.storage.store import Store

BATCH = 16


class Outbox:
    def __init__(self, store: Store) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.OUTBOX)
        self._store = store

    async def follow_up(self) -> None:
        entries = await self.queue.take(BATCH)
        await asyncio.gather(*(loops.attempt(self._follow_up(entry)) for entry in entries))
        await wait_for_any([self.queue])

    async def _follow_up(self, entry: str) -> None:
        code, event = read_entry(entry)
        await file_game(self._store, code, event.number)
        if isinstance(event, GameReplaced):
            await self._store.finished.drop_earlier_game(code, event.number)
        if isinstance(event, Settled):
            await conducting.wake(self._store, event.tournament, code)
        await self.queue.remove(entry)
