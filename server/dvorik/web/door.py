"""On a server that is by invitation, keeping out everyone who is not a guest."""

import hmac

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from dvorik.domain.refusal import RefusalError, forbidden
from dvorik.services.sign_in import identify
from dvorik.web.context import context_of
from dvorik.web.identity import missing_guest, token_of
from dvorik.web.protocol.responses import error_response

_WAYS_IN = ("/api/guests", "/api/devices", "/api/me", "/api/games")


def check_invitation(connection: HTTPConnection, given: str) -> None:
    wanted = context_of(connection).settings.invitation.strip()
    if wanted and not hmac.compare_digest(wanted.encode(), given.strip().encode()):
        raise forbidden(
            "This server is by invitation, and that is not its password",
            "На этот сервер входят по приглашению, и пароль у него другой",
        )


class Door:
    """A socket is turned away by its own endpoint, which can say why."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, path = HTTPConnection(scope), scope["path"]
        try:
            is_guarded = path.startswith("/api/") and path not in _WAYS_IN
            store = context_of(connection).backend.store
            if is_guarded and not await identify(store, token_of(connection)):
                raise missing_guest(connection)
        except RefusalError as refusal:
            return await error_response(connection, refusal)(scope, receive, send)
        return await self._app(scope, receive, send)
