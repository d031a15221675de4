"""The messages of the rooms that are in Redis. They come and go with their room's commits."""

from collections.abc import Sequence

import msgspec

from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.talk import Line
from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.rooms.commit import Change

_decode = msgspec.json.Decoder(Line).decode


def changes(before: Room | None, room: Room, added: Sequence[Line], lifetime: int) -> list[Change]:
    """What a commit must write, if anyone in the room has ever talked."""
    if room.talk is None:
        return []
    key = keys.talk(room.code)
    talked = before.talk.talkers if before and before.talk else {}
    return [
        *((key, "write", str(line.n), msgspec.json.encode(line)) for line in added),
        *((key, "erase", guest_id, 0) for guest_id in talked.keys() - room.talk.talkers.keys()),
        (key, "keep", "", lifetime),
    ]


class LiveTalk:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards

    async def all(self, code: str) -> list[Line]:
        found = await self._shards.on(keys.talk(code), "HVALS")
        return sorted(map(_decode, found), key=lambda line: line.n)

    async def between(self, code: str, start: int, end: int) -> list[Line]:
        """Without any that have been erased."""
        if start >= end:
            return []
        found = await self._shards.on(keys.talk(code), "HMGET", *range(start, end))
        return [_decode(data) for data in found if data]
