"""Sharing something slow between those who ask for it."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator

from dvorik.domain.refusal import RefusalError
from dvorik_engines import Phrase


class FairLine:
    """Lets each asker through with one request at a time.

    What is served in order of arrival behind it is then served to askers in rotation, however
    many requests one of them sends.
    """

    def __init__(self, places: int, places_each: int, when_full: Phrase) -> None:
        self._places = places
        self._places_each = places_each
        self._when_full = when_full
        self._taken: Counter[str] = Counter()
        self._locks: dict[str, asyncio.Lock] = {}

    @contextlib.asynccontextmanager
    async def place(self, asker: str) -> AsyncIterator[None]:
        """Wait for the asker's earlier requests. If there is no place, refuse at once."""
        if self._taken.total() >= self._places or self._taken[asker] >= self._places_each:
            raise RefusalError("unavailable", self._when_full)
        self._taken[asker] += 1
        try:
            async with self._locks.setdefault(asker, asyncio.Lock()):
                yield
        finally:
            self._taken[asker] -= 1
            if not self._taken[asker]:
                del self._taken[asker], self._locks[asker]
