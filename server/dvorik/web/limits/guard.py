"""What every request passes before it reaches a route, and every response on its way out."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dvorik.domain.refusal import RefusalError
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import REQUESTS
from dvorik.web.protocol.responses import error_response, failure_response
from dvorik_engines import Phrase
from dvorik_engines.errors import quoted

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_NO_SNIFFING = [(b"x-content-type-options", b"nosniff")]
_HEADERS = [
    *_NO_SNIFFING,
    (b"content-security-policy", _POLICY.encode()),
    (b"x-frame-options", b"DENY"),
    # Not `no-referrer`, under which a browser may send our own pages' Origin as `null`.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
]
_HEADERS_OVER_TLS = [
    *_HEADERS,
    (b"strict-transport-security", b"max-age=31536000"),
    (b"cross-origin-opener-policy", b"same-origin"),  # On plain HTTP, browsers only complain of it.
]
_RESPONSE_STARTS = ("http.response.start", "websocket.http.response.start")
_READ_ONLY = ("GET", "HEAD", "OPTIONS")
_HOST = re.compile(r"(?:[\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(?::[0-9]{1,5})?", re.ASCII)

_BAD_HOST = Phrase(
    en="The Host header is not a host name or address",
    ru="В заголовке Host должно быть имя или адрес сервера",
)
_FOREIGN = Phrase(
    en="Pages from the origin {origin} may not play on this server",
    ru="Страницам с сайта {origin} нельзя играть на этом сервере",
)

Headers = Iterable[tuple[bytes, bytes]]

log = logging.getLogger(__name__)


def read_origins(setting: str) -> list[str]:
    return [origin.rstrip("/").lower() for origin in setting.replace(",", " ").split()]


class Guard:
    def __init__(self, app: ASGIApp, origins: list[str]) -> None:
        self._app = app
        self._origins = origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, started = HTTPConnection(scope), False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] in _RESPONSE_STARTS:
                started = True
                headers = message.get("headers", ())
                message["headers"] = [*headers, *_guarding_headers(connection, headers)]
            await send(message)

        try:
            self._admit(connection)
        except RefusalError as refusal:
            return await error_response(connection, refusal)(scope, receive, send_with_headers)
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)
        try:
            await self._app(scope, receive, send_with_headers)
        except Exception:
            if started:
                raise
            log.exception("A request failed")
            await failure_response(connection)(scope, receive, send_with_headers)

    def _admit(self, connection: HTTPConnection) -> None:
        # Pages and their files are served from memory, and one visit asks for dozens of them.
        if connection.scope["path"].startswith("/api/"):
            charge(connection, REQUESTS)
        host, origin = connection.headers.get("host"), connection.headers.get("origin")
        if host is not None and not _is_host(host):
            raise RefusalError("bad_request", _BAD_HOST)
        if origin is None or connection.scope.get("method") in _READ_ONLY:
            return
        if origin.lower() not in (*self._origins, *_own_origins(connection)):
            raise RefusalError("forbidden", _FOREIGN.fill(origin=quoted(origin)))


def _guarding_headers(connection: HTTPConnection, headers: Headers) -> Headers:
    """A page's policy governs its scripts and styles, so those hundred files go without one."""
    if dict(headers).get(b"content-type", b"").startswith((b"text/javascript", b"text/css")):
        return _NO_SNIFFING
    return _HEADERS_OVER_TLS if _is_secure(connection) else _HEADERS


def _is_secure(connection: HTTPConnection) -> bool:
    return connection.scope["scheme"] in ("https", "wss")


def _is_host(host: str) -> bool:
    try:
        return bool(_HOST.fullmatch(host)) and urlsplit(f"//{host}").port != 0
    except ValueError:
        return False


def _own_origins(connection: HTTPConnection) -> tuple[str, ...]:
    """What looks like plain HTTP may have come through a proxy that ended the TLS."""
    host = connection.headers.get("host", "").lower()
    secure, plain = f"https://{host.removesuffix(':443')}", f"http://{host.removesuffix(':80')}"
    return (secure,) if _is_secure(connection) else (secure, plain)
