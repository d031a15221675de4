"""`dvorik serve`."""

import asyncio
import contextlib
import ipaddress
import socket
import sys
from collections.abc import AsyncIterator, Iterator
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
from dvorik.web.protocol.reading import MAX_MESSAGE_BYTES
from dvorik.web.realtime.hub import Hub
from dvorik.web.realtime.socket_connection import SocketConnection
from dvorik.workers import background

DRAIN_SECONDS = 2
MAX_FRAME_BYTES = 16 * MAX_MESSAGE_BYTES
"""Up to here an oversized message is answered with an error; past it the socket is closed."""


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own handling would raise the signal again, before Redis has been stopped."""
        yield

    async def stop_on(self, stop: asyncio.Event) -> None:
        await stop.wait()
        self.should_exit = True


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
        server = await stack.enter_async_context(_node(settings, stop))
        others = [_sibling_settings(settings, index) for index in range(1, settings.processes)]
        print(greeting(settings.host, listener), flush=True)
        await asyncio.gather(
            server.serve([listener]), *(siblings.keep_sibling(s, listener, stop) for s in others)
        )


def _sibling_settings(settings: ServeSettings, index: int) -> ServeSettings:
    return replace(
        settings, thinkers=0, metrics_port=settings.metrics_port and settings.metrics_port + index
    )


async def _serve_sibling(settings: ServeSettings, listener: socket.socket) -> None:
    async with _node(settings, stop_signal()) as server:
        await server.serve([listener])


@contextlib.asynccontextmanager
async def _node(settings: ServeSettings, stop: asyncio.Event) -> AsyncIterator[_Server]:
    async with connected(settings, serving=True) as (store, heartbeat):
        hub, limits = Hub(store), Limits(enabled=settings.rate_limits == "on")
        server = _Server(
            _config(Context(settings, Backend(store, limits.enabled), limits, hub, heartbeat))
        )
        async with running(
            heartbeat.run(on_revival=hub.resync_all),
            hub.run(),
            background.work(store, settings.thinkers, settings.bot_pause),
            server.stop_on(stop),
        ):
            yield server


def _config(context: Context) -> uvicorn.Config:
    proxies = _trusted_proxies(context.settings)
    return uvicorn.Config(
        create_app(context),
        http=HttpConnection,
        ws=SocketConnection,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # It would more than double each socket's memory.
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


if __name__ == "__main__":
    _settings, _listener = siblings.inherit()
    try:
        prepare(_settings)
        uvloop.run(_serve_sibling(_settings, _listener))
    except StartupError as _error:
        sys.exit(f"dvorik: {_error}")
