"""Questions for the engines, left in Redis for whichever thinker is free."""

import asyncio
import hashlib
import secrets

from msgspec import Struct

from dvorik import loops
from dvorik.domain.refusal import RefusalError
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.connection.shards import Shards
from dvorik_engines import Phrase

LIFETIME_MS = 30_000
POLL_SECONDS = (0.02, 0.25)
BACKLOG_MS = 5000
"""While one of this process's questions has waited this long, new ones are refused."""

BUSY = Phrase(
    en="The coach is busy or still getting ready. Try again in a moment",
    ru="Тренер занят или ещё готовится. Попробуйте чуть позже",
)


class Waiting(Struct, frozen=True):
    question: bytes
    since: int


class Questions:
    """A question is named after its text, so one that many ask at once is answered once."""

    def __init__(
        self, shards: Shards, clock: ServiceClock, queue: keys.Queue = keys.QUESTIONS
    ) -> None:
        self.queue = queue
        self._shards = shards
        self._clock = clock
        self._asked_at: dict[str, int] = {}
        """When each of this process's askers began to wait, earliest first."""

    async def ask(self, question: bytes) -> bytes:
        """Wait for the answer. If this is cancelled, and nobody else waits, none is worked out."""
        now = self._clock.now()
        if now - next(iter(self._asked_at.values()), now) > BACKLOG_MS:
            raise RefusalError("unavailable", BUSY)
        name = hashlib.sha256(self.queue.encode() + question).hexdigest()[:24]
        asker = f"@{secrets.token_hex(6)}"
        shard = keys.shard_of(name)
        names = (keys.question(name), keys.queue(shard, self.queue))
        self._asked_at[asker] = now
        try:
            args = (name, question, asker, now, LIFETIME_MS)
            return await self._shards.run(shard, "ask", names, *args) or await self._answer(name)
        except asyncio.CancelledError:
            await loops.attempt(self._shards.run(shard, "stop_waiting", names, name, asker))
            raise
        finally:
            del self._asked_at[asker]

    async def _answer(self, name: str) -> bytes:
        loop, (shortest, longest) = asyncio.get_running_loop(), POLL_SECONDS
        asked_at = loop.time()
        while True:
            await asyncio.sleep(min(longest, shortest + (loop.time() - asked_at) / 20))
            answer: bytes | None
            since, answer = await self._read(name, "since", "answer")
            if answer:
                return answer
            if since is None:
                raise RefusalError("unavailable", BUSY)

    async def waiting(self, name: str) -> Waiting | None:
        """None if it has been answered, or nobody waits for it any more."""
        question, since, answer = await self._read(name, "question", "since", "answer")
        if question is None or answer:
            return None
        return Waiting(question, int(since or self._clock.now()))

    async def settle(self, name: str, answer: bytes | None) -> None:
        """Give the answer; or with None, tell those who wait that there will be none."""
        shard = keys.shard_of(name)
        names = (keys.question(name), keys.queue(shard, self.queue))
        await self._shards.run(shard, "settle", names, name, answer or b"", LIFETIME_MS)

    async def _read(self, name: str, *fields: str) -> list[bytes | None]:
        shard, key = keys.shard_of(name), keys.question(name)
        values: list[bytes | None] = await self._shards.call(shard, "HMGET", key, *fields)
        return values
