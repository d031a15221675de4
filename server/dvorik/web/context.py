"""What every route can reach."""

import asyncio
from dataclasses import dataclass, field
from functools import cached_property
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from dvorik.settings import ServeSettings
from dvorik.store.heartbeat import Heartbeat
from dvorik.store.store import Store
from dvorik.web.hub import Hub
from dvorik.web.limits import Limits


@dataclass(frozen=True)
class Context:
    settings: ServeSettings
    store: Store
    hub: Hub
    heartbeat: Heartbeat
    opening_rooms: WeakValueDictionary[str, asyncio.Lock] = field(
        default_factory=WeakValueDictionary
    )
    """By guest id: a lock that is held while a room is made for that guest."""

    @cached_property
    def limits(self) -> Limits:
        return Limits(enabled=self.settings.rate_limits == "on")


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context
