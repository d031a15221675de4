"""Letting time pass in rooms whose timers are due, and tidying up after dead nodes."""

import asyncio
import contextlib

from dvorik import chores
from dvorik.rooms.commands import Presence, Tick
from dvorik.rooms.refusal import NoSuchRoomError
from dvorik.store import keys
from dvorik.store.codec import UnreadableRecordError
from dvorik.store.queues import DueQueue, wait_for_any
from dvorik.store.store import Store

BATCH = 64


class Timers:
    def __init__(self, store: Store) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.TIMERS)
        self._store = store

    async def tick_due_rooms(self) -> None:
        codes = await self.queue.take(BATCH)
        await asyncio.gather(*(chores.attempt(self._tick(code)) for code in codes))
        await wait_for_any([self.queue])

    async def bury_dead_nodes(self) -> None:
        """A node that died could not say that its guests had left, so say it for them."""
        for node in await self._store.clock.dead_nodes():
            codes = await self._store.rooms.watched_by(node)
            for start in range(0, len(codes), BATCH):
                await asyncio.gather(*(self._vacate(c, node) for c in codes[start : start + BATCH]))
            await self._store.clock.forget_node(node)

    async def _tick(self, code: str) -> None:
        rooms = self._store.rooms
        try:
            await rooms.execute(rooms.copy(code), Tick())
        except NoSuchRoomError:
            await self.queue.forget(code)

    async def _vacate(self, code: str, node: str) -> None:
        rooms = self._store.rooms
        with contextlib.suppress(NoSuchRoomError, UnreadableRecordError):
            await rooms.execute(rooms.copy(code), Presence(node, {}))
        await rooms.unwatch(code, node)
