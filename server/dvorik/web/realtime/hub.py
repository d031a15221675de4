"""The rooms and topics that are open on this node, kept in step with Redis."""

import asyncio
import contextlib

from dvorik import loops, metrics
from dvorik.domain.refusal import NoSuchRoomError, RefusalError
from dvorik.domain.rooms.commands import Presence
from dvorik.services.backend import Backend
from dvorik.storage.codec import UnreadableRoomError
from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.subscriber import Subscriber
from dvorik.web.realtime.attendance import RENEW_EVERY, REPORT_EVERY, Attendance
from dvorik.web.realtime.audience import Audience, Viewer
from dvorik.web.realtime.feeds import Feeds
from dvorik.web.realtime.sessions import CHECK_EVERY, Sessions

RESYNC_EVERY = 0.1
RESYNC_BATCH = 200
COUNT_EVERY = 1
"""Spectators are counted this seldom, lest a crowd arriving tell everyone of each arrival."""


class Hub:
    """Whatever may have been missed, for any cause, is mended one way: by `_sync` on that room."""

    def __init__(self, backend: Backend) -> None:
        self._store = store = backend.store
        self.sessions = Sessions(store)
        self.feeds = feeds = Feeds(backend)
        self.attendance = Attendance(store, lambda: feeds.refresh(lambda f: f.reading.asked_after))
        self._audiences: dict[str, Audience] = {}
        self._stale: set[Audience] = set()
        self._uncounted: set[Audience] = set()
        metrics.ROOMS.set_function(lambda: len(self._audiences))

    async def run(self) -> None:
        store = self._store
        subscriber = Subscriber(
            store.shards,
            lambda shard: keys.node_channel(shard, store.node),
            store.rooms.hear,
            self._resync_rooms,
        )
        await asyncio.gather(
            subscriber.run(),
            Subscriber(
                store.shards, keys.hints_channel, self.feeds.hear, self._resync_topics
            ).run(),
            loops.repeat(self.attendance.report, every=REPORT_EVERY),
            loops.repeat(self.attendance.renew, every=RENEW_EVERY),
            loops.repeat(self._resync, every=RESYNC_EVERY),
            loops.repeat(self._count_all, every=COUNT_EVERY),
            loops.repeat(self.sessions.check_all, every=CHECK_EVERY),
        )

    def resync_all(self) -> None:
        self._resync_rooms()
        self._resync_topics()

    def _resync_rooms(self) -> None:
        self._stale.update(self._audiences.values())

    def _resync_topics(self) -> None:
        self.attendance.doubt()
        self.feeds.refresh()

    def enter(self, code: str, viewer: Viewer) -> Audience:
        """Follow with `welcome`, and in the end with `leave` whatever happens."""
        audience = self._audiences.get(code)
        if audience is None:
            cached = self._store.rooms.cached(code)
            audience = self._audiences[code] = Audience(
                cached, self._store.clock, self._store.talk, self._stale.add
            )
        audience.add(viewer)
        return audience

    async def welcome(self, audience: Audience, viewer: Viewer) -> None:
        await self._store.rooms.watch(audience.cached)
        # A full Redis cannot note that the guest is here, but they may still see their game.
        if viewer.guest and not await loops.attempt(self._announce(audience)):
            self._stale.add(audience)
        audience.show(viewer)
        self.recount(audience)

    def recount(self, audience: Audience) -> None:
        self._uncounted.add(audience)

    async def leave(self, audience: Audience, viewer: Viewer) -> None:
        audience.remove(viewer)
        self.recount(audience)
        if viewer.guest or not audience.viewers:
            await self._try_sync(audience)

    async def _count_all(self) -> None:
        uncounted, self._uncounted = self._uncounted, set()
        await asyncio.gather(*(self._count(audience) for audience in uncounted if audience.viewers))

    async def _count(self, audience: Audience) -> None:
        try:
            here = audience.spectators_here()
            audience.counted(await self._store.rooms.count_spectators(audience.cached, here))
        except RefusalError:
            self.recount(audience)

    async def _resync(self) -> None:
        stale = list(self._stale)
        for start in range(0, len(stale), RESYNC_BATCH):
            await asyncio.gather(*map(self._try_sync, stale[start : start + RESYNC_BATCH]))

    async def _try_sync(self, audience: Audience) -> None:
        self._stale.discard(audience)
        try:
            await self._sync(audience)
        except RefusalError:
            self._stale.add(audience)

    async def _sync(self, audience: Audience) -> None:
        rooms, code = self._store.rooms, audience.cached.code
        if self._audiences.get(code) is not audience:
            return
        with contextlib.suppress(NoSuchRoomError, UnreadableRoomError):
            if audience.viewers:
                await rooms.watch(audience.cached)
                self.recount(audience)
            await self._announce(audience)
        # Under the lock, so that a newcomer's `watch` cannot be overtaken by this `unwatch`.
        async with audience.cached.lock:
            if not audience.viewers:
                await rooms.unwatch(code, self._store.node)
            if not audience.viewers and self._audiences.get(code) is audience:
                del self._audiences[code]
                audience.cached.listener = None

    async def _announce(self, audience: Audience) -> None:
        await self._store.rooms.execute(
            audience.cached, Presence(self._store.node, audience.guests, audience.hidden_guests())
        )
