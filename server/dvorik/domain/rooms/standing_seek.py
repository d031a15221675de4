"""A seek that still stands while its owner plays the computer."""

from msgspec.structs import replace

from dvorik.domain.rooms import playing
from dvorik.domain.rooms.commands import Seeking
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.options import DaysPerMove
from dvorik.domain.rooms.room import Room

RATED_SET_ASIDE = DaysPerMove(7)
"""It is not called off, or a second guest could rescue anyone from a lost rated game."""


def stands(room: Room) -> bool:
    """Whether its player is there to be told of a stranger, and has no other person to play."""
    return room.options.seeking and room.people == 1 and any(seat.nodes for seat in room.seats)


def obey(room: Room, command: Seeking, at: Moment) -> Room:
    match command.what:
        case "came" if stands(room) and room.seeker_until != command.until:
            return replace(room, seeker_until=command.until)
        case "left" if room.seeker_until == command.until:
            return replace(room, seeker_until=None)
        case "met" if room.options.seeking:
            room = replace(room, options=replace(room.options, seeking=False), seeker_until=None)
            return _set_aside(room, at)
    return room


def lapse(room: Room, now: int) -> Room:
    gone = room.seeker_until is not None and now >= room.seeker_until
    return replace(room, seeker_until=None) if gone else room


def _set_aside(room: Room, at: Moment) -> Room:
    """Stop the clock of a game whose player has gone to meet a person, so that it is not lost."""
    table = room.table
    if table is None or table.result or room.people != 1:
        return room
    seat = next(index for index, each in enumerate(room.seats) if each.seated)
    if playing.forfeit_calls_off(room, table, seat):
        return playing.forfeit(room, seat, "resignation", at)
    clock = RATED_SET_ASIDE if room.options.rated else DaysPerMove(None)
    table = replace(table, times=(), times_before=(), turn_since=at.now)
    return replace(room, options=replace(room.options, clock=clock), table=table)
