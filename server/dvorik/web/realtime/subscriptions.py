"""What one socket subscribes to: any of the topics, and one room at a time."""

from collections.abc import Callable

from starlette.websockets import WebSocket

from dvorik import loops
from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.codes import read_code
from dvorik.services.rooms import OWN_ROOMS_TOPIC
from dvorik.web.context import context_of
from dvorik.web.identity import missing_guest
from dvorik.web.limits.admission import room_asked
from dvorik.web.limits.rates import TOPICS_PER_SOCKET
from dvorik.web.realtime.audience import Audience, Viewer
from dvorik.web.realtime.catalogue import TOPICS
from dvorik.web.realtime.seeking import SEEK_TOPICS, SocketSeek
from dvorik.web.realtime.transport import Socket
from dvorik_engines import Phrase
from dvorik_engines.errors import quoted

ROOM = "room"

_NO_SUCH_TOPIC = Phrase(en="There is no topic {name}", ru="Темы {name} нет")
_TOO_MANY = Phrase(
    en="One socket may follow at most {limit} topics",
    ru="На одно подключение — не больше {limit} тем",
).fill(limit=TOPICS_PER_SOCKET)
_BY_NAME = {topic.name: topic for topic in TOPICS}


class Subscriptions:
    def __init__(self, request: WebSocket, socket: Socket, guest: Guest | None) -> None:
        self.guest = guest
        self.room: tuple[Audience, Viewer] | None = None
        self._request = request
        self._context = context_of(request)
        self._socket = socket
        self._endings: dict[str, Callable[[], None]] = {}

    async def add(self, name: str) -> None:
        """Subscribing twice is subscribing once, except that the topic is sent again."""
        kind, _, argument = name.partition(":")
        if kind == ROOM:
            await self.enter(argument)
            return
        feeds, outbox, topic = self._context.hub.feeds, self._socket.outbox, _BY_NAME.get(kind)
        await self.remove(name)
        if len(self._endings) >= TOPICS_PER_SOCKET:
            raise RefusalError("not_allowed", _TOO_MANY)
        if name in SEEK_TOPICS:
            seek = SocketSeek(self._request, self._require_guest(), name, outbox)
            self._endings[name] = seek.begin()
        elif topic and (topic.admit or argument in topic.arguments) and not name.endswith(":"):
            guest = self._require_guest() if topic.personal else self.guest
            if topic.admit:
                await topic.admit(self._context.backend, argument, guest)
            self._endings[name] = feeds.subscribe(topic, argument, guest, outbox)
        else:
            raise RefusalError("not_found", _NO_SUCH_TOPIC.fill(name=quoted(name)))

    async def remove(self, name: str) -> None:
        kind, _, argument = name.partition(":")
        if kind == ROOM and self.room and self.room[0].cached.code == read_code(argument):
            await self._leave()
        elif end := self._endings.pop(name, None):
            end()

    async def enter(self, code: str) -> None:
        room = await room_asked(self._request, self.guest, code=code)
        await self._leave()
        hub, viewer = self._context.hub, Viewer(self.guest, self._socket.outbox)
        self.room = hub.enter(room.code, viewer), viewer
        self._socket.set_idle(False)
        try:
            await hub.welcome(*self.room)
        except RefusalError:
            await self._leave()
            raise

    async def end(self) -> None:
        while self._endings:
            self._endings.popitem()[1]()
        await self._leave()

    async def _leave(self) -> None:
        if self.room is None:
            return
        (audience, viewer), self.room = self.room, None
        self._socket.set_idle(True)
        await self._context.hub.leave(audience, viewer)
        room = audience.cached.room
        if self.guest and room and room.seat_of(self.guest) is not None:
            # Moves that everyone was there to see have made no news.
            hints = self._context.backend.store.hints
            await loops.attempt(hints.stale(OWN_ROOMS_TOPIC, self.guest.id))

    def _require_guest(self) -> Guest:
        if self.guest is None:
            raise missing_guest(self._request)
        return self.guest
