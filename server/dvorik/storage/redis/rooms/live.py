"""Rooms in Redis, and this process's copies of them."""

import asyncio
import contextlib
import itertools
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Sequence
from typing import Any, Protocol
from weakref import WeakValueDictionary

from msgspec.structs import replace

from dvorik import metrics
from dvorik.domain.refusal import NoSuchRoomError, RefusalError
from dvorik.domain.rooms import codes
from dvorik.domain.rooms.commands import Command
from dvorik.domain.rooms.events import Event
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.talk import Line, added_by
from dvorik.domain.rooms.transition import apply
from dvorik.storage import codec
from dvorik.storage.codec import StoredRoom
from dvorik.storage.lifetimes import Lifetimes
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock, wall_time
from dvorik.storage.redis.connection.link import Argument
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.rooms import commit, pages, talk
from dvorik.storage.unavailable import UnavailableError

REMEMBERED_COMMITS = 8
RECENT_ROOMS = 1000

log = logging.getLogger(__name__)


class Listener(Protocol):
    def changed(self, room: Room, events: tuple[Event, ...]) -> None: ...

    def counted(self, spectators: int) -> None: ...

    def may_be_stale(self) -> None:
        """The copy may be behind, with no hint on its way."""


class CachedRoom:
    """What this process last knew of one room. It may be behind Redis, but is never ahead."""

    __slots__ = ("__weakref__", "code", "key", "listener", "lock", "shard", "stored")

    def __init__(self, code: str) -> None:
        self.code = code
        self.key = keys.room(code)
        self.shard = keys.shard_of(code)
        self.stored: StoredRoom | None = None
        self.lock = asyncio.Lock()
        self.listener: Listener | None = None

    @property
    def room(self) -> Room | None:
        return self.stored.room if self.stored else None

    def adopt(self, stored: StoredRoom, asked_with: StoredRoom | None) -> StoredRoom:
        """Take Redis's answer to a question that was put when the copy held `asked_with`.

        Redis is right even if it has gone back, as it may in a failover. Only a room that was
        published while we waited can be newer than its answer.
        """
        held = self.stored
        if held is not None and held is not asked_with and held.room.version >= stored.room.version:
            return held
        self.stored = stored
        if self.listener:
            self.listener.changed(stored.room, stored.events)
        return stored

    def hear(self, heard: StoredRoom) -> None:
        """Take a room that another node has published."""
        if (held := self.stored) is None or held.room.version >= heard.room.version:
            return
        if whole := pages.continued(held, heard):
            self.adopt(codec.played_out(whole, held.room), held)
        elif self.listener:
            self.listener.may_be_stale()


class Rooms:
    def __init__(
        self, shards: Shards, clock: ServiceClock, lifetimes: Lifetimes, node: str
    ) -> None:
        self._shards = shards
        self._clock = clock
        self._lifetimes = lifetimes
        self._node = node
        self._commit_ids = (f"{node}{n:x}" for n in itertools.count())
        self._cache: WeakValueDictionary[str, CachedRoom] = WeakValueDictionary()
        self._recent: OrderedDict[str, CachedRoom] = OrderedDict()

    def cached(self, code: str) -> CachedRoom:
        """The one copy of a room, which lasts while it is held and for a while after."""
        cached = self._cache.get(code)
        if cached is None:
            cached = self._cache[code] = CachedRoom(code)
        self._recent[code] = cached
        self._recent.move_to_end(code)
        if len(self._recent) > RECENT_ROOMS:
            self._recent.popitem(last=False)
        return cached

    async def create(self, room: Room, lines: Sequence[Line] = ()) -> bool:
        """Store a room that Redis does not have. False if its code is taken."""
        cached = self.cached(room.code)
        async with cached.lock:
            return await self._commit(cached, None, room, (), self._clock.now(), lines)

    async def load(self, code: str) -> Room:
        """The room as it is in Redis now. Due work that it has lost is put back."""
        cached = self.cached(code)
        async with cached.lock:
            return await self._mended(cached, await self._read(cached))

    async def find(self, code: str) -> Room | None:
        """Like `load`, for going through lists: None if the room has expired or cannot be read."""
        try:
            return await self.load(code)
        except (NoSuchRoomError, codec.UnreadableRoomError):
            return None

    async def execute(self, cached: CachedRoom, command: Command) -> bool:
        """Apply a command and commit the result, in one call to Redis if our copy is current.

        Returns whether anything changed. Raises `RefusalError`.
        """
        async with cached.lock:
            confirmed = False
            while True:
                stored = cached.stored or await self._read(cached)
                now = self._clock.now()
                try:
                    room, events = apply(stored.room, command, now, wall_time())
                except RefusalError:
                    if confirmed:
                        raise
                    room, events = stored.room, ()
                if room is not stored.room:
                    lines = added_by(command, room, wall_time()) if room.talk else ()
                    if await self._commit(cached, stored, room, events, now, lines):
                        return True
                elif confirmed:
                    return False
                else:
                    # Only Redis can say that there is nothing to do: our copy may be behind.
                    await self._read(cached)
                confirmed = True

    async def send(self, code: str, command: Command) -> bool:
        """Like `execute`, for a caller that does not hold the room."""
        return await self.execute(self.cached(code), command)

    async def watch(self, cached: CachedRoom) -> Room:
        """Like `load`, and from that instant other nodes' commits are published to this one."""
        async with cached.lock:
            held = cached.stored
            names = (cached.key, keys.watched(cached.shard, self._node))
            args = (_head(held), self._node, cached.code)
            reply = await self._shards.run(cached.shard, "watch", names, *args)
            return await self._mended(cached, self._take(cached, held, reply))

    async def unwatch(self, code: str, node: str) -> None:
        shard = keys.shard_of(code)
        names = (keys.room(code), keys.watched(shard, node))
        await self._shards.run(shard, "unwatch", names, node, code)

    async def count_spectators(self, cached: CachedRoom, here: int) -> int:
        """Report this node's spectators, and learn the total."""
        names = (cached.key,)
        total: int = await self._shards.run(cached.shard, "count", names, self._node, here)
        return total

    async def watched_by(self, node: str) -> list[str]:
        calls = (
            self._shards.call(s, "SMEMBERS", keys.watched(s, node)) for s in range(keys.SHARDS)
        )
        return [code.decode() for found in await asyncio.gather(*calls) for code in found]

    def hear(self, message: bytes) -> None:
        """Another node's news: a room's code, then the room or its count of spectators."""
        cached = self._cache.get(message[: codes.LENGTH].decode())
        if cached is None or cached.stored is None:
            return
        news = message[codes.LENGTH :]
        try:
            if not news.isdigit():
                cached.hear(codec.read(news))
            elif cached.listener:
                cached.listener.counted(int(news))
        except codec.UnreadableRoomError as error:
            log.warning(str(error), extra={"room": cached.code})

    async def _read(self, cached: CachedRoom) -> StoredRoom:
        held = cached.stored
        reply = await self._shards.run(cached.shard, "read", (cached.key,), _head(held))
        return self._take(cached, held, reply)

    async def _commit(
        self,
        cached: CachedRoom,
        old: StoredRoom | None,
        room: Room,
        events: tuple[Event, ...],
        now: int,
        lines: Sequence[Line],
    ) -> bool:
        commit_id, held = next(self._commit_ids), cached.stored
        earlier = old.commits[: REMEMBERED_COMMITS - 1] if old else ()
        new = StoredRoom(codec.FORMAT, (commit_id, *earlier), room, events, pages.count(old, room))
        changes = commit.changes(old, new, now)
        if old and room.differs_only_in_secret(old.room):
            new = replace(new, events=old.events)  # States show them, and must not change.
        lifetime = self._lifetimes.of(room)
        args = (_head(old), commit_id, codec.encode(pages.left_out(new)), lifetime, self._node)
        changes += pages.changes(cached.key, old, new)
        changes += talk.changes(old.room if old else None, room, lines, lifetime)
        try:
            reply = await self._run_with(changes, cached, "commit", *args)
        except BaseException:
            if cached.listener:
                cached.listener.may_be_stale()
            raise
        (metrics.COMMITS if reply == 1 else metrics.CONFLICTS).inc()
        if reply == 1:
            cached.adopt(new, held)
            return True
        # What looks like a conflict may be our own commit, retried after its reply was lost.
        return commit_id in self._take(cached, held, reply).commits

    async def _mended(self, cached: CachedRoom, stored: StoredRoom) -> Room:
        """After a write that was torn, Redis may hold only a part of a commit."""
        entries = commit.entries(stored.room, self._clock.now())
        # A Redis that takes no writes just now can still show the room.
        with contextlib.suppress(UnavailableError):
            if await self._run_with(entries, cached, "mend", _head(stored)):
                log.info(
                    "A room's place in queues and lists was mended", extra={"room": cached.code}
                )
        return stored.room

    def _run_with(
        self, changes: list[commit.Change], cached: CachedRoom, function: str, *first: Argument
    ) -> Awaitable[Any]:
        """Call a function that takes a room, and then a key and three arguments for each change."""
        names, args = [cached.key], list(first)
        for key, *change in changes:
            names.append(key)
            args += change
        return self._shards.run(cached.shard, function, names, *args)

    @staticmethod
    def _take(
        cached: CachedRoom, held: StoredRoom | None, reply: list[bytes] | int | None
    ) -> StoredRoom:
        if isinstance(reply, list):
            return cached.adopt(codec.played_out(pages.whole(reply), cached.room), held)
        if reply is None or cached.stored is None:
            cached.stored = None
            raise NoSuchRoomError
        return cached.stored


def _head(stored: StoredRoom | None) -> str:
    return stored.commits[0] if stored else ""
