"""What a room needs done that no person will ask for: its timers, and its place in the list."""

from dvorik.domain.rooms.options import DaysPerMove, Origin
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.unattended import next_due


def timer_due(room: Room) -> int | None:
    """When a `Tick` will next change the room."""
    if room.muster is not None:
        return room.muster
    countdown = room.countdown
    if countdown and countdown.since is not None:
        return countdown.since + countdown.left
    due = next_due(room)
    if room.seeker_until is not None:
        return min(due[0], room.seeker_until) if due else room.seeker_until
    return due[0] if due else None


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
    if room.table is None and room.options.origin is Origin.CHALLENGE:
        return False  # Nobody else could sit, and it names a guest who has not agreed to be shown.
    if room.table is None and isinstance(room.options.clock, DaysPerMove):
        return True
    return room.people == 0 or any(seat.nodes for seat in room.seats)
