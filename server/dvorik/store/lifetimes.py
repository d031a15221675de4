"""How long things are kept."""

from msgspec import Struct

from dvorik.rooms.room import Status

DAY = 24 * 60 * 60 * 1000


class Lifetimes(Struct, frozen=True):
    """In milliseconds since the thing last changed."""

    waiting: int = DAY
    playing: int = 30 * DAY
    over: int = 365 * DAY
    guest: int = 365 * DAY

    def of(self, status: Status) -> int:
        if status == "playing":
            return self.playing
        return self.waiting if status == "waiting" else self.over

    @property
    def longest(self) -> int:
        """For what merely points at rooms, and so must outlive them."""
        return max(self.waiting, self.playing, self.over)
