"""What serving and working have in common: reaching Redis, running loops, being told to stop."""

import asyncio
import contextlib
import signal
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any

from dvorik.failure import StartupError
from dvorik.store.heartbeat import Heartbeat
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.shards import UnavailableError
from dvorik.store.store import Store
from dvorik.store.topology import Topology


@contextlib.asynccontextmanager
async def connected(url: str, *, serving: bool) -> AsyncIterator[tuple[Store, Heartbeat]]:
    try:
        topology = Topology(url)
    except ValueError as error:
        raise StartupError(f"The Redis URL cannot be used: {error}") from error
    store = Store(topology, Lifetimes())
    heartbeat = Heartbeat(store.clock, store.node if serving else None)
    try:
        try:
            await heartbeat.beat()
        except UnavailableError as error:
            hint = " Dvorik needs Redis 7.0 or later." if "unknown command" in error.cause else ""
            raise StartupError(
                f"Cannot use Redis at {topology.name}: {error.cause}{hint}"
            ) from error
        yield store, heartbeat
    finally:
        await store.shards.close()


@contextlib.asynccontextmanager
async def running(*loops: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Run loops in the background. One that fails takes the process down with it, loudly."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(loop) for loop in loops]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()


def on_stop_signal(stop: Callable[[], None]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop)
