"""The coach's work: questions that somebody is waiting on, and reviews."""

import logging
from collections import Counter
from functools import partial

import msgspec
from msgspec import Struct

from dvorik.offload.child import cause_of
from dvorik.storage.redis import keys
from dvorik.storage.redis.work.questions import Questions
from dvorik.storage.redis.work.queues import DueQueue
from dvorik.storage.sql import reviews
from dvorik.storage.store import Store
from dvorik.workers.thinking.engine_calls import NotCompiledError, answer, note_on
from dvorik.workers.thinking.thinker import Think

UNHURRIED_MS = 250
LEAST_EFFORT = 1 / 16
WAIT_FOR_KERNELS_MS = 1000
"""How long a question is left for another worker, which may have the kernels that ours lacks."""
REVIEW_RETRY_MS = (1000, 60 * 60 * 1000)

log = logging.getLogger(__name__)


def effort_after(waited_ms: int) -> float:
    """The share of its usual thought that a question gets: less the longer it has waited."""
    return max(LEAST_EFFORT, (UNHURRIED_MS / max(waited_ms, UNHURRIED_MS)) ** 2)


class Answering:
    def __init__(self, store: Store, questions: Questions) -> None:
        self.queue = DueQueue(store.shards, store.clock, questions.queue)
        self._questions = questions
        self._store = store

    async def do(self, name: str, think: Think) -> None:
        waiting = await self._questions.waiting(name)
        if waiting is None:
            await self.queue.remove(name)
            return
        waited, reply = self._store.clock.now() - waiting.since, None
        try:
            reply = await think(partial(answer, waiting.question, effort_after(waited)))
        except NotCompiledError:
            if waited < WAIT_FOR_KERNELS_MS:
                await self.queue.postpone(name, WAIT_FOR_KERNELS_MS // 4)
                return
        except Exception as error:
            await _report(self._store, waiting.question, error)
        await self._questions.settle(name, reply)


class Reviewing:
    """A move at a time, each review going to the back of the queue after it."""

    def __init__(self, store: Store) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.REVIEWS)
        self._store = store
        self._failures: Counter[str] = Counter()

    async def do(self, name: str, think: Think) -> None:
        archive, (soonest, latest) = self._store.archive, REVIEW_RETRY_MS
        failures = self._failures.pop(name, 0)
        record, ply = await archive.read(reviews.progress, name)
        if record is None:
            await self.queue.remove(name)
            return
        try:
            note = await think(partial(note_on, record, ply))
        except NotCompiledError:
            await self.queue.postpone(name, soonest)
        except Exception as error:
            # Ever more seldom, or a fault in the coach would fill the log for a year.
            self._failures[name] = failures + 1
            await self.queue.postpone(name, min(soonest * 2**failures, latest))
            await _report(self._store, record, error)
        else:
            if note is None:
                await archive.write(reviews.finish, name)
                await self.queue.remove(name)
            else:
                await archive.write(reviews.add_note, name, ply, note)
                await self.queue.postpone(name, 0)


class _OfGame(Struct):
    game: str


async def _report(store: Store, question_or_record: bytes, error: Exception) -> None:
    game = msgspec.json.decode(question_or_record, type=_OfGame).game
    log.error("The coach failed", extra={"game": game, "cause": cause_of(error)})
    await store.faults.report(game, "coach")
