"""Rooms in Redis, and this process's copies of them."""

import asyncio
import contextlib
import itertools
import logging
from collections import OrderedDict
from collections.abc import Awaitable
from datetime import date
from typing import Any, Protocol
from weakref import WeakValueDictionary

from msgspec.structs import replace

from dvorik import metrics
from dvorik.rooms import codes
from dvorik.rooms.commands import Command
from dvorik.rooms.refusal import NoSuchRoomError, RefusalError
from dvorik.rooms.room import Room
from dvorik.rooms.step import step
from dvorik.store import codec, commit, keys
from dvorik.store.clock import ServiceClock
from dvorik.store.codec import Record
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.link import Argument
from dvorik.store.shards import Shards, UnavailableError

REMEMBERED_COMMITS = 8
RECENT_COPIES = 1000

log = logging.getLogger(__name__)


class Listener(Protocol):
    def changed(self, room: Room) -> None: ...

    def counted(self, spectators: int) -> None: ...

    def doubted(self) -> None:
        """A commit's fate is unknown, so the copy may be behind with no hint on its way."""


class Copy:
    """What this process last knew of one room. It may be behind Redis, but is never ahead."""

    __slots__ = ("__weakref__", "code", "key", "listener", "lock", "record", "shard")

    def __init__(self, code: str) -> None:
        self.code = code
        self.key = keys.room(code)
        self.shard = keys.shard_of(code)
        self.record: Record | None = None
        self.lock = asyncio.Lock()
        self.listener: Listener | None = None

    @property
    def room(self) -> Room | None:
        return self.record.room if self.record else None

    def adopt(self, record: Record, asked_with: Record | None) -> Record:
        """Take Redis's answer to a question that was put when the copy held `asked_with`.

        Redis is right even if it has gone back, as it may in a failover. Only a record that was
        published while we waited can be newer than its answer.
        """
        held = self.record
        if held is not None and held is not asked_with and held.room.seq >= record.room.seq:
            return held
        self.record = record
        if self.listener:
            self.listener.changed(record.room)
        return record

    def decode(self, data: bytes) -> Record:
        return codec.decode(data, self.room)


class Rooms:
    def __init__(
        self, shards: Shards, clock: ServiceClock, lifetimes: Lifetimes, node: str
    ) -> None:
        self._shards = shards
        self._clock = clock
        self._lifetimes = lifetimes
        self._node = node
        self._commit_ids = (f"{node}{n:x}" for n in itertools.count())
        self._copies: WeakValueDictionary[str, Copy] = WeakValueDictionary()
        self._recent: OrderedDict[str, Copy] = OrderedDict()

    def copy(self, code: str) -> Copy:
        """The one copy of a room, which lasts while it is held and for a while after."""
        copy = self._copies.get(code)
        if copy is None:
            copy = self._copies[code] = Copy(code)
        self._recent[code] = copy
        self._recent.move_to_end(code)
        if len(self._recent) > RECENT_COPIES:
            self._recent.popitem(last=False)
        return copy

    async def create(self, room: Room) -> bool:
        """Store a new room. False if its code is taken."""
        copy = self.copy(room.code)
        async with copy.lock:
            return await self._commit(copy, None, room, room.created)

    async def load(self, code: str) -> Room:
        """The room as it is in Redis now. Due work that it has lost is put back."""
        copy = self.copy(code)
        async with copy.lock:
            return await self._mended(copy, await self._read(copy))

    async def find(self, code: str) -> Room | None:
        """Like `load`, for going through lists: None if the room has expired or cannot be read."""
        try:
            return await self.load(code)
        except (NoSuchRoomError, codec.UnreadableRecordError):
            return None

    async def execute(self, copy: Copy, command: Command) -> bool:
        """Step a room and commit it, in one call to Redis if our copy is current.

        Returns whether anything changed. Raises `RefusalError`.
        """
        async with copy.lock:
            confirmed = False
            while True:
                record = copy.record or await self._read(copy)
                now = self._clock.now()
                try:
                    room = step(record.room, command, now)
                except RefusalError:
                    if confirmed:
                        raise
                    room = record.room
                if room is not record.room:
                    if await self._commit(copy, record, room, now):
                        return True
                elif confirmed:
                    return False
                else:
                    # Only Redis can say that there is nothing to do: our copy may be behind.
                    await self._read(copy)
                confirmed = True

    async def watch(self, copy: Copy) -> Room:
        """Like `load`, and from that instant other nodes' commits are published to this one."""
        async with copy.lock:
            held = copy.record
            names = (copy.key, keys.watched(copy.shard, self._node))
            args = (_head(held), self._node, copy.code, self._lifetimes.longest)
            reply = await self._shards.run(copy.shard, "watch", names, *args)
            return await self._mended(copy, self._take(copy, held, reply))

    async def unwatch(self, code: str, node: str) -> None:
        shard = keys.shard_of(code)
        names = (keys.room(code), keys.watched(shard, node))
        await self._shards.run(shard, "unwatch", names, node, code)

    async def count_spectators(self, copy: Copy, here: int) -> int:
        """Report this node's spectators, and learn the total."""
        names = (copy.key,)
        total: int = await self._shards.run(copy.shard, "count", names, self._node, here)
        return total

    async def watched_by(self, node: str) -> list[str]:
        calls = (
            self._shards.call(s, "SMEMBERS", keys.watched(s, node)) for s in range(keys.SHARDS)
        )
        return [code.decode() for found in await asyncio.gather(*calls) for code in found]

    def hear(self, message: bytes) -> None:
        """Another node's news: a room's code, then its record or its count of spectators."""
        copy = self._copies.get(message[: codes.LENGTH].decode())
        if copy is None or copy.record is None:
            return
        news = message[codes.LENGTH :]
        try:
            if not news.isdigit():
                copy.adopt(copy.decode(news), asked_with=None)
            elif copy.listener:
                copy.listener.counted(int(news))
        except codec.UnreadableRecordError as error:
            log.warning(str(error), extra={"room": copy.code})

    async def _read(self, copy: Copy) -> Record:
        held = copy.record
        reply = await self._shards.run(copy.shard, "read", (copy.key,), _head(held))
        return self._take(copy, held, reply)

    async def _commit(self, copy: Copy, old: Record | None, room: Room, now: int) -> bool:
        commit_id, held = next(self._commit_ids), copy.record
        earlier = old.commits[: REMEMBERED_COMMITS - 1] if old else ()
        new = Record(codec.FORMAT, (commit_id, *earlier), _dated(room, old))
        lifetime = self._lifetimes.of(room.status)
        args = (_head(old), commit_id, codec.encode(new), lifetime, self._node)
        changes = commit.changes(old, room, now, self._lifetimes)
        try:
            reply = await self._run_with(changes, copy, "commit", *args)
        except BaseException:
            if copy.listener:
                copy.listener.doubted()
            raise
        (metrics.COMMITS if reply == 1 else metrics.CONFLICTS).inc()
        if reply == 1:
            copy.adopt(new, held)
            return True
        # What looks like a conflict may be our own commit, retried after its reply was lost.
        return commit_id in self._take(copy, held, reply).commits

    async def _mended(self, copy: Copy, record: Record) -> Room:
        """After a write that was torn, Redis may hold only a part of a commit."""
        entries = commit.entries(record.room, self._clock.now(), self._lifetimes)
        # A Redis that takes no writes just now can still show the room.
        with contextlib.suppress(UnavailableError):
            if await self._run_with(entries, copy, "mend", _head(record)):
                log.info("A room's place in queues and lists was mended", extra={"room": copy.code})
        return record.room

    def _run_with(
        self, changes: list[commit.Change], copy: Copy, function: str, *first: Argument
    ) -> Awaitable[Any]:
        """Call a function that takes a room, and then a key and four arguments for each change."""
        names, args = [copy.key], list(first)
        for key, *change in changes:
            names.append(key)
            args += change
        return self._shards.run(copy.shard, function, names, *args)

    @staticmethod
    def _take(copy: Copy, held: Record | None, reply: bytes | int | None) -> Record:
        if isinstance(reply, bytes):
            return copy.adopt(copy.decode(reply), held)
        if reply is None or copy.record is None:
            copy.record = None
            raise NoSuchRoomError
        return copy.record


def _dated(room: Room, old: Record | None) -> Room:
    """A room bears the date on which it was made, and then that on which its game began."""
    if old is None or (room.table and (not old.room.table or old.room.number != room.number)):
        return replace(room, date=date.today().isoformat())
    return room


def _head(record: Record | None) -> str:
    return record.commits[0] if record else ""
