"""Letting time pass in rooms whose timers are due, and tidying up after dead nodes."""

import asyncio
import contextlib

from dvorik import loops
from dvorik.domain.refusal import NoSuchRoomError
from dvorik.domain.rooms.commands import Presence, Tick
from dvorik.storage.codec import UnreadableRoomError
from dvorik.storage.redis import keys
from dvorik.storage.redis.work.queues import DueQueue, wait_for_any
from dvorik.storage.store import Store

BATCH = 64


class Timers:
    def __init__(self, store: Store) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.TIMERS)
        self._store = store

    async def tick_due_rooms(self) -> None:
        codes = await self.queue.take(BATCH)
        await asyncio.gather(*(loops.attempt(self._tick(code)) for code in codes))
        await wait_for_any([self.queue])

    async def bury_dead_nodes(self) -> None:
        """A node that died could not say that its guests had left, so say it for them."""
        for node in await self._store.clock.dead_nodes():
            codes = await self._store.rooms.watched_by(node)
            for start in range(0, len(codes), BATCH):
                await asyncio.gather(*(self._vacate(c, node) for c in codes[start : start + BATCH]))
            await self._store.clock.forget_node(node)

    async def _tick(self, code: str) -> None:
        try:
            await self._store.rooms.send(code, Tick())
        except NoSuchRoomError:
            await self.queue.forget(code)

    async def _vacate(self, code: str, node: str) -> None:
        rooms = self._store.rooms
        with contextlib.suppress(NoSuchRoomError, UnreadableRoomError):
            await rooms.send(code, Presence(node, {}))
        await rooms.unwatch(code, node)
