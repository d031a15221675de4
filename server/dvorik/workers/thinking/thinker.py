"""One thinking process, kept busy with the work that is due."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from dvorik import loops
from dvorik.offload.child import LEAST_URGENT, Child, cause_of
from dvorik.storage.redis.work.queues import LEASE_MS, DueQueue, wait_for_any
from dvorik.workers.thinking.engine_calls import load_kernels
from dvorik_engines import GAMES

GIVE_UP_AFTER_SECONDS = 60
KEPT_IDLE_SECONDS = 600

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")


class Think(Protocol):
    """Runs a call in the thinking process. It raises as `Child.run` does."""

    def __call__(self, call: Callable[[], Answer], /) -> Awaitable[Answer]: ...


class Work(Protocol):
    """A kind of work that takes thought."""

    queue: DueQueue

    async def do(self, name: str, think: Think, /) -> None:
        """Do one leased piece, in a second or so at most: all else waits meanwhile."""


class IdleThinker:
    """For work that must delay no game. Its process gets only spare time, and goes when unused."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._child = Child(GIVE_UP_AFTER_SECONDS, LEAST_URGENT)
        self._used_at = 0.0

    async def run(self) -> None:
        try:
            await loops.repeat(self._do_next)
        finally:
            await self._child.stop()

    async def _do_next(self) -> None:
        queue = self._work.queue
        for name in await queue.take(1):
            await self._work.do(name, partial(_think, self._child, queue, name))
            self._used_at = time.monotonic()
            return
        if time.monotonic() - self._used_at > KEPT_IDLE_SECONDS:
            await self._child.stop()
        await wait_for_any([queue])


class Thinker:
    """Takes the `urgent` kinds of work in turn, so that none starves another; then the `spare`."""

    def __init__(self, urgent: Sequence[Work], spare: Work) -> None:
        self._urgent = deque(urgent)
        self._spare = spare
        self._child = Child(GIVE_UP_AFTER_SECONDS)
        self._unloadable: set[str] = set()

    async def run(self) -> None:
        try:
            await loops.repeat(self._do_next)
        finally:
            await self._child.stop()

    async def _do_next(self) -> None:
        if not self._child.is_running:
            # It takes seconds, so not on a lease: another process could be doing the work.
            await self._load_kernels()
        self._urgent.rotate()
        kinds = (*self._urgent, self._spare)
        for work in kinds:
            for name in await work.queue.take(1):
                await work.do(name, partial(_think, self._child, work.queue, name))
                return
        await wait_for_any([work.queue for work in kinds])

    async def _load_kernels(self) -> None:
        """One game's failure must not keep the thinker from the others."""
        for game in GAMES.keys() - self._unloadable:
            try:
                await self._child.run(load_kernels, game)
            except Exception as error:
                self._unloadable.add(game)
                log.error(
                    "Loading an engine failed", extra={"game": game, "cause": cause_of(error)}
                )


async def _think(child: Child, queue: DueQueue, name: str, call: Callable[[], Answer]) -> Answer:
    """Hold on to the lease for as long as the thinking takes."""
    thinking = asyncio.ensure_future(child.run(call))
    try:
        while not (await asyncio.wait([thinking], timeout=LEASE_MS / 2000))[0]:
            await loops.attempt(queue.postpone(name, LEASE_MS))
    finally:
        thinking.cancel()
    return thinking.result()
