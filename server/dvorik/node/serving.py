"""`dvorik serve`."""

import contextlib
import logging
import socket
from collections.abc import Iterator
from pathlib import Path

import uvicorn
import uvloop

from dvorik.node.lifecycle import connected, on_stop_signal, running
from dvorik.node.listener import greeting, listen
from dvorik.settings import ServeSettings
from dvorik.store.embedded import embedded_redis
from dvorik.web.app import create_app
from dvorik.web.context import Context
from dvorik.web.hub import Hub
from dvorik.web.reading import MAX_MESSAGE_BYTES
from dvorik.workers import crew

DRAIN_SECONDS = 2
MAX_FRAME_BYTES = 16 * MAX_MESSAGE_BYTES
"""Up to here an oversized message is answered with an error; past it the socket is closed."""


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own handling raises the signal again, before Redis has been stopped."""
        on_stop_signal(lambda: setattr(self, "should_exit", True))
        yield


def serve(settings: ServeSettings) -> None:
    logging.basicConfig(level=logging.INFO)
    with listen(settings.host, settings.port) as listener:
        uvloop.run(_serve(settings, listener))


async def _serve(settings: ServeSettings, listener: socket.socket) -> None:
    async with contextlib.AsyncExitStack() as stack:
        url = settings.redis or await stack.enter_async_context(embedded_redis(Path(settings.data)))
        store, heartbeat = await stack.enter_async_context(connected(url, serving=True))
        hub = Hub(store)
        server = _Server(_config(Context(settings, store, hub, heartbeat)))
        async with running(
            heartbeat.run(on_revival=hub.doubt_everything),
            hub.run(),
            crew.work(store, settings.thinkers, settings.bot_pause),
        ):
            print(greeting(settings.host, listener), flush=True)
            await server.serve([listener])


def _config(context: Context) -> uvicorn.Config:
    return uvicorn.Config(
        create_app(context),
        http="httptools",
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # It would more than double each socket's memory.
        lifespan="off",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
