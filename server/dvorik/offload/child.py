"""Child processes, for all work that would hold up the event loop."""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessPool

NICENESS = 10

LEAST_URGENT = 19
"""The niceness of work that must never delay a game."""

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


class Child:
    """A process that runs one call at a time. It starts when needed, and again if it has died."""

    def __init__(self, seconds: float, niceness: int = NICENESS) -> None:
        """A call may take this many `seconds`."""
        self._seconds = seconds
        self._niceness = niceness
        self._pool: ProcessPool | None = None

    @property
    def is_running(self) -> bool:
        return self._pool is not None and self._pool.active

    async def run(self, function: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        """Raises what the call raises, `TimeoutError`, or `ChildProcessError` if it dies."""
        if self._pool is None or not self._pool.active:
            await self.stop()
            spawn = multiprocessing.get_context("spawn")  # A fork would keep our sockets open.
            self._pool = ProcessPool(
                1, initializer=_prepare, initargs=[self._niceness], context=spawn
            )
        try:
            call = self._pool.schedule(function, arguments, timeout=self._seconds)
            return await asyncio.wrap_future(call)
        except (ProcessExpired, BrokenProcessPool) as error:
            await self.stop()
            status = f" with status {error.exitcode}" if isinstance(error, ProcessExpired) else ""
            raise ChildProcessError(f"The child process died{status}") from error

    async def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(pool.join)


def cause_of(error: Exception) -> str:
    """What to log of an error from `Child.run`: the child's own traceback, if it left one."""
    return getattr(error, "traceback", repr(error))


def _prepare(niceness: int) -> None:
    os.nice(niceness)  # People's moves come first on a machine with few cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its children."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
