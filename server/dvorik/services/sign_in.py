"""Tokens and private links' keys. Each is `id.secret`, and only its hash is ever stored."""

import contextlib
import hashlib
import re
import secrets
from collections.abc import AsyncIterator

from dvorik import loops
from dvorik.domain.guests import Guest
from dvorik.storage.sql import guests
from dvorik.storage.store import Store

_SECRET = re.compile(r"([0-9a-f]{16})\.[\w-]{43}", re.ASCII)


def new_secret(guest: Guest) -> str:
    return f"{guest.id}.{secrets.token_urlsafe(32)}"


def hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def guest_id_in(secret: str) -> str | None:
    match = _SECRET.fullmatch(secret)
    return match[1] if match else None


async def identify(store: Store, token: str) -> Guest | None:
    if (guest_id := guest_id_in(token)) is None:
        return None
    token_hash = hash_of(token)
    guest, mark = await store.sign_ins.look_up(guest_id, token_hash)
    if not guest and (guest := await store.archive.read(guests.with_token, guest_id, token_hash)):
        await loops.attempt(store.sign_ins.remember(guest, token_hash, mark))
    return guest


@contextlib.asynccontextmanager
async def changing(store: Store, guest: Guest) -> AsyncIterator[None]:
    """While the archive is down this is refused at once, and the guest's games can go on."""
    await store.archive.read(guests.count_devices, guest)
    async with store.sign_ins.changing(guest):
        yield
