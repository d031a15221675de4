"""What the services work with, and on whose behalf."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias
from weakref import WeakValueDictionary

from dvorik.domain.guests import Guest
from dvorik.offload.child import Child
from dvorik.offload.fair_line import FairLine
from dvorik.offload.lanes import Lane, Lanes
from dvorik.storage.redis.work.questions import BUSY
from dvorik.storage.store import Store

QUESTIONS_IN_LINE = 1000
QUESTIONS_IN_LINE_EACH = 16

Charge: TypeAlias = Callable[[], None]
"""Uses up one of the caller's rations, or refuses. For a cost that only a service can foresee."""


@dataclass(frozen=True)
class Backend:
    store: Store
    caps_rooms: bool
    opening_rooms: WeakValueDictionary[str, asyncio.Lock] = field(
        default_factory=WeakValueDictionary
    )
    """By guest id: a lock that is held while a room is made for that guest."""
    lanes: Lanes = field(default_factory=Lanes)
    line_for_coach: FairLine = field(
        default_factory=lambda: FairLine(QUESTIONS_IN_LINE, QUESTIONS_IN_LINE_EACH, BUSY)
    )

    def now(self) -> int:
        return self.store.clock.now()


@dataclass(frozen=True)
class Caller:
    """Anyone who asks for something slow, guest or not."""

    backend: Backend
    guest: Guest | None
    share: str
    """Those with the same one get one share between them."""

    def turn_in(self, lane: Lane) -> contextlib.AbstractAsyncContextManager[Child]:
        """Wait for the lane's child process, and have it alone."""
        return self.backend.lanes.turn(lane, self.share)
