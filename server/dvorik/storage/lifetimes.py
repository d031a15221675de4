"""How long things are kept."""

import math

from msgspec import Struct

from dvorik.domain.rooms.room import Status
from dvorik.settings import WorkerSettings

DAY = 24 * 60 * 60 * 1000
FOR_GOOD = 0
IDLE_GUEST = 365 * DAY
"""For one who has neither played nor learned."""


class Lifetimes(Struct, frozen=True):
    """In milliseconds since the thing last changed, or `FOR_GOOD`."""

    waiting: int = DAY
    playing: int = FOR_GOOD
    over: int = FOR_GOOD
    guest: int = FOR_GOOD

    @classmethod
    def from_settings(cls, settings: WorkerSettings) -> "Lifetimes":
        return cls(
            waiting=math.ceil(settings.keep_waiting_days * DAY),
            playing=math.ceil(settings.keep_idle_days * DAY),
            over=math.ceil(settings.keep_finished_days * DAY),
            guest=math.ceil(settings.keep_guest_days * DAY),
        )

    def of(self, status: Status) -> int:
        if status == "playing":
            return self.playing
        return self.waiting if status == "waiting" else self.over
