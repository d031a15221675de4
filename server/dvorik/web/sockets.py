"""`/ws/{code}`: one socket, from its opening to its close."""

import asyncio
import contextlib
import logging
import secrets
import time

from starlette.websockets import WebSocket, WebSocketDisconnect

from dvorik import metrics
from dvorik.rooms.commands import Act, Knock, Move, Rematch, Sit
from dvorik.rooms.refusal import NoSuchRoomError, RateLimitedError, RefusalError
from dvorik.web import messages
from dvorik.web.admission import address_of, charge, room_asked
from dvorik.web.audience import Audience, Viewer
from dvorik.web.buckets import Buckets, Rate
from dvorik.web.context import Context, context_of
from dvorik.web.identity import SignedOutError, guest_of, token_of
from dvorik.web.limits import MESSAGES, NEW_SOCKETS
from dvorik.web.messages import AskGuide, AskHistory, Error, Ping, Pong, Question, frame
from dvorik.web.reading import language_of
from dvorik.web.responses import FAILURE, FAILURE_CODE
from dvorik.web.sessions import Session
from dvorik.web.socket_connection import SocketConnection
from dvorik_engines import Language

SIGNED_OUT = 4401
NO_SUCH_ROOM = 4404
INTERNAL_ERROR = 1011
TRY_AGAIN_LATER = 1013

FAREWELL_SECONDS = 2
FLOOD = Rate(200, 600)
"""How many messages past its rate a socket may send before it is closed."""

_CLOSE_CODES = {"unauthorized": SIGNED_OUT, "no_such_room": NO_SUCH_ROOM}
_SITTINGS = (Sit, Rematch, Knock)

log = logging.getLogger(__name__)


async def room_socket(socket: WebSocket) -> None:
    with contextlib.suppress(WebSocketDisconnect, OSError):
        # Accepted even if it is to be refused: a browser cannot read why a handshake failed.
        await socket.accept()
        language = language_of(socket)
        try:
            await _attend(socket)
        except RefusalError as refusal:
            code = _CLOSE_CODES.get(refusal.code, TRY_AGAIN_LATER)
            await _dismiss(socket, _error(refusal, language), code)
        except Exception:
            log.exception("A socket failed")
            metrics.REFUSALS.labels(FAILURE_CODE).inc()
            await _dismiss(
                socket, frame(Error(FAILURE_CODE, FAILURE.say(language))), INTERNAL_ERROR
            )


async def _dismiss(socket: WebSocket, error: bytes, code: int) -> None:
    # The peer may have stopped reading, or closed first, which uvicorn calls a RuntimeError.
    with contextlib.suppress(TimeoutError, RuntimeError):
        async with asyncio.timeout(FAREWELL_SECONDS):
            await socket.send_text(error.decode())
            await socket.close(code)


async def _attend(socket: WebSocket) -> None:
    context, guest = context_of(socket), await guest_of(socket)
    charge(socket, NEW_SOCKETS, guest)
    connection = SocketConnection.of(socket)
    session = Session(token_of(socket), on_sign_out=connection.wake_reader)
    with (
        context.limits.socket(guest.id if guest else None, address_of(socket)),
        context.hub.sessions.watching(guest, session),
    ):
        code = (await room_asked(socket, guest)).code
        viewer = Viewer(guest, connection.outbox)
        audience = context.hub.enter(code, viewer)
        try:
            await context.hub.welcome(audience, viewer)
            # In a task of its own, or every message would wake each layer of middleware above.
            await asyncio.create_task(_read(socket, context, audience, viewer, session))
        finally:
            await context.hub.leave(audience, viewer)


async def _read(
    socket: WebSocket, context: Context, audience: Audience, viewer: Viewer, session: Session
) -> None:
    language, address = language_of(socket), address_of(socket)
    # A passer-by's socket is rationed like a guest, lest it spend its whole address's share.
    sender = viewer.guest.id if viewer.guest else secrets.token_hex(8)
    excess: Buckets | None = None
    receive = SocketConnection.of(socket).receive
    while (event := await receive())["type"] == "websocket.receive":
        if session.signed_out:
            raise SignedOutError
        try:
            context.limits.charge(MESSAGES, sender, address)
            message = messages.read_frame(event.get("text"))
            if isinstance(message, Question):
                await _answer(message, context, audience, viewer)
            else:
                # A move is spared this trip to Redis: it waits for the next regular check.
                if viewer.guest and not isinstance(message, Move):
                    await context.hub.sessions.check(session)
                if not session.signed_out:
                    await _obey(
                        Act(message, viewer.guest, context.store.node), context, audience, viewer
                    )
        except RefusalError as refusal:
            if isinstance(refusal, RateLimitedError):
                excess = excess or Buckets(FLOOD)
                if not excess.take(sender, time.monotonic()):
                    raise
            viewer.outbox.put_reply(_error(refusal, language))
        if viewer.outbox.full:
            return  # It keeps asking and has stopped reading.


async def _answer(question: Question, context: Context, audience: Audience, viewer: Viewer) -> None:
    with contextlib.suppress(RefusalError):
        await context.store.rooms.watch(audience.copy)
    if (room := audience.copy.room) is None:
        raise NoSuchRoomError
    match question:
        case Ping():
            viewer.outbox.put_reply(frame(Pong(room.seq)))
        case AskHistory():
            viewer.outbox.put_reply(frame(messages.history(room)))
        case AskGuide():
            viewer.outbox.put_reply(frame(messages.guide(room, room.seat_of(viewer.guest))))


async def _obey(act: Act, context: Context, audience: Audience, viewer: Viewer) -> None:
    store = context.store
    if act.guest and isinstance(act.wish, _SITTINGS) and await store.guests.renew(act.guest):
        await store.directory.note(act.guest, audience.copy.code)
    if not await store.rooms.execute(audience.copy, act):
        audience.show(viewer)
    elif not isinstance(act.wish, Move):
        context.hub.recount(audience)  # A spectator may have sat down, or a player got up.


def _error(refusal: RefusalError, language: Language) -> bytes:
    metrics.REFUSALS.labels(refusal.code).inc()
    wait = refusal.retry_after if isinstance(refusal, RateLimitedError) else None
    return frame(Error(refusal.code, refusal.phrase.say(language), wait))
