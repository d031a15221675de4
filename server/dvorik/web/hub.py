"""The rooms that are open on this node, kept in step with Redis."""

import asyncio
import contextlib

from dvorik import chores, metrics
from dvorik.rooms.commands import Presence
from dvorik.rooms.refusal import NoSuchRoomError, RefusalError
from dvorik.store import keys
from dvorik.store.codec import UnreadableRecordError
from dvorik.store.store import Store
from dvorik.store.subscriber import Subscriber
from dvorik.web.audience import Audience, Viewer
from dvorik.web.sessions import CHECK_EVERY, Sessions

RESYNC_EVERY = 0.1
RESYNC_BATCH = 200
COUNT_EVERY = 1
"""Spectators are counted this seldom, lest a crowd arriving tell everyone of each arrival."""


class Hub:
    """Whatever may have been missed, for any cause, is mended one way: by `_sync` on that room."""

    def __init__(self, store: Store) -> None:
        self.sessions = Sessions(store.guests)
        self._store = store
        self._audiences: dict[str, Audience] = {}
        self._in_doubt: set[Audience] = set()
        self._uncounted: set[Audience] = set()
        metrics.ROOMS.set_function(lambda: len(self._audiences))

    async def run(self) -> None:
        store = self._store
        subscriber = Subscriber(
            store.shards,
            lambda shard: keys.node_channel(shard, store.node),
            store.rooms.hear,
            self.doubt_everything,
        )
        await asyncio.gather(
            subscriber.run(),
            chores.repeat(self._resync, every=RESYNC_EVERY),
            chores.repeat(self._count_all, every=COUNT_EVERY),
            chores.repeat(self.sessions.check_all, every=CHECK_EVERY),
        )

    def doubt_everything(self) -> None:
        self._in_doubt.update(self._audiences.values())

    def enter(self, code: str, viewer: Viewer) -> Audience:
        """Follow with `welcome`, and in the end with `leave` whatever happens."""
        audience = self._audiences.get(code)
        if audience is None:
            copy = self._store.rooms.copy(code)
            audience = self._audiences[code] = Audience(copy, self._store.clock, self._in_doubt.add)
        audience.add(viewer)
        metrics.SOCKETS.inc()
        return audience

    async def welcome(self, audience: Audience, viewer: Viewer) -> None:
        await self._store.rooms.watch(audience.copy)
        # A full Redis cannot note that the guest is here, but they may still see their game.
        if viewer.guest and not await chores.attempt(self._announce(audience)):
            self._in_doubt.add(audience)
        audience.show(viewer)
        self.recount(audience)

    def recount(self, audience: Audience) -> None:
        self._uncounted.add(audience)

    async def leave(self, audience: Audience, viewer: Viewer) -> None:
        audience.remove(viewer)
        metrics.SOCKETS.dec()
        self.recount(audience)
        if viewer.guest or not audience.viewers:
            await self._try_sync(audience)

    async def _count_all(self) -> None:
        uncounted, self._uncounted = self._uncounted, set()
        await asyncio.gather(*(self._count(audience) for audience in uncounted if audience.viewers))

    async def _count(self, audience: Audience) -> None:
        try:
            here = audience.spectators_here()
            audience.counted(await self._store.rooms.count_spectators(audience.copy, here))
        except RefusalError:
            self.recount(audience)

    async def _resync(self) -> None:
        doubted = list(self._in_doubt)
        for start in range(0, len(doubted), RESYNC_BATCH):
            await asyncio.gather(*map(self._try_sync, doubted[start : start + RESYNC_BATCH]))

    async def _try_sync(self, audience: Audience) -> None:
        self._in_doubt.discard(audience)
        try:
            await self._sync(audience)
        except RefusalError:
            self._in_doubt.add(audience)

    async def _sync(self, audience: Audience) -> None:
        rooms, code = self._store.rooms, audience.copy.code
        if self._audiences.get(code) is not audience:
            return
        with contextlib.suppress(NoSuchRoomError, UnreadableRecordError):
            if audience.viewers:
                await rooms.watch(audience.copy)
                self.recount(audience)
            await self._announce(audience)
        # Under the lock, so that a newcomer's `watch` cannot be overtaken by this `unwatch`.
        async with audience.copy.lock:
            if not audience.viewers:
                await rooms.unwatch(code, self._store.node)
            if not audience.viewers and self._audiences.get(code) is audience:
                del self._audiences[code]
                audience.copy.listener = None

    async def _announce(self, audience: Audience) -> None:
        await self._store.rooms.execute(audience.copy, Presence(self._store.node, audience.guests))
