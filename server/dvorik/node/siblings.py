"""More processes on one listening socket, so that a node can use several cores.

Each is a whole node as far as Redis and the others can tell. The first starts and minds the rest.
"""

import asyncio
import contextlib
import logging
import multiprocessing
from collections.abc import Callable
from multiprocessing.process import BaseProcess

RESTART_PAUSE = 1.0

log = logging.getLogger(__name__)


async def keep_running(serve: Callable[[], None], stop: asyncio.Event) -> None:
    """Call `serve` in another process, again and again if that dies, until `stop` is set."""
    while not stop.is_set():
        process = multiprocessing.get_context("spawn").Process(target=serve)
        process.start()
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait((stopping, end_of(process)), return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopping.cancel()
            process.terminate()
        await asyncio.to_thread(process.join)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), RESTART_PAUSE)
        if not stop.is_set():
            status = {"status": process.exitcode}
            log.error("A serving process has stopped; starting another", extra=status)


def end_of(process: BaseProcess) -> asyncio.Future[None]:
    """Done when a child or the parent has exited."""
    loop, sentinel = asyncio.get_running_loop(), process.sentinel
    ended = loop.create_future()

    def notice() -> None:
        loop.remove_reader(sentinel)
        ended.set_result(None)

    loop.add_reader(sentinel, notice)
    return ended
