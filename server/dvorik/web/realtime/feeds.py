"""The topics that this node's sockets subscribe to, each read once however many want it."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator

from dvorik import loops
from dvorik.domain.guests import Guest
from dvorik.services.backend import Backend
from dvorik.storage.redis.hints import CameOrWent, Stale, read_hint
from dvorik.web.protocol.messages import TopicData, frame
from dvorik.web.realtime.outbox import Outbox
from dvorik.web.realtime.topics import Reading, Topic

READINGS_AT_ONCE = 32
SHORTEST_PAUSE = 0.1
PAUSE_PER_SUBSCRIBER = 0.002
"""A crowd is told less often, so that telling it takes a fixed share of the processor."""
PAUSE_AFTER_FAILURE = 1
SUBSCRIBERS_AT_ONCE = 100
PAUSE_BETWEEN_BATCHES = 0.002


class Feed:
    """One topic with one argument: for one guest if it is personal, or else for everyone."""

    def __init__(
        self, topic: Topic, name: str, begin: Callable[[], Reading], turns: asyncio.Semaphore
    ) -> None:
        self.subscribers: dict[Outbox, str | None] = {}
        """Each with its guest's id."""
        self.stale = asyncio.Event()
        self.reading = begin()
        self._topic = topic
        self._name = name
        self._begin = begin
        self._turns = turns
        self._frame: bytes | None = None
        self._gist: object = None
        self._newcomers: set[Outbox] = set()
        self.task = asyncio.create_task(self._run())

    def add(self, outbox: Outbox, guest: Guest | None) -> None:
        self.subscribers[outbox] = guest.id if guest else None
        if self._frame and not self._topic.personal and not self._topic.admit:
            outbox.put_latest(self._name, self._frame)
        else:
            self._newcomers.add(outbox)
            self.stale.set()

    def remove(self, outbox: Outbox) -> None:
        self.subscribers.pop(outbox, None)
        self._newcomers.discard(outbox)

    async def _run(self) -> None:
        while True:
            if not await loops.attempt(self._refresh()):
                await asyncio.sleep(PAUSE_AFTER_FAILURE)
                continue
            await asyncio.sleep(SHORTEST_PAUSE)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._topic.every):
                    await self.stale.wait()

    async def _refresh(self) -> None:
        async with self._turns:
            self.stale.clear()
            self.reading = self._begin()
            data = await self._topic.read(self.reading)
        readers = self.reading.readers
        known, self._gist = self._gist, (readers, None if data is None else self._topic.gist(data))
        self._frame = text = frame(TopicData(self._name, data))
        nothing = frame(TopicData(self._name, None))
        waiting = list(self._newcomers if self._gist == known else self.subscribers)
        self._newcomers.clear()
        for start in range(0, len(waiting), SUBSCRIBERS_AT_ONCE):
            for outbox in self.subscribers.keys() & waiting[start : start + SUBSCRIBERS_AT_ONCE]:
                may_read = readers is None or self.subscribers[outbox] in readers
                outbox.put_latest(self._name, text if may_read else nothing)
            await asyncio.sleep(PAUSE_BETWEEN_BATCHES)
        await asyncio.sleep(len(waiting) * PAUSE_PER_SUBSCRIBER)


class Feeds:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._turns = asyncio.Semaphore(READINGS_AT_ONCE)
        self._feeds: dict[str, dict[str | None, dict[str, Feed]]] = {}
        """By topic, by guest id (None for a shared topic), and by argument."""
        self._listening: dict[tuple[str, str | None], set[asyncio.Event]] = {}

    def subscribe(
        self, topic: Topic, argument: str, guest: Guest | None, outbox: Outbox
    ) -> Callable[[], None]:
        """Returns what ends the subscription."""
        reader = guest if topic.personal else None
        owner, by_owner = reader.id if reader else None, self._feeds.setdefault(topic.name, {})
        feeds = by_owner.setdefault(owner, {})
        if argument not in feeds:
            name = f"{topic.name}:{argument}" if argument else topic.name
            feeds[argument] = Feed(
                topic, name, lambda: Reading(self._backend, reader, argument), self._turns
            )
        feed = feeds[argument]
        feed.add(outbox, guest)

        def unsubscribe() -> None:
            feed.remove(outbox)
            if not feed.subscribers:
                feeds.pop(argument).task.cancel()
            if not feeds:
                del by_owner[owner]

        return unsubscribe

    @contextlib.contextmanager
    def listening(self, topic: str, guest: Guest) -> Iterator[asyncio.Event]:
        """An event that `Hints.stale` sets, for what is not read as a feed. A hint can be lost."""
        events = self._listening.setdefault((topic, guest.id), set())
        events.add(event := asyncio.Event())
        try:
            yield event
        finally:
            events.remove(event)
            if not events:
                del self._listening[topic, guest.id]

    def hear(self, message: bytes) -> None:
        match read_hint(message):
            case Stale(topic, guest, argument):
                for event in self._listening.get((topic, guest), ()):
                    event.set()
                by_owner = self._feeds.get(topic, {})
                for feeds in [by_owner.get(guest, {})] if guest else by_owner.values():
                    for about, feed in feeds.items():
                        if argument in (None, about):
                            feed.stale.set()
            case CameOrWent(guests):
                changed = set(guests)
                self.refresh(lambda feed: not changed.isdisjoint(feed.reading.asked_after))

    def refresh(self, wanted: Callable[[Feed], object] = lambda _: True) -> None:
        for by_owner in self._feeds.values():
            for feeds in by_owner.values():
                for feed in filter(wanted, feeds.values()):
                    feed.stale.set()
