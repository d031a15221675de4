"""Play anyone, over a socket: a guest seeks for as long as they subscribe to `seek:GAME`."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial

from msgspec import Struct
from starlette.websockets import WebSocket

from dvorik import loops
from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.wanted import NewSeek
from dvorik.services import seeks
from dvorik.web.context import context_of
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import NEW_ROOMS
from dvorik.web.protocol.messages import TopicData, frame
from dvorik.web.protocol.reading import language_of
from dvorik.web.realtime.outbox import Outbox
from dvorik.web.realtime.topics import Topic
from dvorik_engines import GAMES

RENEW_MS = 5000
"""A seek is renewed this often, so that it lapses if its node dies."""
LEASE_MS = 8000
PAUSE_AFTER_FAILURE_MS = 1000

SEEK_TOPICS = {
    f"{seeks.OWN_TOPIC}:{game}{suffix}": NewSeek(game, rated)
    for game in GAMES
    for suffix, rated in (("", False), (":rated", True))
}

WAITING = Topic(
    seeks.WAITING_TOPIC,
    lambda reading: seeks.waiting(reading.backend.store),
    personal=False,
    every=5,
)


class SeekRefused(Struct):
    refused: str


class SocketSeek:
    def __init__(self, request: WebSocket, guest: Guest, name: str, outbox: Outbox) -> None:
        self._wanted = SEEK_TOPICS[name]
        self._wanted.check()
        self._request = request
        self._context = context_of(request)
        self._guest = guest
        self._name = name
        self._outbox = outbox
        self._due: int | None = 0
        """When to ask again. None once the seek is over."""

    def begin(self) -> Callable[[], None]:
        """Returns what ends it."""
        task = asyncio.create_task(self._run())

        def end() -> None:
            task.cancel()

        return end

    async def _run(self) -> None:
        backend, wanted = self._context.backend, self._wanted
        try:
            with self._context.hub.feeds.listening(seeks.OWN_TOPIC, self._guest) as paired:
                while True:
                    paired.clear()
                    self._due = backend.now() + PAUSE_AFTER_FAILURE_MS
                    await loops.attempt(self._ask())
                    if self._due is None:
                        return
                    with contextlib.suppress(TimeoutError):
                        async with asyncio.timeout(min(RENEW_MS, self._due - backend.now()) / 1000):
                            await paired.wait()
        except asyncio.CancelledError:
            leaving = seeks.withdraw(backend.store, self._guest, wanted.game, wanted.rated)
            await loops.attempt(leaving)
            raise

    async def _ask(self) -> None:
        backend, guest = self._context.backend, self._guest
        pay = partial(charge, self._request, NEW_ROOMS, guest)
        try:
            answer, due = await seeks.seek(backend, guest, self._wanted, pay, LEASE_MS)
        except RefusalError as refusal:
            if refusal.code == "unavailable":
                raise
            self._send(SeekRefused(refusal.phrase.say(language_of(self._request))))
            self._due = None
            return
        self._due = None if answer.code else due
        self._send(answer)

    def _send(self, data: Struct) -> None:
        self._outbox.put_latest(self._name, frame(TopicData(self._name, data)))
