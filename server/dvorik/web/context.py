"""What every route can reach."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from dvorik.services.backend import Backend
from dvorik.settings import ServeSettings
from dvorik.storage.redis.connection.heartbeat import Heartbeat
from dvorik.web.limits.rates import Limits
from dvorik.web.realtime.hub import Hub


@dataclass(frozen=True)
class Context:
    settings: ServeSettings
    backend: Backend
    limits: Limits
    hub: Hub
    heartbeat: Heartbeat


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


def backend_of(connection: HTTPConnection) -> Backend:
    return context_of(connection).backend
