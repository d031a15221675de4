"""Tokens that the archive has lately vouched for, so that play never waits for it."""

import contextlib
import secrets
from collections.abc import AsyncIterator

import msgspec

from dvorik.domain.guests import Guest
from dvorik.storage.lifetimes import DAY
from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.shards import Shards

WHILE_VISITING_MS = 60_000
WHILE_PLAYING_MS = 30 * DAY
"""For a guest who has a room."""
IN_DOUBT_MS = 300_000
"""How long after it was given up on a write to the archive might still take effect."""


class SignIns:
    """Signing a device out changes its shard's mark, which is how other nodes learn of it."""

    def __init__(self, shards: Shards) -> None:
        self._shards = shards

    async def look_up(self, guest_id: str, token_hash: str) -> tuple[Guest | None, bytes]:
        """The guest, if the token is remembered; and the mark, for `remember`."""
        shard = keys.shard_of(guest_id)
        names = (keys.guest(guest_id, "devices"), keys.sign_out_mark(shard))
        known, mark = await self._shards.run(shard, "look_up", names, token_hash)
        return msgspec.json.decode(known, type=Guest) if known else None, mark or b""

    async def remember(self, guest: Guest, token_hash: str, mark: bytes) -> None:
        """Unless a device has been signed out since the mark was read: it might be this one."""
        shard = keys.shard_of(guest.id)
        parts = (keys.guest(guest.id, part) for part in ("devices", "rooms", "changing"))
        args = (token_hash, msgspec.json.encode(guest), mark, WHILE_VISITING_MS, WHILE_PLAYING_MS)
        await self._shards.run(shard, "remember", (*parts, keys.sign_out_mark(shard)), *args)

    @contextlib.asynccontextmanager
    async def changing(self, guest: Guest) -> AsyncIterator[None]:
        """Change the archive's word on a guest or their tokens inside this.

        None is remembered meanwhile, so the old word cannot outlive a process that dies halfway.
        """
        pause = IN_DOUBT_MS
        await self._forget(guest, pause)
        try:
            yield
            pause = 0
        finally:
            await self._forget(guest, pause)

    async def _forget(self, guest: Guest, pause: int) -> None:
        shard = keys.shard_of(guest.id)
        parts = (keys.guest(guest.id, part) for part in ("devices", "changing"))
        names = (*parts, keys.sign_out_mark(shard))
        await self._shards.run(shard, "sign_out", names, secrets.token_hex(8), pause)

    async def mark(self, shard: int) -> bytes | None:
        mark: bytes | None = await self._shards.call(shard, "GET", keys.sign_out_mark(shard))
        return mark
