"""What every route can reach."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from dvorik.settings import ServeSettings
from dvorik.store.heartbeat import Heartbeat
from dvorik.store.store import Store
from dvorik.web.hub import Hub


@dataclass(frozen=True)
class Context:
    settings: ServeSettings
    store: Store
    hub: Hub
    heartbeat: Heartbeat


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context
