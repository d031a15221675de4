"""Guests and their tokens. A token is `id.secret`, and only its hash is stored."""

import hashlib
import re
import secrets

from dvorik.rooms.guest import Guest
from dvorik.store import keys
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.shards import Shards

_TOKEN = re.compile(r"([0-9a-f]{16})\.[\w-]{43}", re.ASCII)


class Guests:
    def __init__(self, shards: Shards, lifetimes: Lifetimes) -> None:
        self._shards = shards
        self._lifetimes = lifetimes

    async def create(self, name: str) -> tuple[Guest, str]:
        guest = Guest(secrets.token_hex(8), name)
        token = f"{guest.id}.{secrets.token_urlsafe(32)}"
        await self._put(guest.id, "name", name, _field(token), "1")
        return guest, token

    async def identify(self, token: str) -> Guest | None:
        match = _TOKEN.fullmatch(token)
        if match is None:
            return None
        guest_id = match[1]
        name, known = await self._shards.call(
            keys.shard_of(guest_id), "HMGET", keys.guest(guest_id), "name", _field(token)
        )
        return Guest(guest_id, name.decode()) if known else None

    async def rename(self, guest: Guest) -> None:
        await self._put(guest.id, "name", guest.name)

    async def renew(self, guest: Guest) -> None:
        """Start the guest's lifetime afresh."""
        shard = keys.shard_of(guest.id)
        await self._shards.call(shard, "PEXPIRE", keys.guest(guest.id), self._lifetimes.guest)

    async def _put(self, guest_id: str, *fields: str) -> None:
        names = (keys.guest(guest_id),)
        await self._shards.run(
            keys.shard_of(guest_id), "put", names, self._lifetimes.guest, *fields
        )


def _field(token: str) -> str:
    return "token:" + hashlib.sha256(token.encode()).hexdigest()
