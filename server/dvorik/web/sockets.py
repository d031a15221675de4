"""`/ws/{code}`: one socket, from its opening to its close."""

import asyncio
import contextlib

from starlette.websockets import WebSocket, WebSocketDisconnect

from dvorik.rooms.codes import read_code
from dvorik.rooms.commands import Act, Rematch, Sit
from dvorik.rooms.refusal import NoSuchRoomError, RefusalError
from dvorik.web import messages
from dvorik.web.audience import Audience, Viewer
from dvorik.web.context import Context, context_of
from dvorik.web.identity import guest_of
from dvorik.web.messages import AskGuide, AskHistory, Error, Incoming, Ping, Pong, frame
from dvorik.web.reading import language_of
from dvorik_engines import Language

NO_SUCH_ROOM = 4404
TRY_AGAIN_LATER = 1013


async def room_socket(socket: WebSocket) -> None:
    with contextlib.suppress(WebSocketDisconnect, OSError):
        await socket.accept()
        try:
            await _attend(socket)
        except RefusalError as refusal:
            await socket.send_text(_error(refusal, language_of(socket)))
            await socket.close(NO_SUCH_ROOM if refusal.code == "no_such_room" else TRY_AGAIN_LATER)


async def _attend(socket: WebSocket) -> None:
    context = context_of(socket)
    code = read_code(socket.path_params["code"])
    viewer = Viewer(await guest_of(socket))
    audience = context.hub.enter(code, viewer)
    writer = asyncio.create_task(_write(socket, viewer))
    try:
        await context.hub.welcome(audience, viewer)
        await _read(socket, context, audience, viewer)
    finally:
        writer.cancel()
        await context.hub.leave(audience, viewer)


async def _write(socket: WebSocket, viewer: Viewer) -> None:
    # The reader hears of a closed socket too, and does the tidying up.
    with contextlib.suppress(WebSocketDisconnect, OSError, RuntimeError):
        await viewer.outbox.drain_into(socket.send_text)


async def _read(socket: WebSocket, context: Context, audience: Audience, viewer: Viewer) -> None:
    language = language_of(socket)
    while (event := await socket.receive())["type"] == "websocket.receive":
        try:
            await _answer(messages.read_frame(event.get("text")), context, audience, viewer)
        except RefusalError as refusal:
            viewer.outbox.put_reply(_error(refusal, language))
        if viewer.outbox.full:
            await asyncio.sleep(0)
            if viewer.outbox.full:
                return  # It keeps asking and has stopped reading.


async def _answer(message: Incoming, context: Context, audience: Audience, viewer: Viewer) -> None:
    store, guest = context.store, viewer.guest
    if isinstance(message, Ping | AskHistory | AskGuide):
        with contextlib.suppress(RefusalError):
            await store.rooms.watch(audience.copy)
        if (room := audience.copy.room) is None:
            raise NoSuchRoomError
        match message:
            case Ping():
                viewer.outbox.put_reply(frame(Pong(room.seq)))
            case AskHistory():
                viewer.outbox.put_reply(frame(messages.history(room)))
            case AskGuide():
                viewer.outbox.put_reply(frame(messages.guide(room, room.seat_of(guest))))
        return
    if guest and isinstance(message, Sit | Rematch):
        await store.directory.note(guest, audience.copy.code)
    if not await store.rooms.execute(audience.copy, Act(message, guest, store.node)):
        audience.show(viewer)


def _error(refusal: RefusalError, language: Language) -> str:
    return frame(Error(refusal.code, refusal.phrase.say(language)))
