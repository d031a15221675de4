"""uvicorn's two protocols, with bounds on what a peer can do below the application's sight."""

import asyncio
import functools

from starlette.websockets import WebSocket
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN

from dvorik.web.buckets import Buckets, Rate
from dvorik.web.outbox import Outbox

MAX_HEAD_BYTES = 65_536
REQUEST_SECONDS = 15.0
CONTROL_FRAMES = Rate(200, 600)
MAX_FRAGMENTS = 4096
MAX_BYTES_AFTER_CLOSE = 262_144


class HttpConnection(HttpToolsProtocol):
    """Left alone, uvicorn waits for ever for a request, and keeps headers of any size."""

    _deadline: asyncio.TimerHandle | None = None
    _head_bytes: int | None = 0
    """None while a body is being read."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._start_deadline()
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(
                f"The headers are too large: the limit is {MAX_HEAD_BYTES} bytes"
            )

    def on_message_begin(self) -> None:
        self._start_deadline()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._cancel_deadline()
        super().on_message_complete()

    def _start_deadline(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None


class SocketConnection(WebSocketsSansIOProtocol):
    """Left alone, uvicorn queues a pong for every ping, whether or not the peer ever reads.

    Between the handshake and the close, a route talks to this directly rather than through ASGI,
    whose layers and the writer task they need cost more than a move's rules do.
    """

    _control_frames: Buckets | None = None
    _bytes_after_close = 0

    @classmethod
    def of(cls, socket: WebSocket) -> "SocketConnection":
        connection: SocketConnection = socket.scope["extensions"][cls.__name__]
        return connection

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.outbox = Outbox(self._write_text)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][SocketConnection.__name__] = self  # type: ignore[assignment]

    def pause_writing(self) -> None:
        super().pause_writing()
        self.outbox.pause()

    def resume_writing(self) -> None:
        super().resume_writing()
        self.outbox.resume()

    def _write_text(self, text: bytes) -> None:
        if self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(_text_header(len(text)) + text)

    def data_received(self, data: bytes) -> None:
        if self.close_sent:
            self._bytes_after_close += len(data)
        if self._bytes_after_close > MAX_BYTES_AFTER_CLOSE:
            self.transport.abort()
        else:
            super().data_received(data)

    def handle_ping(self) -> None:
        if self._admit_control_frame():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._admit_control_frame():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments never add up to the size limit.
        if len(self.frames) >= MAX_FRAGMENTS:
            self.transport.abort()
        else:
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        data, self.frames = b"".join(self.frames), []
        if self.close_sent:
            return
        # Reading pauses only for a peer that is a message ahead: pausing costs system calls.
        if not self.queue.empty() and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()
        try:
            if self.curr_msg_data_type == "text":
                self.queue.put_nowait({"type": "websocket.receive", "text": data.decode()})
                return
        except UnicodeDecodeError:
            pass  # As bytes, it is refused like any other bad message.
        self.queue.put_nowait({"type": "websocket.receive", "bytes": data})

    def _admit_control_frame(self) -> bool:
        if self._control_frames is None:
            self._control_frames = Buckets(CONTROL_FRAMES)
        if not self._control_frames.take("", self.loop.time()):
            self.transport.abort()
        return not self.transport.is_closing()


@functools.lru_cache(maxsize=4096)
def _text_header(length: int) -> bytes:
    """A server does not mask its frames, so their headers depend on nothing else."""
    return Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)[:-length]
