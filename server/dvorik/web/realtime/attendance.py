"""The guests who have a socket on this node, as the other nodes are told of them."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterator

from dvorik.domain.guests import Guest
from dvorik.storage.store import Store

REPORT_EVERY = 1
"""Seldom enough that most who only reconnect are never seen to have gone."""
REPORT_BATCH = 1000
RENEW_EVERY = 5


class Attendance:
    def __init__(self, store: Store, on_nodes_changed: Callable[[], None]) -> None:
        self._store = store
        self._on_nodes_changed = on_nodes_changed
        self._sockets: Counter[str] = Counter()
        self._unreported: set[str] = set()
        self._in_doubt = False
        self._nodes: set[str] = set()

    @contextlib.contextmanager
    def of(self, guest: Guest | None) -> Iterator[None]:
        self._count(guest, +1)
        try:
            yield
        finally:
            self._count(guest, -1)

    def doubt(self) -> None:
        """Redis may have lost some of what was reported."""
        self._in_doubt = True

    async def report(self) -> None:
        try:
            await self._report()
        except Exception:
            self.doubt()
            raise

    async def renew(self) -> None:
        """Also notices a node's death, of which it could not tell anyone."""
        await self._store.presence.renew()
        known, self._nodes = self._nodes, await self._store.presence.living_nodes()
        if known != self._nodes:
            self._on_nodes_changed()

    async def _report(self) -> None:
        presence = self._store.presence
        if self._in_doubt:
            self._in_doubt = False
            noted = await presence.noted_here()
            self._unreported = noted ^ self._sockets.keys()
        changed, self._unreported = list(self._unreported), set()
        for start in range(0, len(changed), REPORT_BATCH):
            batch = changed[start : start + REPORT_BATCH]
            came = [guest for guest in batch if guest in self._sockets]
            await presence.note(came, [guest for guest in batch if guest not in self._sockets])
            await self._store.hints.came_or_went(batch)

    def _count(self, guest: Guest | None, change: int) -> None:
        if guest is None:
            return
        was_here = guest.id in self._sockets
        self._sockets[guest.id] += change
        if not self._sockets[guest.id]:
            del self._sockets[guest.id]
        if was_here != (guest.id in self._sockets):
            self._unreported.add(guest.id)
