"""Writing to one socket without ever waiting for it."""

from collections.abc import Callable

MAX_REPLIES = 32


class Outbox:
    """Frames go straight out while the peer keeps up. What waits when it does not is bounded: a
    newer state or count replaces an older one, and replies stop.
    """

    __slots__ = ("_count", "_paused", "_replies", "_state", "_write")

    def __init__(self, write: Callable[[bytes], None]) -> None:
        self._write = write
        self._paused = False
        self._state: bytes | None = None
        self._count: bytes | None = None
        self._replies: tuple[bytes, ...] = ()

    @property
    def full(self) -> bool:
        return len(self._replies) >= MAX_REPLIES

    def put_state(self, frame: bytes) -> None:
        if self._paused:
            self._state = frame
        else:
            self._write(frame)

    def put_count(self, frame: bytes) -> None:
        if self._paused:
            self._count = frame
        else:
            self._write(frame)

    def put_reply(self, frame: bytes) -> None:
        if not self._paused:
            self._write(frame)
        elif not self.full:
            self._replies += (frame,)

    def pause(self) -> None:
        self._paused = True

    def resume(self) -> None:
        """The state goes first, so that no reply speaks of a state not yet sent."""
        state, replies, count = self._state, self._replies, self._count
        self._paused, self._state, self._replies, self._count = False, None, (), None
        if state:
            self.put_state(state)
        for reply in replies:
            self.put_reply(reply)
        if count:
            self.put_count(count)
