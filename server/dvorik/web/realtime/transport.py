"""One WebSocket, whatever it carries: an asyncio protocol around the `websockets` state machine.

The handshake goes through the ASGI application, so it meets the same guards as a request. Frames
do not: ASGI shows neither pings nor fragments, so it could not bound them.
"""

import asyncio
import contextlib
import secrets
from http import HTTPStatus
from typing import ClassVar
from urllib.parse import unquote

import uvicorn
from starlette.types import Message
from websockets import CloseCode, Frame, Headers, Opcode, Request, Response, ServerProtocol, State
from websockets.exceptions import InvalidMessage

from dvorik.web.limits.buckets import Buckets, Rate
from dvorik.web.protocol.reading import MAX_MESSAGE_BYTES
from dvorik.web.realtime.outbox import Outbox

EXTENSION = "dvorik.socket"
"""Where a route finds its `Socket`, among the ASGI scope's extensions."""
MAX_FRAME_BYTES = 16 * MAX_MESSAGE_BYTES
"""Up to here an oversized message is answered with an error; past it the socket is closed."""
MAX_FRAGMENTS = 4096
MAX_BYTES_AFTER_CLOSE = 262_144
CONTROL_FRAMES = Rate(200, 600)
PING_SECONDS = 20.0
IDLE_PING_SECONDS = 50.0
"""For a socket with no room. A proxy commonly drops one that has been silent for a minute."""
CLOSE_SECONDS = 10.0


class Socket(asyncio.Protocol):
    """uvicorn hands it each connection that asks for an upgrade, starting with the request."""

    _served: ClassVar[dict[asyncio.Task[None], "Socket"]] = {}
    _unflushed: ClassVar[list["Socket"]] = []

    def __init__(self, config: uvicorn.Config, **_: object) -> None:
        self.outbox = Outbox(self._send_text)
        self._app = config.loaded_app
        self._loop = asyncio.get_running_loop()
        self._wire = ServerProtocol(max_size=MAX_FRAME_BYTES)
        self._inbox: asyncio.Queue[str | bytes | None] = asyncio.Queue()
        self._fragments: list[Frame] = []
        self._control_frames = Buckets(CONTROL_FRAMES)
        self._unanswered_ping: bytes | None = None
        self._bytes_after_close = 0
        self._dismissed = False
        self._idle = False
        self._timer = self._loop.call_later(PING_SECONDS, self._ping)

    def set_idle(self, idle: bool) -> None:
        """Nobody is waiting for an idle peer's move, so its loss may be noticed later."""
        self._idle = idle

    async def receive(self) -> str | bytes | None:
        """The next message, as bytes if it is not valid text. None when there will be no more."""
        if self.outbox.full:  # The peer keeps asking and has stopped reading.
            self.close(CloseCode.TRY_AGAIN_LATER)
        if self._inbox.empty():
            self._transport.resume_reading()
        message = await self._inbox.get()
        return None if self._dismissed else message

    def close(self, code: int, farewell: bytes | None = None) -> None:
        """Send a last message, pass on no more, and give the peer a while to close its side."""
        self._dismissed = True
        self._inbox.put_nowait(None)
        if self._wire.state is State.OPEN and not self._transport.is_closing():
            if farewell:
                self._wire.send_text(farewell)
            self._wire.send_close(code)
            self._flush()
            self._transport.resume_reading()
            self._timer.cancel()
            self._timer = self._loop.call_later(CLOSE_SECONDS, self._transport.abort)

    @classmethod
    async def close_all(cls, seconds: float) -> None:
        """Tell every peer to reconnect, and give the routes this long to tidy up."""
        for socket in cls._served.values():
            socket.close(CloseCode.SERVICE_RESTART)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*cls._served), seconds)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport = transport

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        self._inbox.put_nowait(None)

    def pause_writing(self) -> None:
        self.outbox.pause()

    def resume_writing(self) -> None:
        self.outbox.resume()

    def data_received(self, data: bytes) -> None:
        if self._dismissed:
            self._bytes_after_close += len(data)
        self._wire.receive_data(data)
        if isinstance(error := self._wire.handshake_exc, InvalidMessage):  # It answers any other.
            self._transport.write(self._wire.reject(400, f"{error.__cause__}\n").serialize())
        for event in self._wire.events_received():
            if isinstance(event, Request):
                self._transport.pause_reading()
                task = self._loop.create_task(self._serve(event))
                self._served[task] = self
                task.add_done_callback(self._served.pop)
            elif isinstance(event, Frame) and not self._take(event):
                self._transport.abort()
                return
        if self._bytes_after_close > MAX_BYTES_AFTER_CLOSE:
            self._transport.abort()
        self._flush()

    def _take(self, frame: Frame) -> bool:
        """False if this frame is one too many."""
        if frame.opcode not in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            if frame.opcode is Opcode.PONG and frame.data == self._unanswered_ping:
                self._unanswered_ping = None
            return self._control_frames.take("", self._loop.time())
        self._fragments.append(frame)
        if len(self._fragments) > MAX_FRAGMENTS:  # Empty ones never add up to the size limit.
            return False
        if frame.fin:
            fragments, self._fragments = self._fragments, []
            if not self._inbox.empty() and not self._dismissed:
                self._transport.pause_reading()
            self._inbox.put_nowait(_message_of(fragments))
        return True

    def _send_text(self, text: bytes) -> None:
        if self._wire.state is State.OPEN:
            self._wire.send_text(text)
            if not self._unflushed:
                self._loop.call_soon(self._flush_all)
            self._unflushed.append(self)

    @classmethod
    def _flush_all(cls) -> None:
        """Making all of a loop turn's system calls together saves a tenth of a move's cost."""
        sockets, cls._unflushed = cls._unflushed, []
        for socket in sockets:
            socket._flush()

    def _flush(self) -> None:
        for data in self._wire.data_to_send():
            if not data:  # The state machine's word for the end of the stream.
                self._inbox.put_nowait(None)
                self._transport.close()
            elif not self._transport.is_closing():
                self._transport.write(data)

    def _ping(self) -> None:
        if self._wire.state is not State.OPEN or self._unanswered_ping:
            self._transport.abort()
            return
        self._unanswered_ping = secrets.token_bytes(4)
        self._wire.send_ping(self._unanswered_ping)
        self._flush()
        # Idle sockets are pinged on whole seconds, since waking for each costs more than the ping.
        now = self._loop.time()
        due = round(now + IDLE_PING_SECONDS) if self._idle else now + PING_SECONDS
        self._timer = self._loop.call_at(due, self._ping)

    async def _serve(self, request: Request) -> None:
        """Run the application, which answers the handshake through ASGI."""
        response = self._wire.accept(request)

        async def receive() -> Message:
            return {"type": "websocket.connect"}

        async def send(message: Message) -> None:
            nonlocal response
            match message["type"]:
                case "websocket.http.response.start":
                    status = HTTPStatus(message["status"])
                    pairs = [(name.decode(), value.decode()) for name, value in message["headers"]]
                    response = Response(status, status.phrase, Headers(pairs, connection="close"))
                    return
                case "websocket.http.response.body":
                    response.body = message["body"]
                case "websocket.close":
                    response = self._wire.reject(HTTPStatus.FORBIDDEN, "")
            self._wire.send_response(response)
            self._flush()

        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._wire.send_response(response)
            return self._flush()
        path, _, query = request.path.partition("?")
        headers = request.headers.raw_items()
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "client": (self._transport.get_extra_info("peername") or ("unknown", 0))[:2],
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [
                (name.lower().encode(), value.encode("latin-1")) for name, value in headers
            ],
            "extensions": {"websocket.http.response": {}, EXTENSION: self},
        }
        try:
            await self._app(scope, receive, send)
        finally:
            self.close(CloseCode.NORMAL_CLOSURE)


def _message_of(fragments: list[Frame]) -> str | bytes:
    data = b"".join([fragment.data for fragment in fragments])
    try:
        return data.decode() if fragments[0].opcode is Opcode.TEXT else data
    except UnicodeDecodeError:
        return data
