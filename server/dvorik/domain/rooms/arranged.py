"""Rooms whose players were chosen for them: waiting for them, and a pairing's verdict."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.rooms import events, leaving, rematches
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.options import Options, Origin
from dvorik.domain.rooms.room import Room, Seat

BETWEEN_GAMES_MS = 15_000
"""In a match, the next game then starts whether or not both have asked for it."""


def open_room(
    code: str, options: Options, players: Sequence[Guest | None], seed: bytes, now: int, wait: int
) -> Room:
    """None among `players` is the computer. The others have `wait` milliseconds to sit down."""
    seats = tuple(Seat(guest, computer=guest is None) for guest in players)
    return Room(code, options, seed, created=now, host=None, seats=seats, muster=now + wait)


def concede(room: Room, absent: Collection[int], at: Moment) -> Room:
    if room.table or room.closed:
        return room
    scores = tuple(float(seat not in absent) for seat in range(len(room.seats)))
    return _with_verdict(leaving.closed(room), scores, at)


def follow(room: Room, at: Moment) -> Room:
    """What must come of an arranged room as it now stands."""
    if room.verdict is not None:
        return room
    if room.closed:
        return _with_verdict(room, (0,) * len(room.seats), at)
    is_due = room.muster is not None and at.now >= room.muster
    if room.table is None:
        if gone := [i for i, seat in enumerate(room.seats) if not (seat.guest or seat.computer)]:
            return concede(room, gone, at)
        late = [i for i, seat in enumerate(room.seats) if not (seat.seated or seat.computer)]
        return concede(room, late, at) if is_due else room
    if room.status == "playing" or room.options.origin is not Origin.TOURNAMENT:
        return room if room.muster is None else replace(room, muster=None)
    if scores := _outcome(room):
        return _with_verdict(room, scores, at)
    if is_due:
        seats = tuple(replace(seat, rematch=seat.seated) for seat in room.seats)
        return rematches.start_if_agreed(replace(room, seats=seats, muster=None), at)
    return room if room.muster else replace(room, muster=at.now + BETWEEN_GAMES_MS)


def _outcome(room: Room) -> tuple[float, ...] | None:
    """None while a match goes on. To run out of time or to stay away loses the whole of it."""
    assert room.table
    assert room.table.result
    points, reason = room.table.result.scores or (0, 0), room.table.result.reason
    if room.options.match_to and reason not in ("timeout", "abandonment"):
        stayed = tuple(float(not leaving.has_left(seat)) for seat in room.seats)
        if not all(stayed):
            return stayed
        if rematches.match_winner(room) is None:
            return None
    return tuple(min(1, each) for each in points)


def _with_verdict(room: Room, scores: tuple[float, ...], at: Moment) -> Room:
    options = room.options
    if options.origin is not Origin.TOURNAMENT or options.arranged_by is None:
        return room
    at.tell(events.Settled(room.number, options.arranged_by))
    return replace(room, verdict=scores, muster=None)
