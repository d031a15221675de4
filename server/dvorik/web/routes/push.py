"""Subscribing a browser to notifications."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.domain.notifications.push_hosts import PushHosts
from dvorik.domain.notifications.subscription import NewSubscription, Subscription
from dvorik.services import notifications
from dvorik.web.context import backend_of, context_of
from dvorik.web.identity import require_guest, token_of
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import PUSH_SETTINGS
from dvorik.web.protocol.reading import language_of, read_body
from dvorik.web.protocol.responses import done, json_response


class _Unwanted(Struct):
    endpoint: str


async def show_key(request: Request) -> Response:
    key = await notifications.server_key(backend_of(request).store)
    return json_response({"key": key.public})


async def subscribe(request: Request) -> Response:
    guest = await require_guest(request)
    charge(request, PUSH_SETTINGS, guest)
    asked = await read_body(request, NewSubscription)
    site = f"https://{request.url.hostname}"
    subscription = Subscription(
        asked.endpoint, asked.keys, asked.quiet, language=language_of(request), site=site
    )
    store, hosts = backend_of(request).store, PushHosts(context_of(request).settings.push_hosts)
    await notifications.subscribe(store, guest, token_of(request), subscription, hosts)
    return done()


async def unsubscribe(request: Request) -> Response:
    guest = await require_guest(request)
    charge(request, PUSH_SETTINGS, guest)
    asked = await read_body(request, _Unwanted)
    await notifications.unsubscribe(backend_of(request).store, guest, asked.endpoint)
    return done()


ROUTES = [
    Route("/api/push", show_key),
    Route("/api/me/push", subscribe, methods=["POST"]),
    Route("/api/me/push", unsubscribe, methods=["DELETE"]),
]
