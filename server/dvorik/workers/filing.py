"""What follows the end of a game. Every part may be done twice, so a crash costs nothing."""

import asyncio
import contextlib

from dvorik import chores
from dvorik.rooms.commands import Counted
from dvorik.rooms.refusal import NoSuchRoomError
from dvorik.rooms.room import Room
from dvorik.rooms.standing import computer_rating, rated_scores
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
            if scores := rated_scores(room):
                await self._count(room, scores)
        await self.queue.remove(name)

    async def _count(self, room: Room, scores: tuple[float, float]) -> None:
        ratings, rooms, news = self._store.ratings, self._store.rooms, {}
        guests = [seat.guest for seat in room.seats]
        before = [await ratings.going_into(g, room) if g else computer_rating(room) for g in guests]
        for guest, opponent, score in zip(guests, reversed(before), scores, strict=True):
            if guest and (rated := await ratings.count(guest, room, opponent, score)):
                news[guest.id] = round(rated.after.rating.rating), rated.change
        with contextlib.suppress(NoSuchRoomError):
            await rooms.execute(rooms.copy(room.code), Counted(room.number, news))
