"""One connection to one Redis process, shared by everything in this process."""

import asyncio
import time
from typing import Any

import hiredis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import RedisError, ResponseError

from dvorik import metrics

REPLY_TIMEOUT = 2.0
BUSY_PIPELINE = 3
LINGER_SECONDS = 0.001
"""A round trip costs far more than a command, so after a busy one let the next fill up."""

Argument = str | bytes | int


class Link:
    """Sends all commands that are waiting as one pipeline, and keeps one pipeline in flight.

    Under load Redis then reads, syncs its log and answers once for many rooms. Nothing is retried
    here: when the connection breaks, the commands in flight fail, and may or may not have run.
    """

    def __init__(self, connection: AbstractConnection) -> None:
        self._connection = connection
        self._commands: list[bytes] = []
        self._replies: list[asyncio.Future[Any]] = []
        self._pump: asyncio.Task[None] | None = None

    def send(self, *command: Argument) -> "asyncio.Future[Any]":
        loop = asyncio.get_running_loop()
        reply = loop.create_future()
        self._commands.append(hiredis.pack_command(command))  # type: ignore[arg-type]
        self._replies.append(reply)
        if self._pump is None:
            self._pump = loop.create_task(self._run())
        return reply

    async def send_asking(self, *command: Argument) -> Any:
        """`ASKING` holds for the next command alone, so nothing may come between the two."""
        _, reply = await asyncio.gather(self.send("ASKING"), self.send(*command))
        return reply

    async def close(self) -> None:
        if self._pump:
            await asyncio.wait([self._pump])
        await self._connection.disconnect(nowait=True)

    async def _run(self) -> None:
        while self._commands:
            commands, replies = self._commands, self._replies
            self._commands, self._replies = [], []
            try:
                started = time.monotonic()
                async with asyncio.timeout(REPLY_TIMEOUT):
                    await self._exchange(commands, replies)
                metrics.REDIS_SECONDS.observe(time.monotonic() - started)
            except (RedisError, OSError) as error:
                await self._connection.disconnect(nowait=True)
                self._fail(replies + self._replies, str(error) or "Redis did not answer in time")
                self._commands, self._replies = [], []
            if len(commands) >= BUSY_PIPELINE:
                await asyncio.sleep(LINGER_SECONDS)
        self._pump = None

    async def _exchange(self, commands: list[bytes], replies: list[asyncio.Future[Any]]) -> None:
        await self._connection.send_packed_command(b"".join(commands), check_health=False)
        for reply in replies:
            try:
                value = await self._connection.read_response()
            except ResponseError as error:
                if not reply.done():
                    reply.set_exception(error)
            else:
                if not reply.done():
                    reply.set_result(value)

    @staticmethod
    def _fail(replies: list[asyncio.Future[Any]], cause: str) -> None:
        for reply in replies:
            if not reply.done():
                reply.set_exception(RedisConnectionError(cause))
