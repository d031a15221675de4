"""The coach's duties: questions that somebody is waiting on, and then reviews."""

from functools import partial

from dvorik.store import keys
from dvorik.store.queues import DueQueue
from dvorik.store.store import Store
from dvorik.workers.desk import Think
from dvorik.workers.thinkers import ThinkingError
from dvorik_engines import GAMES, kernel_cache, questions, review


class _Coaching:
    def __init__(self, store: Store, queue: keys.Queue) -> None:
        self.queue = DueQueue(store.shards, store.clock, queue)
        self._store = store

    def is_open(self) -> bool:
        return all(map(kernel_cache.is_compiled, GAMES))


class Answering(_Coaching):
    def __init__(self, store: Store) -> None:
        super().__init__(store, keys.ERRANDS)

    async def do(self, name: str, think: Think) -> None:
        errands = self._store.errands
        if question := await errands.question(name):
            await errands.answer(name, await think(partial(questions.answer, question)))
        await self.queue.remove(name)


class Reviewing(_Coaching):
    """A move at a time, each review going to the back of the queue after it."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, keys.REVIEWS)

    async def do(self, name: str, think: Think) -> None:
        found = await self._store.reviews.find(name)
        if found is None or found.complete:
            await self.queue.remove(name)
            return
        ply = len(found.notes)
        try:
            note = await think(partial(review.note_on, found.record, ply))
        except ThinkingError:
            # Or it would fail every few seconds for a year. Asking again takes it up from here.
            await self.queue.remove(name)
            raise
        await self._store.reviews.add_note(name, ply, note)
        await self.queue.postpone(name, 0)
