"""What is wrong with the engines, kept in Redis so that every node can report a worker's fault."""

import itertools
from typing import Literal, get_args

from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.shards import Shards
from dvorik_engines import GAMES

Part = Literal["compiler", "player", "coach"]

LIFETIME_MS = 10 * 60 * 1000
"""A fault that has not happened again for this long is forgotten."""


class Faults:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards

    async def report(self, game: str, part: Part) -> None:
        await self._shards.call(keys.COMMON, "SET", keys.fault(game, part), 1, "PX", LIFETIME_MS)

    async def clear(self, game: str, part: Part) -> None:
        await self._shards.call(keys.COMMON, "DEL", keys.fault(game, part))

    async def current(self) -> list[str]:
        """Each as the game's name and the part that failed, with a space between."""
        possible = list(itertools.product(GAMES, get_args(Part)))
        found = await self._shards.call(
            keys.COMMON, "MGET", *itertools.starmap(keys.fault, possible)
        )
        return [" ".join(fault) for fault, is_set in zip(possible, found, strict=True) if is_set]
