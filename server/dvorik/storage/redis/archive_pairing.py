"""Which archive a Redis belongs with, and whether anyone is serving from it."""

import asyncio

import msgspec
from msgspec import Struct

from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import BEAT_SECONDS
from dvorik.storage.redis.connection.shards import Shards

RECENT_BEAT_MS = 5000


class Pairing(Struct, frozen=True):
    id: str
    name: str
    """Where the archive was when the two were paired."""


RESTORING = Pairing(id="", name="")
"""While a backup is being put back, a Redis belongs with no archive."""


async def pair_anew(shards: Shards, archive: Pairing) -> None:
    await shards.on(keys.ARCHIVE, "SET", msgspec.json.encode(archive))


async def pair(shards: Shards, archive: Pairing) -> Pairing:
    """Pair them, unless the Redis is paired already. Returns the archive that it belongs with."""
    wanted = msgspec.json.encode(archive)
    if not (found := await shards.call(keys.COMMON, "GET", keys.ARCHIVE)):
        found = await shards.call(keys.COMMON, "SET", keys.ARCHIVE, wanted, "NX", "GET")
    return msgspec.json.decode(found, type=Pairing) if found else archive


async def is_being_served(shards: Shards) -> bool:
    """Whether some node is keeping the clock going. It may take a moment to tell."""
    beat = await shards.call(keys.COMMON, "HGET", keys.CLOCK, "wall")
    seconds, _ = await shards.call(keys.COMMON, "TIME")
    if beat is None or int(seconds) * 1000 - int(beat) > RECENT_BEAT_MS:
        return False
    await asyncio.sleep(2 * BEAT_SECONDS)
    return bool(beat != await shards.call(keys.COMMON, "HGET", keys.CLOCK, "wall"))
