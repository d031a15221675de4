"""Hearing what is published, and knowing when something may have been missed."""

import asyncio
import logging
from collections.abc import Callable

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import RedisError

from dvorik.storage.redis.connection.link import REPLY_TIMEOUT
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.connection.topology import Address

RECONNECT_PAUSE = 0.2
PING_EVERY = 0.5

log = logging.getLogger(__name__)


class Subscriber:
    """Listens on one channel in every shard, with one reader for each Redis process.

    Messages are only hints. `on_gap` is called whenever listening has begun, or begun again, and
    Redis has confirmed it: whatever was published before that must be read from the keys.
    """

    def __init__(
        self,
        shards: Shards,
        channel: Callable[[int], str],
        on_message: Callable[[bytes], None],
        on_gap: Callable[[], None],
    ) -> None:
        self._shards = shards
        self._channel = channel
        self._on_message = on_message
        self._on_gap = on_gap
        self._heard: set[AbstractConnection] = set()

    async def run(self) -> None:
        while True:
            try:
                await self._shards.locate()
                await self._listen(self._shards.addresses)
            except* (RedisError, OSError) as errors:
                log.debug("Listening again", extra={"cause": str(errors.exceptions[0])})
            await asyncio.sleep(RECONNECT_PAUSE)

    async def _listen(self, addresses: list[Address]) -> None:
        connections = {a: self._shards.topology.connection(a) for a in set(addresses)}
        try:
            for shard, address in enumerate(addresses):
                async with asyncio.timeout(REPLY_TIMEOUT):
                    await connections[address].send_command("SSUBSCRIBE", self._channel(shard))
                    await self._read(connections[address], until=b"ssubscribe")
            self._on_gap()
            async with asyncio.TaskGroup() as readers:
                for connection in connections.values():
                    readers.create_task(self._read(connection))
                await self._check_on(set(connections.values()), addresses)
        finally:
            for connection in connections.values():
                await connection.disconnect(nowait=True)

    async def _read(self, connection: AbstractConnection, until: bytes | None = None) -> None:
        while (message := await connection.read_response())[0] != until:
            self._heard.add(connection)
            if message[0] == b"smessage":
                self._on_message(message[2])
            elif message[0] == b"sunsubscribe":
                raise RedisConnectionError("A shard has moved")

    async def _check_on(
        self, connections: set[AbstractConnection], addresses: list[Address]
    ) -> None:
        """A cut connection looks like a quiet one until it is asked to speak."""
        silent_for = dict.fromkeys(connections, 0.0)
        while self._shards.addresses == addresses:
            self._heard.clear()
            for connection in connections:
                await connection.send_command("PING")
            await asyncio.sleep(PING_EVERY)
            # Counted in pings, so that a stall of our own is not blamed on Redis.
            silent_for = {
                c: 0 if c in self._heard else s + PING_EVERY for c, s in silent_for.items()
            }
            if max(silent_for.values()) >= REPLY_TIMEOUT:
                raise RedisConnectionError("A subscription has gone silent")
        raise RedisConnectionError("A shard has moved")
