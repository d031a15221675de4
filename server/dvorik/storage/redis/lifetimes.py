"""How long things are kept."""

import math

from msgspec import Struct

from dvorik.domain.rooms.room import Status
from dvorik.settings import WorkerSettings

DAY = 24 * 60 * 60 * 1000


class Lifetimes(Struct, frozen=True):
    """In milliseconds since the thing last changed."""

    waiting: int
    playing: int
    over: int
    guest: int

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

    @property
    def longest(self) -> int:
        """For what merely points at rooms, and so must outlive them."""
        return max(self.waiting, self.playing, self.over)
