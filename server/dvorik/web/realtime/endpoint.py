"""`/ws`, from its opening to its close. `/ws/{code}` is the same, subscribed to one room."""

import asyncio
import logging

from starlette.websockets import WebSocket
from websockets import CloseCode

from dvorik import metrics
from dvorik.domain.refusal import RefusalError
from dvorik.web.context import context_of
from dvorik.web.identity import SignedOutError, guest_of, missing_guest, token_of
from dvorik.web.limits.admission import address_of, charge
from dvorik.web.limits.rates import NEW_SOCKETS
from dvorik.web.protocol.messages import failure_frame, refusal_frame
from dvorik.web.protocol.reading import language_of
from dvorik.web.protocol.responses import FAILURE_CODE
from dvorik.web.realtime.conversation import Conversation
from dvorik.web.realtime.sessions import Session
from dvorik.web.realtime.subscriptions import Subscriptions
from dvorik.web.realtime.transport import EXTENSION, Socket

_CLOSE_CODES = {"unauthorized": 4401, "no_such_room": 4404}

log = logging.getLogger(__name__)


async def live_socket(request: WebSocket) -> None:
    # Accepted even if it is to be refused: a browser cannot read why a handshake failed.
    await request.accept()
    socket: Socket = request.scope["extensions"][EXTENSION]
    language = language_of(request)

    def refuse(refusal: RefusalError) -> None:
        code = _CLOSE_CODES.get(refusal.code, CloseCode.TRY_AGAIN_LATER)
        socket.close(code, refusal_frame(refusal, language))

    try:
        session = Session(token_of(request), on_sign_out=lambda: refuse(SignedOutError()))
        await _serve(request, socket, session)
    except RefusalError as refusal:
        refuse(refusal)
    except Exception:
        log.exception("A socket failed")
        metrics.REFUSALS.labels(FAILURE_CODE).inc()
        socket.close(CloseCode.INTERNAL_ERROR, failure_frame(language))


async def _serve(request: WebSocket, socket: Socket, session: Session) -> None:
    context, guest = context_of(request), await guest_of(request)
    charge(request, NEW_SOCKETS, guest)
    if context.settings.invitation and guest is None:
        raise missing_guest(request)
    with (
        context.limits.socket(guest.id if guest else None, address_of(request)),
        context.hub.sessions.watching(guest, session),
        context.hub.attendance.of(guest),
        metrics.SOCKETS.track_inprogress(),
    ):
        subscriptions = Subscriptions(request, socket, guest)
        try:
            if "code" in request.path_params:
                await subscriptions.enter(request.path_params["code"])
            else:
                socket.set_idle(True)
            # In a task of its own, or every message would wake each layer of middleware above.
            await asyncio.create_task(Conversation(request, socket, subscriptions, session).run())
        finally:
            await subscriptions.end()
