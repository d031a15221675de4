"""Writing to one socket without ever waiting for it."""

from collections.abc import Callable

MAX_REPLIES = 32


class Outbox:
    """Frames go straight out while the peer keeps up. What waits when it does not is bounded."""

    def __init__(self, write: Callable[[bytes], None]) -> None:
        self._write = write
        self._paused = False
        self._latest: dict[str, bytes] = {}
        self._replies: list[bytes] = []

    @property
    def full(self) -> bool:
        return len(self._replies) >= MAX_REPLIES

    def put_latest(self, topic: str, frame: bytes) -> None:
        """For news that makes any earlier news on its topic needless."""
        if self._paused:
            self._latest[topic] = frame
        else:
            self._write(frame)

    def put_reply(self, frame: bytes) -> None:
        if not self._paused:
            self._write(frame)
        elif not self.full:
            self._replies.append(frame)

    def pause(self) -> None:
        self._paused = True

    def resume(self) -> None:
        """News goes first, so that no reply speaks of a state not yet sent."""
        latest, replies = self._latest, self._replies
        self._paused, self._latest, self._replies = False, {}, []
        for topic, frame in latest.items():
            self.put_latest(topic, frame)
        for reply in replies:
            self.put_reply(reply)
