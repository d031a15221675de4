"""What a change to a room means to its guests, wherever they are."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.rooms import talk
from dvorik.domain.rooms.events import Event, GameStarted, Moved, Reminded, SeatChanged
from dvorik.domain.rooms.leaving import guests_of
from dvorik.domain.rooms.options import DaysPerMove, Origin
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.unattended import moves_itself

Why = Literal[
    "challenge", "board", "friend_sat", "turn", "deadline", "seat_shared", "message", "changed"
]
"""`changed` is worth no notification: it only alters how the room stands in the guest's list."""


class GuestNews(Struct, frozen=True):
    guest: str
    why: Why
    step: int
    """The room's, by which news that is no longer true can be told."""
    seq: int


def news_of(before: Room | None, room: Room, events: Sequence[Event]) -> list[GuestNews]:
    if before and before.table and room.table and _all_saw_it(room, events):
        return []
    everyone = {guest.id: guest for each in (before, room) if each for guest in guests_of(each)}
    for each in (before, room):
        if each and each.second_devices:
            everyone = {
                guest_id: Guest(guest_id, "") for guest_id in each.shared_seats()
            } | everyone
    found = ((guest, _why(before, room, events, guest)) for guest in everyone.values())
    return [GuestNews(guest.id, why, room.step, room.seq) for guest, why in found if why]


def _all_saw_it(room: Room, events: Sequence[Event]) -> bool:
    """Most changes are a move in one sitting, with both players looking."""
    if len(events) != 1 or not isinstance(events[0], Moved):
        return False
    for seat in room.seats:
        if seat.seated and not seat.looking:
            return False
    return not isinstance(room.options.clock, DaysPerMove)


def _why(before: Room | None, room: Room, events: Sequence[Event], guest: Guest) -> Why | None:
    seat = room.own_or_shared_place(guest)
    if before is None:
        is_new = room.seq == 0  # And not back from the archive, or from a backup.
        if is_new and room.options.arranged_by:
            return "board"
        invited = room.options.origin is Origin.CHALLENGE and room.host != guest.id
        return None if not is_new else "challenge" if invited else "changed"
    if seat is None or before.own_or_shared_place(guest) is None:
        return "changed"
    if SeatChanged(seat, "shared") in events:
        return "seat_shared"
    if talk.has_news_for(guest, before, room):
        return "message"
    if Reminded(seat) in events:
        return "deadline"
    if room.host == guest.id and _seated_others(room, guest) > _seated_others(before, guest):
        return "friend_sat"
    moved_on = room.step != before.step or GameStarted() in events
    if moved_on and room.turn == seat and not (room.computer_plays(seat) or moves_itself(room)):
        return "turn"
    altered = room.status != before.status or room.second_devices != before.second_devices
    return "changed" if moved_on or altered else None


def _seated_others(room: Room, guest: Guest) -> int:
    return sum(
        seat.seated and seat.guest is not None and seat.guest.id != guest.id for seat in room.seats
    )
