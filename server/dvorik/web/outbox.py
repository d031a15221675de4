"""What is waiting to be written to one socket."""

import asyncio
from collections.abc import Awaitable, Callable

MAX_REPLIES = 32


class Outbox:
    """Bounded whatever the reader does: a newer state replaces an older one, and replies stop."""

    __slots__ = ("_count", "_replies", "_state", "_waiter")

    def __init__(self) -> None:
        self._state: str | None = None
        self._count: str | None = None
        self._replies: list[str] = []
        self._waiter: asyncio.Future[None] | None = None

    @property
    def full(self) -> bool:
        return len(self._replies) >= MAX_REPLIES

    def put_state(self, frame: str) -> None:
        self._state = frame
        self._wake()

    def put_count(self, frame: str) -> None:
        self._count = frame
        self._wake()

    def put_reply(self, frame: str) -> None:
        if not self.full:
            self._replies.append(frame)
            self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def drain_into(self, send: Callable[[str], Awaitable[None]]) -> None:
        """Write until cancelled. States go first, so no reply speaks of a state not yet sent."""
        loop = asyncio.get_running_loop()
        while True:
            if self._state is not None:
                frame, self._state = self._state, None
                await send(frame)
            elif self._replies:
                await send(self._replies.pop(0))
            elif self._count is not None:
                frame, self._count = self._count, None
                await send(frame)
            else:
                self._waiter = loop.create_future()
                await self._waiter
