"""Notifications that wait to be sent. One is queued for a guest, and then for each of their
browsers, so that a browser's quiet hours and failures are its own.
"""

import msgspec
from msgspec import Struct

from dvorik.domain.notifications.notices import Notice
from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.work.queues import enqueue


class ForGuest(Struct, frozen=True, array_like=True, tag="guest"):
    guest: str
    notice: Notice


class ForBrowser(Struct, frozen=True, array_like=True, tag="browser"):
    subscription: str
    notice: Notice
    failures: int = 0


_DECODER: msgspec.json.Decoder[ForGuest | ForBrowser] = msgspec.json.Decoder(ForGuest | ForBrowser)


async def add(shards: Shards, code: str, push: ForGuest | ForBrowser, when: int) -> None:
    """One that is waiting already is not added again."""
    await enqueue(shards, keys.PUSHES, f"{code}:{msgspec.json.encode(push).decode()}", when)


def read_entry(name: str) -> tuple[str, ForGuest | ForBrowser]:
    code, _, written = name.partition(":")
    return code, _DECODER.decode(written)
