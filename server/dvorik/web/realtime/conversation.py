"""What comes in on an open socket, and what is said in reply."""

import contextlib
import secrets
import time

from starlette.websockets import WebSocket

from dvorik.domain.refusal import NoSuchRoomError, RateLimitedError, RefusalError
from dvorik.domain.rooms.commands import Action, GuestAction, Move
from dvorik.domain.rooms.receipts import Ticket
from dvorik.domain.rooms.room import Room
from dvorik.offload.lanes import POSITIONS
from dvorik.services import rooms
from dvorik.web.context import context_of
from dvorik.web.limits.admission import address_of
from dvorik.web.limits.buckets import Buckets, Rate
from dvorik.web.limits.rates import MESSAGES, REQUESTS
from dvorik.web.protocol import messages
from dvorik.web.protocol.messages import Ack, AskGuide, AskHistory, Guide, Ping, Pong, frame
from dvorik.web.protocol.reading import language_of
from dvorik.web.realtime.audience import Audience, Viewer
from dvorik.web.realtime.sessions import Session
from dvorik.web.realtime.subscriptions import Subscriptions
from dvorik.web.realtime.transport import Socket
from dvorik_engines import Phrase

FLOOD = Rate(200, 600)
"""How many messages past its rate a socket may send before it is closed."""
QUICKLY_GUIDED_MOVES = 50
"""With more legal moves than this, a guide takes too long to make on the event loop."""

_NO_ROOM = Phrase(
    en="This is for a room: subscribe to `room:CODE` first",
    ru="Это сообщение для комнаты: сначала подпишитесь на `room:КОД`",
)


class Conversation:
    def __init__(
        self, request: WebSocket, socket: Socket, subscriptions: Subscriptions, session: Session
    ) -> None:
        self._context = context_of(request)
        self._language = language_of(request)
        self._address = address_of(request)
        self._socket = socket
        self._reply = socket.outbox.put_reply
        self._subscriptions = subscriptions
        self._guest = guest = subscriptions.guest
        self._session = session
        # A passer-by's socket is rationed like a guest, lest it spend its whole address's share.
        self._sender = guest.id if guest else secrets.token_hex(8)
        self._excess: Buckets | None = None

    async def run(self) -> None:
        """Until the socket closes. Raises the `RefusalError` for which it must be closed."""
        while (message := await self._socket.receive()) is not None:
            await self._hear(message if isinstance(message, str) else None)

    async def _hear(self, text: str | None) -> None:
        ticket, reply = None, self._reply
        try:
            try:
                ticket = messages.read_ticket(text)
            finally:
                self._context.limits.charge(MESSAGES, self._sender, self._address)
            message = messages.read_frame(text)
            if isinstance(message, Action):
                await self._obey(message, ticket)
            elif isinstance(message, messages.Question):
                await self._answer(message)
            elif isinstance(message, messages.Visibility):
                self._note_visibility(message.hidden)
            else:
                await self._change_topics(message, ticket)
        except RefusalError as refusal:
            if isinstance(refusal, RateLimitedError) and self._is_flooding():
                raise
            reply(messages.refusal_frame(refusal, self._language, ticket))
        except Exception:
            if ticket:  # Left unanswered, it would be sent again and fail again for ever.
                reply(messages.failure_frame(self._language, ticket))
            raise

    def _is_flooding(self) -> bool:
        self._excess = self._excess or Buckets(FLOOD)
        return not self._excess.take(self._sender, time.monotonic())

    def _room(self) -> tuple[Audience, Viewer]:
        if self._subscriptions.room is None:
            raise RefusalError("not_allowed", _NO_ROOM)
        return self._subscriptions.room

    async def _change_topics(self, message: messages.Subscription, ticket: Ticket | None) -> None:
        try:
            if isinstance(message, messages.Subscribe):
                self._context.limits.charge(REQUESTS, self._sender, self._address)
                await self._subscriptions.add(message.topic)
            else:
                await self._subscriptions.remove(message.topic)
        except RefusalError as refusal:
            self._reply(messages.refusal_frame(refusal, self._language, ticket, message.topic))
        else:
            if ticket:
                self._reply(frame(Ack(ticket.id)))

    def _note_visibility(self, hidden: bool) -> None:
        audience, viewer = self._room()
        viewer.hidden = hidden
        if (room := audience.cached.room) and room.seat_of(self._guest) is not None:
            audience.may_be_stale()

    async def _answer(self, question: messages.Question) -> None:
        if isinstance(question, Ping) and self._subscriptions.room is None:
            self._reply(frame(Pong(None)))
            return
        cached, reply = self._room()[0].cached, self._reply
        with contextlib.suppress(RefusalError):
            await self._context.backend.store.rooms.watch(cached)
        if (room := cached.room) is None:
            raise NoSuchRoomError
        match question:
            case Ping():
                reply(frame(Pong(room.seq)))
            case AskHistory():
                reply(frame(messages.history(room)))
            case AskGuide():
                reply(frame(await self._guide(room)))

    async def _guide(self, room: Room) -> Guide:
        you = room.seat_of(self._guest)
        if room.play is None or you != room.turn or len(room.play.legal) <= QUICKLY_GUIDED_MOVES:
            return messages.guide(room, you)
        async with self._context.backend.lanes.turn(POSITIONS, self._sender) as child:
            return await child.run(messages.guide, room, you)

    async def _obey(self, action: Action, ticket: Ticket | None) -> None:
        store, hub = self._context.backend.store, self._context.hub
        (audience, viewer), guest = self._room(), self._guest
        # A move is spared this trip to Redis, and relies on the regular check.
        if guest and not isinstance(action, Move) and not await hub.sessions.check(self._session):
            return
        if not await rooms.act(
            store, audience.cached, GuestAction(action, guest, store.node, ticket)
        ):
            audience.show(viewer)
        elif not isinstance(action, Move):
            hub.recount(audience)  # A spectator may have sat down, or a player got up.
            if viewer.hidden:
                audience.may_be_stale()  # A new seat is taken to be looking.
        if ticket:
            self._reply(frame(Ack(ticket.id)))
