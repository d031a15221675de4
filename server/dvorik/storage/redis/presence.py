"""Which guests have a socket open. Each node keeps its own set, which counts while it lives."""

import asyncio
from collections.abc import Iterable, Sequence

from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.connection.shards import Shards

KEPT_MS = 60_000
"""How long a node's set outlives its last `renew`."""


class OnlineGuests:
    def __init__(self, shards: Shards, clock: ServiceClock, node: str) -> None:
        self._shards = shards
        self._clock = clock
        self._own = keys.online(node)

    async def online(self, guest_ids: Iterable[str]) -> set[str]:
        """Those of these guests who are connected to any node."""
        if not (ids := list(guest_ids)):
            return set()
        sets = map(keys.online, await self.living_nodes())
        answers = await asyncio.gather(*(self._shards.on(key, "SMISMEMBER", *ids) for key in sets))
        return {guest for found in answers for guest, here in zip(ids, found, strict=True) if here}

    async def living_nodes(self) -> set[str]:
        since = f"({self._clock.now()}"
        nodes = await self._shards.on(keys.NODES, "ZRANGE", since, "+inf", "BYSCORE")
        return {node.decode() for node in nodes}

    async def noted_here(self) -> set[str]:
        return {guest.decode() for guest in await self._shards.on(self._own, "SMEMBERS")}

    async def note(self, came: Sequence[str], went: Sequence[str]) -> None:
        if went:
            await self._shards.on(self._own, "SREM", *went)
        if came:
            await asyncio.gather(self._shards.on(self._own, "SADD", *came), self.renew())

    async def renew(self) -> None:
        await self._shards.on(self._own, "PEXPIRE", KEPT_MS)
