"""How long things are kept."""

import math

from msgspec import Struct

from dvorik.domain.rooms.options import DaysPerMove
from dvorik.domain.rooms.room import Room
from dvorik.settings import WorkerSettings

DAY = 24 * 60 * 60 * 1000
FOR_GOOD = 0
ACROSS_DAYS = 31 * DAY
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

    def of(self, room: Room) -> int:
        """A game across days is not cut short by a lifetime that is meant for one sitting."""
        if room.status == "over":
            return self.over
        lifetime = self.playing if room.table else self.waiting
        across_days = isinstance(room.options.clock, DaysPerMove) and not room.closed
        return max(lifetime, ACROSS_DAYS) if lifetime and across_days else lifetime
