"""What serving and working have in common: reaching Redis, running loops, being told to stop."""

import asyncio
import contextlib
import gc
import resource
import signal
from collections.abc import AsyncIterator, Coroutine
from typing import Any

import prometheus_client

from dvorik.failure import StartupError
from dvorik.node import logs
from dvorik.settings import WorkerSettings
from dvorik.store.heartbeat import Heartbeat
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.shards import UnavailableError
from dvorik.store.store import Store
from dvorik.store.topology import Topology

YOUNG_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def prepare(settings: WorkerSettings) -> None:
    """Logs, metrics, the garbage collector, and as many open files as the system allows."""
    logs.configure(settings)
    # A move leaves no cycles behind, so looking for them as often as Python would is waste.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS_BETWEEN_COLLECTIONS)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError):  # macOS names a limit that it will not grant.
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if port := settings.metrics_port:
        try:
            prometheus_client.start_http_server(port, settings.metrics_host)
        except OSError as error:
            raise StartupError(f"Cannot serve metrics on port {port}: {error.strerror}.") from error


@contextlib.asynccontextmanager
async def connected(
    settings: WorkerSettings, *, serving: bool
) -> AsyncIterator[tuple[Store, Heartbeat]]:
    try:
        topology = Topology(settings.redis)
    except ValueError as error:
        raise StartupError(f"The Redis URL cannot be used: {error}") from error
    store = Store(topology, Lifetimes.from_settings(settings))
    heartbeat = Heartbeat(store.shards, store.clock, store.node if serving else None)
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


def stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
