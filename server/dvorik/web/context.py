"""What every route can reach."""

import asyncio
from dataclasses import dataclass, field
from functools import cached_property
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from dvorik.settings import ServeSettings
from dvorik.store.heartbeat import Heartbeat
from dvorik.store.questions import BUSY
from dvorik.store.store import Store
from dvorik.web.fair_line import FairLine
from dvorik.web.hub import Hub
from dvorik.web.lanes import Lanes
from dvorik.web.limits import QUESTIONS_IN_LINE, QUESTIONS_IN_LINE_EACH, Limits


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
    lanes: Lanes = field(default_factory=Lanes)
    line_for_coach: FairLine = field(
        default_factory=lambda: FairLine(QUESTIONS_IN_LINE, QUESTIONS_IN_LINE_EACH, BUSY)
    )

    @cached_property
    def limits(self) -> Limits:
        return Limits(enabled=self.settings.rate_limits == "on")


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context
