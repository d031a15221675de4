"""Playing the computer's turns."""

import asyncio
import random
from functools import partial

from dvorik import chores, metrics
from dvorik.rooms.commands import ComputerMove
from dvorik.rooms.playing import only_computers_remain
from dvorik.rooms.room import Room
from dvorik.rooms.schedule import computer_due
from dvorik.store import keys
from dvorik.store.queues import DueQueue
from dvorik.store.store import Store
from dvorik.workers.desk import Think
from dvorik.workers.thoughts import computer_move
from dvorik_engines import Level, kernel_cache

UNHURRIED_MS = 500
"""A turn that has waited longer than this for a thinker is a sign of a backlog."""
HURRIED_BUDGET_MS = (5, 200)
PLAYING_OUT_BUDGET_MS = 20
PLAYING_OUT_PACE_MS = 200
"""With only computers left in a game, the people are just waiting for its end."""


def budget(waited_ms: int) -> int | None:
    """How long to think: the level's own measure, or less the longer the turn has waited."""
    if waited_ms <= UNHURRIED_MS:
        return None
    least, most = HURRIED_BUDGET_MS
    return max(least, most * UNHURRIED_MS**2 // waited_ms**2)


def pace_ms(room: Room) -> float:
    """When to answer. It covers the thinking too, so a forced move gives no hand away."""
    if only_computers_remain(room):
        return PLAYING_OUT_PACE_MS
    is_master = room.options.level is Level.MASTER
    return random.uniform(1200, 1900) if is_master else random.uniform(600, 1300)


class Turns:
    def __init__(self, store: Store, pause: float, answers: asyncio.TaskGroup) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.TURNS)
        self._store = store
        self._pause = pause
        self._answers = answers
        """Where moves sit out their pause, leaving the thinker free."""

    def is_open(self) -> bool:
        return True

    async def do(self, code: str, think: Think) -> None:
        room = await self._store.rooms.find(code)
        if room is None:
            await self.queue.forget(code)
            return
        since = computer_due(room)
        if since is None or room.play is None:
            return
        if room.options.rated and not kernel_cache.is_compiled(room.options.game):
            return  # It comes round again. A rating is earned against the level's full strength.
        seed = int.from_bytes(room.secret(f"computer {room.number} {room.step}")[:4])
        waited = self._store.clock.now() - since
        metrics.TURN_WAIT_SECONDS.observe(waited / 1000)
        ms = None if room.options.rated else budget(waited)
        if only_computers_remain(room):
            ms = min(ms or PLAYING_OUT_BUDGET_MS, PLAYING_OUT_BUDGET_MS)
        move = await think(partial(computer_move, room.play, room.options.level, seed, ms))
        self._answers.create_task(chores.attempt(self._answer(room, move, since)))

    async def _answer(self, room: Room, move: str, since: int) -> None:
        at = since + pace_ms(room) * self._pause
        if (wait_ms := at - self._store.clock.now()) > 0:
            await asyncio.sleep(wait_ms / 1000)
        rooms = self._store.rooms
        await rooms.execute(rooms.copy(room.code), ComputerMove(room.step, move))
