"""One thinking process, kept busy with the most urgent work there is."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from dvorik import chores
from dvorik.store.queues import LEASE_MS, DueQueue, wait_for_any
from dvorik.workers.thinkers import Thinker

Answer = TypeVar("Answer")


class Think(Protocol):
    def __call__(self, call: Callable[[], Answer], /) -> Awaitable[Answer]: ...


class Duty(Protocol):
    """A kind of work that takes thought."""

    queue: DueQueue

    def is_open(self) -> bool:
        """Whether this process can do it yet."""

    async def do(self, name: str, think: Think, /) -> None:
        """Do one leased piece, in a second or so at most: more urgent work waits meanwhile."""


async def work_at_desk(duties: Sequence[Duty]) -> None:
    """Run once for each core to be used. Earlier duties come first."""
    thinker = Thinker()
    try:
        await chores.repeat(partial(_do_next, thinker, duties))
    finally:
        await thinker.stop()


async def _do_next(thinker: Thinker, duties: Sequence[Duty]) -> None:
    # Not on a lease: another process could be doing the work meanwhile.
    await thinker.warm_up()
    open_duties = [duty for duty in duties if duty.is_open()]
    for duty in open_duties:
        for name in await duty.queue.take(1):
            await duty.do(name, partial(_think, thinker, duty.queue, name))
            return
    await wait_for_any([duty.queue for duty in open_duties])


async def _think(
    thinker: Thinker, queue: DueQueue, name: str, call: Callable[[], Answer]
) -> Answer:
    """Hold on to the lease for as long as the thinking takes."""
    thinking = asyncio.ensure_future(thinker.run(call))
    try:
        while not (await asyncio.wait([thinking], timeout=LEASE_MS / 2000))[0]:
            await chores.attempt(queue.postpone(name, LEASE_MS))
    finally:
        thinking.cancel()
    return thinking.result()
