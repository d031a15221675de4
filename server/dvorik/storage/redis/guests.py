"""Guests. All that is theirs alone is one hash, with one lifetime.

Its fields are `name`; `token:HASH` for each device; `link`, the hash of their private link's key;
`done:GAME:ID` for each lesson and puzzle; and those of `storage.redis.ratings`. Tokens and keys are
`id.secret`, and only their hashes are stored.
"""

import hashlib
import re
import secrets

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_allowed
from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.lifetimes import Lifetimes

MAX_DEVICES = 20

_SECRET = re.compile(r"([0-9a-f]{16})\.[\w-]{43}", re.ASCII)


class Guests:
    def __init__(self, shards: Shards, lifetimes: Lifetimes) -> None:
        self._shards = shards
        self._lifetimes = lifetimes

    async def create(self, name: str) -> tuple[Guest, str]:
        guest = Guest(secrets.token_hex(8), name)
        token, names = _new_secret(guest), (keys.guest(guest.id),)
        args = (self._lifetimes.guest, "name", name, _token_field(token), "1")
        await self._shards.run(keys.shard_of(guest.id), "put", names, *args)
        return guest, token

    async def identify(self, token: str) -> Guest | None:
        guest, known = await self._look_up(token, _token_field(token))
        return guest if known else None

    async def rename(self, guest: Guest) -> None:
        await self._amend(guest, "name", guest.name)

    async def renew(self, guest: Guest) -> bool:
        """Start the guest's lifetime afresh. False if they no longer exist."""
        return bool(await self._call(guest, "PEXPIRE", self._lifetimes.guest))

    async def mark_done(self, guest: Guest, game: str, name: str) -> None:
        await self._amend(guest, f"done:{game}:{name}", "1")

    async def progress(self, guest: Guest) -> dict[str, list[str]]:
        done: dict[str, list[str]] = {}
        for field in await self._fields(guest, "done:"):
            _, game, name = field.split(":", 2)
            done.setdefault(game, []).append(name)
        return done

    async def devices(self, guest: Guest) -> int:
        return len(await self._fields(guest, "token:"))

    async def has_link(self, guest: Guest) -> bool:
        return bool(await self._fields(guest, "link"))

    async def make_link(self, guest: Guest) -> str:
        """The key of a new private link. An earlier one stops working."""
        key = _new_secret(guest)
        await self._amend(guest, "link", _hash(key))
        return key

    async def linked(self, key: str) -> Guest | None:
        guest, stored = await self._look_up(key, "link")
        return guest if stored == _hash(key).encode() else None

    async def add_device(self, guest: Guest, key: str) -> str | None:
        """A new token, or None if the link has been revoked meanwhile."""
        if await self.devices(guest) >= MAX_DEVICES:
            raise not_allowed(
                "This link has been used on too many devices: revoke it and make a new one",
                "Ссылка использована на слишком многих устройствах: отзовите её и создайте новую",
            )
        token = _new_secret(guest)
        await self._amend(guest, _token_field(token), "1")
        if await self.linked(key):
            return token
        await self._call(guest, "HDEL", _token_field(token))
        return None

    async def revoke_link(self, guest: Guest, keep_token: str) -> None:
        """Also signs out every device but the one that holds `keep_token`."""
        shard = keys.shard_of(guest.id)
        args = (_token_field(keep_token), secrets.token_hex(8), self._lifetimes.guest)
        await self._shards.run(shard, "revoke", (keys.guest(guest.id), _mark_key(shard)), *args)

    async def delete(self, guest: Guest) -> None:
        shard = keys.shard_of(guest.id)
        names = (_mark_key(shard), *(keys.guest(guest.id, part) for part in ("", "rooms", "games")))
        await self._shards.run(shard, "erase", names, secrets.token_hex(8), self._lifetimes.guest)

    async def sign_out_mark(self, shard: int) -> bytes | None:
        """A value that changes whenever a device of any guest in this shard is signed out."""
        mark: bytes | None = await self._shards.call(shard, "GET", _mark_key(shard))
        return mark

    async def _look_up(self, secret: str, field: str) -> tuple[Guest | None, bytes | None]:
        match = _SECRET.fullmatch(secret)
        if match is None:
            return None, None
        shard, key = keys.shard_of(match[1]), keys.guest(match[1])
        name, value = await self._shards.call(shard, "HMGET", key, "name", field)
        return Guest(match[1], name.decode()) if name else None, value

    async def _fields(self, guest: Guest, prefix: str) -> list[str]:
        found = await self._shards.call(keys.shard_of(guest.id), "HKEYS", keys.guest(guest.id))
        return sorted(field for field in map(bytes.decode, found) if field.startswith(prefix))

    async def _amend(self, guest: Guest, field: str, value: str) -> None:
        args = (self._lifetimes.guest, field, value)
        await self._shards.run(keys.shard_of(guest.id), "amend", (keys.guest(guest.id),), *args)

    async def _call(self, guest: Guest, command: str, *args: str | int) -> object:
        return await self._shards.call(
            keys.shard_of(guest.id), command, keys.guest(guest.id), *args
        )


def _new_secret(guest: Guest) -> str:
    return f"{guest.id}.{secrets.token_urlsafe(32)}"


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _token_field(token: str) -> str:
    return f"token:{_hash(token)}"


def _mark_key(shard: int) -> str:
    return keys.key(shard, "sign-outs")
