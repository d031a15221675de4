"""Bounds on a request that has not yet reached the application."""

import asyncio
import contextlib
from typing import Any

import httptools
from uvicorn.protocols.http.auto import AutoHTTPProtocol

MAX_HEAD_BYTES = 65_536
REQUEST_SECONDS = 15.0

_CAUSE = b"The headers are too large: the limit is %d bytes" % MAX_HEAD_BYTES
_REFUSAL = b"HTTP/1.1 400 Bad Request\r\ncontent-type: text/plain\r\nconnection: close\r\n\r\n"


class HttpConnection(asyncio.Protocol):
    """Stands before uvicorn's protocol, which would wait for ever for headers of any size.

    It passes everything on, and parses a copy only to learn where each part of a request ends.
    """

    def __init__(self, **arguments: Any) -> None:
        self._server = AutoHTTPProtocol(**arguments)
        self._parser = httptools.HttpRequestParser(self)
        self._deadline: asyncio.TimerHandle | None = None
        self._head_bytes: int | None = 0
        """None while a body is being read."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport = transport
        self._start_deadline()
        self._server.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        self._server.connection_lost(exc)

    def pause_writing(self) -> None:
        self._server.pause_writing()

    def resume_writing(self) -> None:
        self._server.resume_writing()

    def data_received(self, data: bytes) -> None:
        self._start_deadline()
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        with contextlib.suppress(httptools.HttpParserError, httptools.HttpParserUpgrade):
            self._parser.feed_data(data)  # uvicorn meets the same, and answers.
        if (self._head_bytes or 0) > MAX_HEAD_BYTES:
            self._transport.write(_REFUSAL + _CAUSE)
            self._transport.close()
        else:
            self._server.data_received(data)

    def on_message_begin(self) -> None:
        self._start_deadline()

    def on_headers_complete(self) -> None:
        self._head_bytes = None

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._cancel_deadline()

    def _start_deadline(self) -> None:
        if self._deadline is None:
            loop = asyncio.get_running_loop()
            self._deadline = loop.call_later(REQUEST_SECONDS, self._transport.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None
