"""Questions for the engines, left in Redis for whichever worker is free."""

import asyncio
import hashlib

from dvorik.rooms.refusal import RefusalError
from dvorik.store import keys
from dvorik.store.clock import ServiceClock
from dvorik.store.shards import Shards
from dvorik_engines import Phrase

PATIENCE_SECONDS = 20
LIFETIME_MS = 30_000
POLL_SECONDS = (0.02, 0.25)

_BUSY = Phrase(
    en="The coach is busy or still getting ready. Try again in a moment",
    ru="Тренер занят или ещё готовится. Попробуйте чуть позже",
)


class Errands:
    """An errand is named after its question, so one that many ask at once is answered once."""

    def __init__(self, shards: Shards, clock: ServiceClock) -> None:
        self._shards = shards
        self._clock = clock

    async def ask(self, question: bytes) -> bytes:
        name = hashlib.sha256(question).hexdigest()[:24]
        shard = keys.shard_of(name)
        names = (keys.errand(name), keys.queue(shard, keys.ERRANDS))
        args = (name, "question", question, self._clock.now(), LIFETIME_MS)
        await self._shards.run(shard, "enqueue", names, *args)
        loop, (shortest, longest) = asyncio.get_running_loop(), POLL_SECONDS
        asked_at = loop.time()
        while (waited := loop.time() - asked_at) < PATIENCE_SECONDS:
            answer: bytes | None = await self._shards.call(shard, "HGET", names[0], "answer")
            if answer:
                return answer
            await asyncio.sleep(min(longest, shortest + waited / 20))
        raise RefusalError("unavailable", _BUSY)

    async def question(self, name: str) -> bytes | None:
        """None if it has been answered, or its asker has long given up."""
        shard = keys.shard_of(name)
        question, answer = await self._shards.call(
            shard, "HMGET", keys.errand(name), "question", "answer"
        )
        return None if answer else question

    async def answer(self, name: str, answer: bytes) -> None:
        names = (keys.errand(name),)
        await self._shards.run(keys.shard_of(name), "put", names, LIFETIME_MS, "answer", answer)
