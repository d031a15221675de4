"""Everyone who has one room open on this node."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.events import Event
from dvorik.domain.rooms.room import Room
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.rooms.live import CachedRoom
from dvorik.storage.redis.rooms.talk import LiveTalk
from dvorik.web.protocol.messages import Spectators, frame
from dvorik.web.protocol.state import State, addressed, next_state, state_for, state_for_guest
from dvorik.web.realtime.outbox import Outbox
from dvorik.web.realtime.talk_feed import TalkFeed

SPECTATORS_AT_ONCE = 25
PAUSE_BETWEEN_BATCHES = 0.004


@dataclass(eq=False, slots=True)
class Viewer:
    """One socket."""

    guest: Guest | None
    outbox: Outbox
    welcomed: bool = False
    """Until then it hears nothing: its first state must be one that Redis has confirmed."""
    hidden: bool = False


class Audience:
    """Turns each change of the room into one frame for each seat and one for all spectators."""

    def __init__(
        self,
        cached: CachedRoom,
        clock: ServiceClock,
        talk: LiveTalk,
        on_stale: Callable[["Audience"], None],
    ) -> None:
        self.cached = cached
        self.guests: dict[str, Guest] = {}
        self.viewers: dict[str | None, list[Viewer]] = {}
        """By guest id; None holds those who are not guests."""
        self.spectators = 0
        """On all nodes together."""
        self._clock = clock
        self._on_stale = on_stale
        self._shared: State | None = None
        self._told = cached.room
        self._second_devices: dict[str, int] = {}
        self._spreading: asyncio.Task[None] | None = None
        self._talk = TalkFeed(cached, talk, self.viewers)
        cached.listener = self

    def add(self, viewer: Viewer) -> None:
        if viewer.guest:
            self.guests[viewer.guest.id] = viewer.guest
        self.viewers.setdefault(viewer.guest.id if viewer.guest else None, []).append(viewer)

    def remove(self, viewer: Viewer) -> None:
        guest_id = viewer.guest.id if viewer.guest else None
        self.viewers[guest_id].remove(viewer)
        if not self.viewers[guest_id]:
            del self.viewers[guest_id]
            self.guests.pop(guest_id or "", None)

    def show(self, viewer: Viewer) -> None:
        """Send one viewer the room as it stands."""
        if room := self.cached.room:
            if self.spectators and not viewer.welcomed:
                viewer.outbox.put_latest("spectators", frame(Spectators(self.spectators)))
            viewer.welcomed = True
            viewer.outbox.put_latest("state", self._frame(room, viewer.guest))
            self._talk.refresh()

    def changed(self, room: Room, events: tuple[Event, ...]) -> None:
        now, before, self._told = self._clock.now(), self._told, room
        if before and room.differs_only_in_secret(before):
            self._tell_secrets(before, room, now)
            return
        self._shared = state = next_state(self._shared, room, events, now)
        players = 0
        for index, seat in enumerate(room.seats):
            if room.on_one_device and index != room.seat_of(seat.guest):
                continue
            if seat.seated and seat.guest and (viewers := self.viewers.get(seat.guest.id)):
                _deliver("state", frame(addressed(state, room, index)), viewers)
                players += 1
        self._talk.changed(room)
        if room.second_devices or self._second_devices:
            players += self._serve_second_devices(room)
        if len(self.viewers) > players and self._spreading is None:
            self._spreading = asyncio.create_task(self._spread())

    def _tell_secrets(self, before: Room, room: Room, now: int) -> None:
        """Only to those whose own state has changed: even a repeated frame would say something."""
        for guest in self.guests.values():
            seat = room.seat_of(guest)
            if seat is not None and state_for(before, seat, now) != state_for(room, seat, now):
                _deliver("state", self._frame(room, guest), self.viewers[guest.id])

    def _serve_second_devices(self, room: Room) -> int:
        """Returns how many are here."""
        here = {guest: seat for guest, seat in room.shared_seats().items() if guest in self.guests}
        if here != self._second_devices:
            self._second_devices = here
            self.may_be_stale()  # Who is at a seat has changed, though no socket has.
        for guest_id in here:
            _deliver("state", self._frame(room, self.guests[guest_id]), self.viewers[guest_id])
        return len(here)

    def spectators_here(self) -> int:
        """A guest counts once, however many tabs they have."""
        room = self.cached.room
        seated = (
            {*room.shared_seats(), *(s.guest.id for s in room.seats if s.guest)} if room else set()
        )
        players = len(seated & self.guests.keys())
        return len(self.guests) - players + len(self.viewers.get(None, ()))

    def hidden_guests(self) -> frozenset[str]:
        return frozenset(g for g in self.guests if all(v.hidden for v in self.viewers[g]))

    def counted(self, spectators: int) -> None:
        if spectators != self.spectators:
            self.spectators, text = spectators, frame(Spectators(spectators))
            for viewers in self.viewers.values():
                _deliver("spectators", text, viewers)

    def may_be_stale(self) -> None:
        self._on_stale(self)

    async def _spread(self) -> None:
        """Serve spectators after players and a batch at a time, each batch the newest state."""
        shown: Room | None = None
        try:
            while (newest := self.cached.room) and newest is not shown:
                if shown and newest.differs_only_in_secret(shown):
                    break
                shown = framed = newest
                text = self._frame(framed, None)
                waiting = [viewer for viewers in self.viewers.values() for viewer in viewers]
                for start in range(0, len(waiting), SPECTATORS_AT_ONCE):
                    if start:
                        await asyncio.sleep(PAUSE_BETWEEN_BATCHES)
                    if (newest := self.cached.room) and newest is not framed:
                        framed, text = newest, self._frame(newest, None)
                    batch = waiting[start : start + SPECTATORS_AT_ONCE]
                    _deliver("state", text, [v for v in batch if framed.seat_of(v.guest) is None])
        finally:
            self._spreading = None

    def _frame(self, room: Room, guest: Guest | None) -> bytes:
        stored = self.cached.stored
        events = stored.events if stored and stored.room is room else ()
        return frame(state_for_guest(room, guest, self._clock.now(), events))


def _deliver(topic: str, text: bytes, viewers: list[Viewer]) -> None:
    for viewer in viewers:
        if viewer.welcomed:
            viewer.outbox.put_latest(topic, text)
