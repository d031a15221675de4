"""Where each study's presenter has their board. It is forgotten when they stop."""

import msgspec

from dvorik.domain.studies import Presenter
from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.shards import Shards

KEPT_MS = 3 * 60 * 60 * 1000


class Presenters:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards

    async def of(self, study: str) -> tuple[str, Presenter] | None:
        """With the presenter's guest id."""
        found = await self._shards.on(keys.presenter(study), "GET")
        return msgspec.json.decode(found, type=tuple[str, Presenter]) if found else None

    async def set(self, study: str, guest_id: str, presenter: Presenter) -> None:
        data = msgspec.json.encode((guest_id, presenter))
        await self._shards.on(keys.presenter(study), "SET", data, "PX", KEPT_MS)

    async def clear(self, study: str) -> None:
        await self._shards.on(keys.presenter(study), "DEL")
