"""uvicorn's WebSocket protocol, made cheaper, and with bounds on what a peer can do unseen."""

import asyncio
from typing import ClassVar

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import OPEN

from dvorik.web.limits.buckets import Buckets, Rate
from dvorik.web.realtime import frames
from dvorik.web.realtime.outbox import Outbox

CONTROL_FRAMES = Rate(200, 600)
MAX_FRAGMENTS = 4096
MAX_BYTES_AFTER_CLOSE = 262_144


class SocketConnection(WebSocketsSansIOProtocol):
    """Left alone, uvicorn queues a pong for every ping, whether or not the peer ever reads.

    Between the handshake and the close, a route talks to this directly rather than through ASGI,
    whose layers and the writer task they need cost more than a move's rules do.
    """

    _unwritten: ClassVar[list[tuple["SocketConnection", bytes]]] = []
    _between_frames = False
    """Whether the library's parser is known to have no part of a message in hand."""
    _control_frames: Buckets | None = None
    _bytes_after_close = 0

    @classmethod
    def of(cls, socket: WebSocket) -> "SocketConnection":
        connection: SocketConnection = socket.scope["extensions"][cls.__name__]
        return connection

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.outbox = Outbox(self._write_soon)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self._between_frames = True  # uvicorn passes on the request's head and nothing more.
            self.scope["extensions"][SocketConnection.__name__] = self  # type: ignore[assignment]

    def wake_reader(self) -> None:
        """End a wait in `receive`, with a message that has no content."""
        self.queue.put_nowait({"type": "websocket.receive", "bytes": b""})

    def pause_writing(self) -> None:
        super().pause_writing()
        self.outbox.pause()

    def resume_writing(self) -> None:
        super().resume_writing()
        self.outbox.resume()

    def _write_soon(self, text: bytes) -> None:
        """System calls cool the processor's caches, so a turn of the loop makes them together."""
        if not self._unwritten:
            self.loop.call_soon(self._write_all)
        self._unwritten.append((self, text))

    @staticmethod
    def _write_all() -> None:
        unwritten, SocketConnection._unwritten = SocketConnection._unwritten, []
        for connection, text in unwritten:
            if connection.conn.state is OPEN and not connection.transport.is_closing():
                connection.transport.write(frames.text_header(len(text)) + text)

    def data_received(self, data: bytes) -> None:
        start = 0
        while self._between_frames and (end := frames.short_frame_end(data, start)):
            frame, start = data[start:end], end
            if (text := frames.text_of(frame)) is not None and self.conn.state is OPEN:
                self._queue_message(text, is_text=True)
            else:
                self._parse(frame)
        if start < len(data):
            self._between_frames = False
            self._parse(data[start:])

    def _parse(self, data: bytes) -> None:
        if self.close_sent:
            self._bytes_after_close += len(data)
        if self._bytes_after_close > MAX_BYTES_AFTER_CLOSE:
            self.transport.abort()
        elif not self.transport.is_closing():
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
        if not self.close_sent:
            self._queue_message(data, is_text=self.curr_msg_data_type == "text")

    def _queue_message(self, data: bytes, is_text: bool) -> None:
        # Reading pauses only for a peer that is a message ahead: pausing costs system calls.
        if not self.queue.empty() and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()
        try:
            if is_text:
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
