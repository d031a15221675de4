"""What follows the end of a game. Every part may be done twice, so a crash costs nothing."""

import asyncio

from dvorik import chores
from dvorik.store import keys
from dvorik.store.queues import DueQueue, wait_for_any
from dvorik.store.store import Store

BATCH = 64


class Filing:
    def __init__(self, store: Store) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.FILINGS)
        self._store = store

    async def file_finished_games(self) -> None:
        names = await self.queue.take(BATCH)
        await asyncio.gather(*(chores.attempt(self._file(name)) for name in names))
        await wait_for_any([self.queue])

    async def _file(self, name: str) -> None:
        archive = self._store.archive
        if room := await archive.game(*keys.game_named(name)):
            await asyncio.gather(*(archive.file(s.guest, room) for s in room.seats if s.guest))
        await self.queue.remove(name)
