"""`dvorik serve`."""

import asyncio
import contextlib
import ipaddress
import multiprocessing
import socket
import sys
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path

import uvicorn
import uvloop
from msgspec.structs import replace

from dvorik.failure import StartupError
from dvorik.node import siblings
from dvorik.node.lifecycle import connected, prepare, running, stop_signal
from dvorik.node.listener import greeting, listen
from dvorik.services.backend import Backend
from dvorik.settings import ServeSettings
from dvorik.storage.redis.embedded.server import embedded_redis
from dvorik.web.app import create_app
from dvorik.web.context import Context
from dvorik.web.limits.http_connection import HttpConnection
from dvorik.web.limits.rates import Limits
from dvorik.web.realtime.hub import Hub
from dvorik.web.realtime.transport import Socket
from dvorik.workers import background

DRAIN_SECONDS = 2


def serve(settings: ServeSettings) -> None:
    with listen(settings.host, settings.port) as listener:
        prepare(settings)
        uvloop.run(_serve_first(settings, listener))


async def _serve_first(settings: ServeSettings, listener: socket.socket) -> None:
    """The process that was started by hand: it has the embedded Redis, and the siblings."""
    stop = stop_signal()
    async with contextlib.AsyncExitStack() as stack:
        if not settings.redis:
            url = await stack.enter_async_context(embedded_redis(Path(settings.data)))
            settings = replace(settings, redis=url)
        others = [_sibling_settings(settings, index) for index in range(1, settings.processes)]
        async with _node(settings) as server:
            print(greeting(settings.host, listener), flush=True)
            await asyncio.gather(
                _serve_until(stop, server, listener),
                *(siblings.keep_running(partial(_sibling, s, listener), stop) for s in others),
            )


def _sibling_settings(settings: ServeSettings, index: int) -> ServeSettings:
    return replace(
        settings, thinkers=0, metrics_port=settings.metrics_port and settings.metrics_port + index
    )


def _sibling(settings: ServeSettings, listener: socket.socket) -> None:
    async def serve_while_parent_lives() -> None:
        stop, parent = stop_signal(), multiprocessing.parent_process()
        assert parent
        siblings.end_of(parent).add_done_callback(lambda _: stop.set())
        async with _node(settings) as server:
            await _serve_until(stop, server, listener)

    try:
        prepare(settings)
        uvloop.run(serve_while_parent_lives())
    except StartupError as error:
        sys.exit(f"dvorik: {error}")


@contextlib.asynccontextmanager
async def _node(settings: ServeSettings) -> AsyncIterator[uvicorn.Server]:
    async with connected(settings, serving=True) as (store, heartbeat):
        limits = Limits(enabled=settings.rate_limits == "on")
        backend = Backend(store, limits.enabled)
        hub = Hub(backend)
        context = Context(settings, backend, limits, hub, heartbeat)
        server = uvicorn.Server(_config(context))
        async with running(
            heartbeat.run(on_revival=hub.resync_all),
            hub.run(),
            background.work(store, settings),
        ):
            yield server


async def _serve_until(
    stop: asyncio.Event, server: uvicorn.Server, listener: socket.socket
) -> None:
    """uvicorn stops at a signal by itself, and then raises it again, which sets `stop`."""

    async def pass_on_stop() -> None:
        await stop.wait()
        server.should_exit = True

    await asyncio.gather(server.serve([listener]), pass_on_stop())
    await Socket.close_all(DRAIN_SECONDS)


def _config(context: Context) -> uvicorn.Config:
    proxies = _trusted_proxies(context.settings)
    return uvicorn.Config(
        create_app(context),
        http=HttpConnection,
        ws=Socket,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        lifespan="off",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )


def _trusted_proxies(settings: ServeSettings) -> list[str]:
    try:
        names = settings.trusted_proxies.replace(",", " ").split()
        return [str(ipaddress.ip_network(name, strict=False)) for name in names]
    except ValueError as error:
        raise StartupError(f"--trusted-proxies cannot be read: {error}.") from error
