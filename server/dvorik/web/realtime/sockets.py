"""`/ws/{code}`: one socket, from its opening to its close."""

import asyncio
import contextlib
import logging

from starlette.websockets import WebSocket, WebSocketDisconnect

from dvorik import metrics
from dvorik.domain.refusal import RefusalError
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of, token_of
from dvorik.web.limits.admission import address_of, charge, room_asked
from dvorik.web.limits.rates import NEW_SOCKETS
from dvorik.web.protocol.messages import Error, frame
from dvorik.web.protocol.reading import language_of
from dvorik.web.protocol.responses import FAILURE, FAILURE_CODE
from dvorik.web.realtime.audience import Viewer
from dvorik.web.realtime.conversation import Conversation, refusal_frame
from dvorik.web.realtime.sessions import Session
from dvorik.web.realtime.socket_connection import SocketConnection

SIGNED_OUT = 4401
NO_SUCH_ROOM = 4404
INTERNAL_ERROR = 1011
TRY_AGAIN_LATER = 1013

FAREWELL_SECONDS = 2

_CLOSE_CODES = {"unauthorized": SIGNED_OUT, "no_such_room": NO_SUCH_ROOM}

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
            await _dismiss(socket, refusal_frame(refusal, language), code)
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
            await asyncio.create_task(Conversation(socket, audience, viewer, session).run())
        finally:
            await context.hub.leave(audience, viewer)
