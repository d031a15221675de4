"""Playing the computer's turns."""

import asyncio
import logging
import random
from collections import deque
from functools import partial

from dvorik import loops, metrics
from dvorik.domain.rooms import levels
from dvorik.domain.rooms.commands import ComputerMove
from dvorik.domain.rooms.pauses import pause_before
from dvorik.domain.rooms.playing import only_computers_remain
from dvorik.domain.rooms.room import Room, game_id
from dvorik.domain.rooms.schedule import computer_due
from dvorik.offload.child import cause_of
from dvorik.storage.redis import keys
from dvorik.storage.redis.work.queues import DueQueue
from dvorik.storage.store import Store
from dvorik.workers.thinking.compiler import Compiler
from dvorik.workers.thinking.engine_calls import best_move, plain_move
from dvorik.workers.thinking.thinker import Think
from dvorik_engines import AnyPlaythrough, Level
from dvorik_engines.core.player import RulesOnlyPlayer
from dvorik_engines.jit import kernel_cache

UNHURRIED_MS = 500
"""A turn that has waited longer than this for a thinker is a sign of a backlog."""
HURRIED_BUDGET_MS = (5, 200)
PLAYING_OUT_BUDGET_MS = 20
ATTEMPTS = 2
REMEMBERED_FAILURES = 1000

log = logging.getLogger(__name__)


def budget(waited_ms: int) -> int | None:
    """How long to think: the level's own measure, or less the longer the turn has waited."""
    if waited_ms <= UNHURRIED_MS:
        return None
    least, most = HURRIED_BUDGET_MS
    return max(least, most * UNHURRIED_MS**2 // waited_ms**2)


class Turns:
    def __init__(
        self, store: Store, compiler: Compiler, pause: float, answers: asyncio.TaskGroup
    ) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.TURNS)
        self._store = store
        self._compiler = compiler
        self._pause = pause
        self._answers = answers
        """Where moves sit out their pause, leaving the thinker free."""
        self._given_up_on: deque[str] = deque(maxlen=REMEMBERED_FAILURES)
        """The games in which the engine has kept failing, and is not tried again."""
        self._last_served: set[str] = set()
        self._sent_back: set[str] = set()

    async def do(self, code: str, think: Think) -> None:
        room = await self._store.rooms.find(code)
        if room is None:
            await self.queue.forget(code)
            return
        since, game = computer_due(room), room.options.game
        if since is None or room.table is None or room.play is None:
            return
        is_compiled = kernel_cache.is_compiled(game)
        if room.rated and not is_compiled and not self._compiler.keeps_failing(game):
            return  # It comes round again. A rating is earned against the level's full strength.
        if room.rated and self._must_give_way(room):
            await self.queue.postpone(code, 0)
            return
        waited = self._store.clock.now() - since
        metrics.TURN_WAIT_SECONDS.observe(waited / 1000)
        seed = int.from_bytes(room.secret(f"computer {room.number} {room.step}")[:4])
        move = None
        if room.play.legal == [room.game.pass_text]:  # Most passes leave nothing to think about.
            move = room.game.pass_text
        elif is_compiled:
            move = await self._best_move(room, room.play, seed, waited, think)
        if move is None:
            plain = await self._plain_move(room, room.play, seed, think)
            command = ComputerMove(room.step, plain, weakened=True)
        else:
            command = ComputerMove(room.step, move)
        self._answers.create_task(loops.attempt(self._answer(room, command, room.table.changed_at)))

    def _must_give_way(self, room: Room) -> bool:
        """Rated turns are never hurried, so after one, the guest's others go to the back, once."""
        guests = {seat.guest.id for seat in room.seats if seat.guest}
        if guests == self._last_served and room.code not in self._sent_back:
            self._sent_back.add(room.code)
            return True
        self._last_served, self._sent_back = guests, set()
        return False

    async def _best_move(
        self, room: Room, play: AnyPlaythrough, seed: int, waited_ms: int, think: Think
    ) -> str | None:
        """None if the engine keeps failing."""
        if game_id(room.seed, room.number) in self._given_up_on:
            return None
        ms = None if room.rated else budget(waited_ms)
        if only_computers_remain(room):
            ms = min(ms or PLAYING_OUT_BUDGET_MS, PLAYING_OUT_BUDGET_MS)
        if (level := levels.for_a_move(room, seed)) is Level.MASTER:
            self._compiler.want_tables(room.options.game)
        for _ in range(ATTEMPTS):
            try:
                return await think(partial(best_move, play, level, seed, ms))
            except Exception as error:
                _log_failure("The computer player failed", room, error)
        self._given_up_on.append(game_id(room.seed, room.number))
        await self._store.faults.report(room.options.game, "player")
        return None

    async def _plain_move(self, room: Room, play: AnyPlaythrough, seed: int, think: Think) -> str:
        """From the player that needs no kernels; and if even that fails, any legal move."""
        try:
            return await think(partial(plain_move, play, levels.for_a_move(room, seed), seed))
        except Exception as error:
            _log_failure("The plain player failed", room, error)
            await self._store.faults.report(room.options.game, "player")
            return play.without_past().chosen_by(RulesOnlyPlayer(), room.options.level, seed)

    async def _answer(self, room: Room, move: ComputerMove, since: int) -> None:
        at = since + random.uniform(*pause_before(room, move.move)) * self._pause
        if (wait_ms := at - self._store.clock.now()) > 0:
            await asyncio.sleep(wait_ms / 1000)
        await self._store.rooms.send(room.code, move)


def _log_failure(message: str, room: Room, error: Exception) -> None:
    log.error(
        message, extra={"room": room.code, "game": room.options.game, "cause": cause_of(error)}
    )
