"""Endings that no game brings about: a guest who goes for good, and a room that is closed."""

import contextlib
from collections.abc import Collection

from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import playing, talk
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.options import Origin
from dvorik.domain.rooms.room import Room, Seat
from dvorik_engines.formats.records import Result

NOBODY = Guest(id="", name="—")


def forget(room: Room, guest: Guest, at: Moment) -> Room:
    """A game in progress is resigned, and a seat in a waiting room is freed."""
    if room.second_device(guest):
        room = without_second_devices(room, {guest.id})
    index = room.place_of(guest)
    if index is None:
        return room
    if room.table is None and room.options.origin in (Origin.CHALLENGE, Origin.ONE_DEVICE):
        return closed(room)
    if room.table is None:
        return replace(anonymised(room, guest), seats=room.seats_with(index, Seat()))
    with contextlib.suppress(RefusalError):  # The game is over, or it is for this seat.
        room = playing.forfeit(room, index, "resignation", at)
    # Whoever asked for a rematch did so in other company, and must be able to ask again.
    seats = tuple(replace(seat, rematch=False) for seat in room.seats)
    return anonymised(replace(room, seats=seats), guest)


def anonymised(room: Room, guest: Guest) -> Room:
    """The others keep their game, with no sign of who it was played against."""
    index = room.place_of(guest)
    if index is None:
        return talk.without_leavers(room)
    seat = Seat(NOBODY, seated=True, score=room.seats[index].score)
    host = None if room.host == guest.id else room.host
    others = tuple(device for device in room.second_devices if device.owner != guest.id)
    room = replace(room, second_devices=others)
    # On one device they have another seat too.
    return anonymised(replace(room, seats=room.seats_with(index, seat), host=host), guest)


def without_second_devices(room: Room, guest_ids: Collection[str]) -> Room:
    """Their requests go. Of one who was let in a nameless trace stays, for the seat's owner."""
    devices = tuple(
        replace(device, guest="") if device.guest in guest_ids else device
        for device in room.second_devices
        if not (device.is_request and device.guest in guest_ids)
    )
    return replace(room, second_devices=devices)


def closed(room: Room) -> Room:
    """A waiting room whose game will never be played."""
    empty = (Seat(),) * len(room.seats)
    return replace(
        room, closed=True, host=None, seats=empty, countdown=None, knockers=(), muster=None
    )


def call_off(room: Room, at: Moment) -> Room:
    """It leaves the public list too, along with any game that it has finished."""
    if room.closed:
        return room
    room = replace(room, options=replace(room.options, public=False))
    if room.table is None:
        return closed(room)
    if room.status == "playing":
        room = playing.finish(room, room.table, Result(None, "aborted"), at)
    seats = tuple(replace(seat, rematch=False) for seat in room.seats)
    return replace(room, closed=True, seats=seats, knockers=(), muster=None)


def renamed(room: Room, guest: Guest) -> Room:
    seats = tuple(
        replace(seat, guest=guest) if seat.guest and seat.guest.id == guest.id else seat
        for seat in room.seats
    )
    return room if seats == room.seats else replace(room, seats=seats)


def guests_of(room: Room) -> list[Guest]:
    """Those who have a place in the room, and have not left for good."""
    return list({s.guest.id: s.guest for s in room.seats if s.guest and not has_left(s)}.values())


def named_in(room: Room) -> list[Guest]:
    """Those who have a place, and those who share one or have asked to."""
    devices = [Guest(device.guest, "") for device in room.second_devices if device.guest]
    return [*guests_of(room), *devices]


def has_left(seat: Seat) -> bool:
    return seat.guest == NOBODY


def for_next_game(seat: Seat) -> Seat:
    """The computer succeeds one who has left, since nobody else could ever play that seat."""
    return Seat(computer=True, score=seat.score) if has_left(seat) else seat
