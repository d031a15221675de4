"""Who is asking."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.services.backend import Caller
from dvorik.services.sign_in import identify
from dvorik.web.context import context_of
from dvorik.web.limits.admission import caller_for, charge
from dvorik.web.limits.rates import REQUESTS, Limit
from dvorik_engines import Phrase

COOKIE = "dvorik"
COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers allow. Each visit renews it."""

_UNKNOWN = Phrase(
    en="This needs a guest: get a token from POST /api/guests",
    ru="Для этого нужен гость: получите токен через POST /api/guests",
)
_SIGNED_OUT = Phrase(en="This device was signed out", ru="Это устройство отключено от профиля")


class SignedOutError(RefusalError):
    """The token has been revoked, or its guest deleted or forgotten."""

    def __init__(self) -> None:
        super().__init__("unauthorized", _SIGNED_OUT)


def token_of(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else connection.cookies.get(COOKIE, "")


async def guest_of(connection: HTTPConnection) -> Guest | None:
    """Also charges the request to the guest. Its address has paid already, at the guard."""
    context = context_of(connection)
    guest = await identify(context.backend.store, token_of(connection))
    if guest:
        context.limits.charge(REQUESTS, guest.id, None)
    return guest


async def caller_of(connection: HTTPConnection) -> Caller:
    return caller_for(connection, await guest_of(connection))


async def require_guest(connection: HTTPConnection) -> Guest:
    guest = await guest_of(connection)
    if guest is None:
        raise missing_guest(connection)
    return guest


async def charged_guest(connection: HTTPConnection, limit: Limit) -> Guest:
    guest = await require_guest(connection)
    charge(connection, limit, guest)
    return guest


def missing_guest(connection: HTTPConnection) -> RefusalError:
    return SignedOutError() if token_of(connection) else RefusalError("unauthorized", _UNKNOWN)


def remember(connection: HTTPConnection, response: Response, token: str) -> Response:
    response.set_cookie(
        COOKIE,
        token,
        max_age=COOKIE_SECONDS,
        httponly=True,
        # Browsers drop a Secure cookie on plain HTTP, which is how a home network connects.
        secure=connection.scope["scheme"] == "https",
    )
    return response
