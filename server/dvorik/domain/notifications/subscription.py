"""A browser that has asked for notifications, and the hours in which it wants none."""

import hashlib
from datetime import UTC, datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct

from dvorik_engines import Language

_TIME_TO_MOVE_MS = 3_600_000

_Hour = Annotated[int, Meta(ge=0, le=23)]


class QuietHours(Struct, frozen=True):
    """From the start of one hour to the start of another, on the guest's own clock."""

    start: _Hour
    end: _Hour
    time_zone: Annotated[str, Meta(max_length=64, pattern=r"^[A-Za-z][\w/+-]*\Z")]

    def __post_init__(self) -> None:
        try:
            ZoneInfo(self.time_zone)
        except (KeyError, ValueError, OSError) as error:
            raise ValueError(f"{self.time_zone} is not a time zone") from error

    def left_ms(self, wall_time: int) -> int:
        """0 outside them."""
        now = datetime.fromtimestamp(wall_time / 1000, ZoneInfo(self.time_zone))
        if (now.hour - self.start) % 24 >= (self.end - self.start) % 24:
            return 0
        end = now.replace(hour=self.end, minute=0, second=0, microsecond=0)
        if now.hour > self.end:
            end += timedelta(days=1)
        return round(end.astimezone(UTC).timestamp() * 1000) - wall_time

    def last_call(self, deadline: int) -> int | None:
        """When to remind of a deadline that they would hide: shortly before they begin."""
        last_useful = deadline - _TIME_TO_MOVE_MS
        if not self.left_ms(last_useful):
            return None
        then = datetime.fromtimestamp(last_useful / 1000, ZoneInfo(self.time_zone))
        start = then.replace(hour=self.start, minute=0, second=0, microsecond=0)
        if then.hour < self.start:
            start -= timedelta(days=1)
        return round(start.timestamp() * 1000) - _TIME_TO_MOVE_MS


class PushKeys(Struct, frozen=True):
    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?\Z")]
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?\Z")]


class NewSubscription(Struct, frozen=True):
    """What a browser's `PushSubscription.toJSON()` gives, and our own additions."""

    endpoint: Annotated[str, Meta(max_length=2048)]
    keys: PushKeys
    quiet: QuietHours | None = None


class Subscription(NewSubscription, frozen=True, kw_only=True):
    language: Language
    site: str
    """The address at which it was made, by which a push service can tell who is sending."""


def subscription_id(endpoint: str) -> str:
    return hashlib.sha256(endpoint.encode()).hexdigest()[:32]
