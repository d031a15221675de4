"""The tokens behind this node's open sockets, and noticing when one has been signed out."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from dvorik.domain.guests import Guest
from dvorik.services.sign_in import identify
from dvorik.storage.redis import keys
from dvorik.storage.store import Store

CHECK_EVERY = 0.5
CHECK_BATCH = 200


@dataclass(eq=False, slots=True)
class Session:
    """A socket's claim to be a guest."""

    token: str
    on_sign_out: Callable[[], None]
    checked_at: bytes | None = b""
    """The shard's sign-out mark when the token was last found good. No mark is empty."""


class Sessions:
    """Reads a mark for each shard, and its tokens only when the mark has changed.

    Nothing is published, so nothing can be lost: a node that was cut off catches up by itself.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: defaultdict[int, set[Session]] = defaultdict(set)
        """By the guest's shard."""
        self._settled: dict[int, bytes | None] = {}
        """By shard: the mark at which every one of its sessions has been checked."""

    @contextlib.contextmanager
    def watching(self, guest: Guest | None, session: Session) -> Iterator[None]:
        """A passer-by has nothing to be signed out of."""
        watched = self._open[keys.shard_of(guest.id)] if guest else set()
        watched.add(session)
        if guest:
            self._settled.pop(keys.shard_of(guest.id), None)
        try:
            yield
        finally:
            watched.remove(session)

    async def check(self, session: Session) -> bool:
        if not (guest := await identify(self._store, session.token)):
            session.on_sign_out()
        return guest is not None

    async def check_all(self) -> None:
        await asyncio.gather(*(self._check_shard(n) for n, held in self._open.items() if held))

    async def _check_shard(self, shard: int) -> None:
        mark = await self._store.sign_ins.mark(shard)
        if self._settled.get(shard, b"") == mark:
            return
        unchecked = [session for session in self._open[shard] if session.checked_at != mark]
        if not unchecked:
            self._settled[shard] = mark
        for start in range(0, len(unchecked), CHECK_BATCH):
            await asyncio.gather(*map(self.check, unchecked[start : start + CHECK_BATCH]))
        for session in unchecked:
            session.checked_at = mark
