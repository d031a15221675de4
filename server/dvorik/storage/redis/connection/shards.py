"""Calling the right Redis process for a shard, through restarts and failovers."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from typing import Any

from redis.exceptions import AskError, MovedError, OutOfMemoryError, RedisError, ResponseError

from dvorik.storage.redis import functions
from dvorik.storage.redis.connection.link import Argument, Link
from dvorik.storage.redis.connection.topology import Address, Topology
from dvorik.storage.redis.keys import SHARDS, parts_of
from dvorik.storage.unavailable import UnavailableError

RETRY_FOR = 1.0
RETRY_PAUSE = 0.1
KEYS_AT_ONCE = 500

_PASSING = {
    *("BUSY", "MISCONF", "NOREPLICAS", "OOM", "READONLY", "MASTERDOWN"),
    *("ASK", "MOVED", "TRYAGAIN", "CLUSTERDOWN"),
}
"""The errors with which Redis speaks of its own state, rather than of the command."""
_SLOT_IS_MOVING = "non local key"
"""What a function is told instead of `ASK`, once it has begun."""


class RejectedError(Exception):
    """Redis is there, and will not run a command: a bug, damaged data or a missing right."""


class Shards:
    """Retries for a moment when Redis fails, so every command must be safe to run twice."""

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.addresses: list[Address] = []
        self._links: dict[Address, Link] = {}
        self._locating = asyncio.Lock()
        self._located_at = 0.0

    def run(self, shard: int, name: str, keys: Sequence[str], *args: Argument) -> Awaitable[Any]:
        """Call one of the functions in `lua/`."""
        return self.call(shard, "FCALL", functions.PREFIX + name, len(keys), *keys, *args)

    async def call(self, shard: int, *command: Argument) -> Any:
        deadline = time.monotonic() + RETRY_FOR
        lost = not self.addresses
        while True:
            try:
                if lost:
                    await self.locate()
                return await self._send(self.addresses[shard], command)
            except (RedisError, OSError) as error:
                if isinstance(error, OutOfMemoryError) or time.monotonic() > deadline:
                    raise UnavailableError(str(error)) from error
            if lost:
                await asyncio.sleep(RETRY_PAUSE)
            lost = True

    async def call_each(self, *command: Argument) -> list[Any]:
        """Run a command that takes no key once on every process."""
        return await asyncio.gather(*(self.call(shard, *command) for shard in self._one_of_each()))

    async def on(self, key: str, command: str, *arguments: Argument) -> Any:
        """Run a command whose first argument is this key."""
        return await self.call(parts_of(key)[0], command, key, *arguments)

    async def scan(self, pattern: str) -> AsyncIterator[list[str]]:
        """Every key whose name after its shard matches, a few at a time. Some may come twice."""
        await self.call_each("PING")
        for shard in self._one_of_each():
            cursor = None
            while cursor != b"0":
                options = ("MATCH", f"dvorik:{{*}}:{pattern}", "COUNT", KEYS_AT_ONCE)
                cursor, names = await self.call(shard, "SCAN", cursor or 0, *options)
                if names:
                    yield [name.decode() for name in names]

    def _one_of_each(self) -> list[int]:
        """A shard on each Redis process."""
        by_address = {address: shard for shard, address in enumerate(self.addresses)}
        return list(by_address.values()) or [SHARDS - 1]

    async def follow_failovers(self) -> None:
        """A deposed master may take writes that are then lost, so do not wait for a failure."""
        if not self.topology.is_fixed:
            with contextlib.suppress(RedisError, OSError):
                await self.locate()

    async def locate(self) -> None:
        asked_at = time.monotonic()
        async with self._locating:
            if self._located_at > asked_at:
                return
            try:
                self.addresses = await self.topology.locate()
            finally:
                # Those who queued behind a failed look-up carry on with the old addresses.
                if self.addresses:
                    self._located_at = time.monotonic()

    async def close(self) -> None:
        await asyncio.gather(*(link.close() for link in self._links.values()))

    async def _send(
        self, address: Address, command: Sequence[Argument], asking: bool = False
    ) -> Any:
        """One try. `asking` is for a cluster's member to which the command's slot is moving."""
        link = self._links.get(address)
        if link is None:
            link = self._links[address] = Link(self.topology.connection(address))
        send = link.send_asking if asking else link.send
        try:
            try:
                return await send(*command)
            except ResponseError as error:
                if "Function not found" not in str(error):
                    raise
            await link.send("FUNCTION", "LOAD", "REPLACE", functions.LIBRARY)
            return await send(*command)
        except ResponseError as error:
            if isinstance(error, AskError) and not isinstance(error, MovedError) and not asking:
                return await self._send(
                    (error.host or address[0], error.port), command, asking=True
                )
            if error.status_code in _PASSING or _SLOT_IS_MOVING in str(error):
                raise
            name = command[1] if command[0] == "FCALL" else command[0]
            raise RejectedError(f"Redis rejected {name!s}: {error}") from error
