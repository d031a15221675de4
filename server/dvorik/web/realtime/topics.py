"""What a topic is: something that a socket can subscribe to, and is sent whenever it changes."""

from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any

import msgspec

from dvorik.domain.guests import Guest
from dvorik.services.backend import Backend


class Reading:
    """One reading of a topic."""

    def __init__(self, backend: Backend, guest: Guest | None, argument: str) -> None:
        self.backend = backend
        self.argument = argument
        self.asked_after: set[str] = set()
        self.readers: Collection[str] | None = None
        """Set it to the ids of the only guests who may have this reading. Others get null."""
        self._guest = guest

    @property
    def guest(self) -> Guest:
        assert self._guest, "Only a personal topic is read for a guest"
        return self._guest

    async def online(self, guest_ids: Iterable[str]) -> set[str]:
        """Those who are connected. The topic is read again when any of them comes or goes."""
        asked = set(guest_ids)
        self.asked_after |= asked
        return await self.backend.store.presence.online(asked)


@dataclass(frozen=True)
class Topic:
    """It is read on subscribing, on `Hints.stale`, and whenever a hint may have been lost."""

    name: str
    read: Callable[[Reading], Awaitable[object]]
    personal: bool = True
    """Otherwise a node reads it once for all its subscribers, who need not be guests."""
    arguments: Collection[str] = ("",)
    """What may follow the name and a colon."""
    admit: Callable[[Backend, str, Guest | None], Awaitable[object]] | None = None
    """In place of `arguments`: it is given the argument, and raises if it is not this guest's."""
    every: float | None = None
    """Seconds after which it is read again even without a hint."""
    gist: Callable[[Any], object] = msgspec.json.encode
    """What must differ for a reading to be worth sending."""
