"""Bringing a room's typed messages to its players' sockets on this node."""

import asyncio
from collections.abc import Iterable, Mapping
from typing import Protocol

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import talk
from dvorik.domain.rooms.room import Room, Talk
from dvorik.domain.rooms.talk import Line
from dvorik.storage.redis.rooms.live import CachedRoom
from dvorik.storage.redis.rooms.talk import LiveTalk
from dvorik.web.protocol.messages import frame
from dvorik.web.protocol.talk import chat_line
from dvorik.web.realtime.outbox import Outbox

RETRY_SECONDS = 0.5


class Reader(Protocol):
    welcomed: bool

    @property
    def outbox(self) -> Outbox: ...


class TalkFeed:
    """Sends each socket what it may read and has not had.

    It follows the count in the room, so whatever mends a room that is behind brings its messages.
    """

    def __init__(
        self, cached: CachedRoom, source: LiveTalk, readers: Mapping[str | None, Iterable[Reader]]
    ) -> None:
        """`readers` is by guest id, and is kept up to date by the caller."""
        self._cached = cached
        self._source = source
        self._readers = readers
        self._talk = Talk()
        """The one to which the lines and what was sent belong."""
        self._lines: list[Line] = []
        self._sent: dict[Reader, set[int]] = {}
        self._feeding: asyncio.Task[None] | None = None

    def changed(self, room: Room) -> None:
        if room.talk and room.talk != self._talk:
            self.refresh()

    def refresh(self) -> None:
        """Call this when a socket has been sent its first state."""
        if self._feeding is None and self._cached.room and self._cached.room.talk:
            self._feeding = asyncio.create_task(self._feed())

    async def _feed(self) -> None:
        try:
            while self._readers and (room := self._cached.room) and room.talk:
                if room.talk == self._talk:
                    return self._send(room)
                try:
                    await self._catch_up(room.talk)
                except RefusalError:
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._feeding = None

    async def _catch_up(self, newest: Talk) -> None:
        # The count goes back if Redis has, as it may in a failover.
        if newest.erased != self._talk.erased or newest.count < self._talk.count:
            self._talk, self._lines, self._sent = Talk(erased=newest.erased), [], {}
        self._lines += await self._source.between(self._cached.code, self._talk.count, newest.count)
        self._talk = newest

    def _send(self, room: Room) -> None:
        earlier, self._sent = self._sent, {}
        for guest_id in self._talk.talkers:
            lines = talk.shown_to(room, guest_id, self._lines)
            for reader in self._readers.get(guest_id, ()):
                sent = self._sent[reader] = earlier.get(reader, set())
                for line in lines if reader.welcomed else ():
                    if line.n not in sent:
                        sent.add(line.n)
                        text = frame(chat_line(room, line, guest_id))
                        reader.outbox.put_latest(f"chat {line.n}", text)
