"""Word for the sockets on every node. It can be lost, so a node reads afresh after any gap."""

import contextlib

import msgspec
from msgspec import Struct

from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.shards import RejectedError, Shards


class Stale(Struct, tag="stale"):
    topic: str
    guest: str | None
    argument: str | None = None


class CameOrWent(Struct, tag="came_or_went"):
    guests: list[str]


Hint = Stale | CameOrWent

read_hint = msgspec.json.Decoder(Hint).decode


class Hints:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards

    async def stale(self, topic: str, guest_id: str | None = None) -> None:
        """Have a topic read again, whatever its argument: for one guest, or for everyone."""
        await self._publish(guest_id or topic, Stale(topic, guest_id))

    async def stale_about(self, topic: str, argument: str) -> None:
        """The same for one argument, and for everyone."""
        await self._publish(argument, Stale(topic, None, argument))

    async def came_or_went(self, guest_ids: list[str]) -> None:
        await self._publish(guest_ids[0], CameOrWent(guest_ids))

    async def _publish(self, subject: str, hint: Hint) -> None:
        channel = keys.hints_channel(keys.shard_of(subject))
        # A missing right to the channels is the heartbeat's to report, and fails no request.
        with contextlib.suppress(RejectedError):
            await self._shards.on(channel, "SPUBLISH", msgspec.json.encode(hint))
