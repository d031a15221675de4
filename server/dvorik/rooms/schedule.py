"""When a room next needs something done that no person will ask for."""

from dvorik.rooms.clocks import flag_falls
from dvorik.rooms.playing import passes_at
from dvorik.rooms.room import Room


def timer_due(room: Room) -> int | None:
    """When a `Tick` will next change the room."""
    countdown = room.countdown
    if countdown and countdown.since is not None:
        return countdown.since + countdown.left
    if room.options.clock is None and len(room.seats) == 2:
        return None
    flag, passes = flag_falls(room), passes_at(room)
    return min(flag, passes) if flag and passes else flag or passes


def computer_due(room: Room) -> int | None:
    """Since when the room has been waiting for the computer's move."""
    seat = room.turn
    if room.table is None or seat is None or not room.computer_plays(seat):
        return None
    return room.table.turn_since
