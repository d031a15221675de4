"""What a room needs done that no person will ask for: its timers, and its place in the list."""

from dvorik.domain.rooms.clocks import flag_falls
from dvorik.domain.rooms.playing import passes_at
from dvorik.domain.rooms.room import Room


def timer_due(room: Room) -> int | None:
    """When a `Tick` will next change the room."""
    countdown = room.countdown
    if countdown and countdown.since is not None:
        return countdown.since + countdown.left
    flag, passes = flag_falls(room), passes_at(room)
    return min(flag, passes) if flag and passes else flag or passes


def computer_due(room: Room) -> int | None:
    """Since when the room has been waiting for the computer's move."""
    seat = room.turn
    if room.table is None or seat is None or not room.computer_plays(seat):
        return None
    return room.table.turn_since


def is_listed(room: Room) -> bool:
    """Whether the public list offers it: an open game that its people have not left."""
    if not room.options.public or room.closed or room.status == "over":
        return False
    return room.people == 0 or any(seat.nodes for seat in room.seats)
