"""Token buckets. They read no clock: the time, in seconds, is passed in."""

from collections import OrderedDict

from msgspec import Struct

REMEMBERED_KEYS = 20_000


class Rate(Struct, frozen=True):
    """`burst` at once, and from then on `per_minute`."""

    burst: int
    per_minute: int


class Buckets:
    """A bucket for each key, kept as one number: the moment at which it will be full again.

    Past `capacity` the key that has been quiet longest is forgotten, which fills its bucket.
    """

    __slots__ = ("_capacity", "_full_at", "_interval", "_slack")

    def __init__(self, rate: Rate, capacity: int = REMEMBERED_KEYS) -> None:
        self._interval = 60 / rate.per_minute
        # The millionth of a token keeps rounding from costing a burst its last one.
        self._slack = (rate.burst - 1 + 1e-6) * self._interval
        self._capacity = capacity
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def wait(self, key: str, now: float) -> float:
        """Seconds until the bucket holds a token; 0 if it does now."""
        return max(0.0, self._full_at.get(key, now) - now - self._slack)

    def take(self, key: str, now: float) -> bool:
        """Take a token, if there is one."""
        if self.wait(key, now):
            return False
        self._full_at[key] = max(self._full_at.pop(key, now), now) + self._interval
        if len(self._full_at) > self._capacity:
            self._full_at.popitem(last=False)
        return True
