"""More processes on one listening socket, so that a node can use several cores.

Each is a whole node as far as Redis and the others can tell. The first starts and minds the rest.
"""

import asyncio
import contextlib
import logging
import os
import signal
import socket
import sys
import threading
from asyncio.subprocess import PIPE

import msgspec

from dvorik.settings import ServeSettings

RESTART_PAUSE = 1.0

log = logging.getLogger(__name__)


async def keep_sibling(
    settings: ServeSettings, listener: socket.socket, stop: asyncio.Event
) -> None:
    """Run one more serving process, again and again if it dies, until `stop` is set."""
    command = (sys.executable, "-m", "dvorik.node.serving", str(listener.fileno()))
    while not stop.is_set():
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, pass_fds=[listener.fileno()]
        )
        assert process.stdin
        # Down a pipe, since a command line would show Redis's password to everyone.
        process.stdin.write(msgspec.json.encode(settings) + b"\n")
        waits = [asyncio.create_task(wait) for wait in (process.wait(), stop.wait())]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        process.stdin.close()
        waits[1].cancel()
        status = await waits[0]
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), RESTART_PAUSE)
        if not stop.is_set():
            log.error("A serving process has stopped; starting another", extra={"status": status})


def inherit() -> tuple[ServeSettings, socket.socket]:
    """In a sibling: what it was handed. It drains and stops when its parent does, or dies."""

    def stop_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.kill(os.getpid(), signal.SIGTERM)

    settings = msgspec.json.decode(sys.stdin.buffer.readline(), type=ServeSettings)
    threading.Thread(target=stop_with_parent, daemon=True).start()
    return settings, socket.socket(fileno=int(sys.argv[1]))
