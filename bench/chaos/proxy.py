"""The wire between one process and Redis, which can be made to fail."""

import asyncio
import contextlib
from dataclasses import dataclass

CHUNK = 1 << 16


@dataclass(eq=False)
class _Connection:
    near: asyncio.StreamWriter
    far: asyncio.StreamWriter
    subscribed: bool = False
    silenced: bool = False
    doomed: bool = False
    """A commit has gone through, and its reply must not come back."""

    def cut(self) -> None:
        self.near.transport.abort()
        self.far.transport.abort()


class Proxy:
    def __init__(self, redis_port: int) -> None:
        self.url = ""
        self._redis_port = redis_port
        self._connections: set[_Connection] = set()
        self._hungry = False
        self._swallowed = asyncio.Event()

    async def start(self) -> None:
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    async def close(self) -> None:
        self._server.close()
        for connection in self._connections:
            connection.cut()
        while self._connections:
            await asyncio.sleep(0.01)

    def cut_subscriptions(self, *, silently: bool) -> bool:
        """Reset them, or leave them open and deliver nothing. False if there were none."""
        found = [c for c in self._connections if c.subscribed and not c.silenced]
        for connection in found:
            connection.silenced = True
            if not silently:
                connection.cut()
        return bool(found)

    async def swallow_reply(self, within: float) -> bool:
        """Let Redis run the next commit, and hang up when it answers. False if none came."""
        self._swallowed.clear()
        self._hungry = True
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._swallowed.wait(), within)
        self._hungry = False
        return self._swallowed.is_set()

    async def _serve(self, requests: asyncio.StreamReader, near: asyncio.StreamWriter) -> None:
        try:
            replies, far = await asyncio.open_connection("127.0.0.1", self._redis_port)
        except OSError:
            near.transport.abort()
            return
        self._connections.add(connection := _Connection(near, far))
        try:
            await asyncio.gather(self._ask(connection, requests), self._answer(connection, replies))
        finally:
            self._connections.remove(connection)

    async def _ask(self, connection: _Connection, requests: asyncio.StreamReader) -> None:
        with contextlib.suppress(OSError):
            while (data := await requests.read(CHUNK)) and not connection.far.is_closing():
                connection.subscribed |= b"SSUBSCRIBE" in data
                if self._hungry and b"commit\r\n" in data:
                    self._hungry, connection.doomed = False, True
                connection.far.write(data)
        connection.cut()

    async def _answer(self, connection: _Connection, replies: asyncio.StreamReader) -> None:
        with contextlib.suppress(OSError):
            while (data := await replies.read(CHUNK)) and not connection.near.is_closing():
                if connection.doomed:
                    self._swallowed.set()
                    break
                if not connection.silenced:
                    connection.near.write(data)
        connection.cut()
