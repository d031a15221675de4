"""What serving and working have in common: reaching Redis, running loops, being told to stop."""

import asyncio
import contextlib
import gc
import resource
import signal
from collections.abc import AsyncIterator, Coroutine
from typing import Any

import prometheus_client

from dvorik.domain.notifications.push_hosts import PushHosts
from dvorik.failure import StartupError
from dvorik.node import logs
from dvorik.node.stores import join_stores, opened
from dvorik.settings import WorkerSettings
from dvorik.storage.lifetimes import Lifetimes
from dvorik.storage.redis.connection.heartbeat import Heartbeat
from dvorik.storage.store import Store

YOUNG_OBJECTS_BETWEEN_COLLECTIONS = 10_000
MACOS_MOST_FILES = 10_240
"""macOS calls its ceiling unlimited, and refuses to grant that. Every version grants this many."""


def prepare(settings: WorkerSettings) -> None:
    """Logs, metrics, the garbage collector, and as many open files as the system allows."""
    try:
        PushHosts(settings.push_hosts)
    except ValueError as error:
        raise StartupError(f"--push-hosts cannot be read: {error}.") from error
    logs.configure(settings)
    # A move leaves no cycles behind, so looking for them as often as Python would is waste.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS_BETWEEN_COLLECTIONS)
    allow_many_files()
    if port := settings.metrics_port:
        try:
            prometheus_client.start_http_server(port, settings.metrics_host)
        except OSError as error:
            raise StartupError(f"Cannot serve metrics on port {port}: {error.strerror}.") from error


def allow_many_files() -> None:
    """Every socket is an open file."""
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MACOS_MOST_FILES if ceiling == resource.RLIM_INFINITY else ceiling
    with contextlib.suppress(ValueError):  # The kernel may have a lower ceiling of its own.
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))


@contextlib.asynccontextmanager
async def connected(
    settings: WorkerSettings, *, serving: bool
) -> AsyncIterator[tuple[Store, Heartbeat]]:
    async with opened(settings, settings.redis, Lifetimes.from_settings(settings)) as store:
        await join_stores(store)
        heartbeat = Heartbeat(store.shards, store.clock, store.node if serving else None)
        await heartbeat.beat()
        yield store, heartbeat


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
