"""The players' clocks. The computer's never runs."""

from dvorik.domain.rooms.options import DAY_MS, DaysPerMove, SecondsPerMove, TickingClock, Untimed
from dvorik.domain.rooms.room import Room, Table

LAG_ALLOWANCE_MS = 500
"""The most of a move's time that is put down to the network, whatever a client claims."""


def starting_times(room: Room) -> tuple[int, ...]:
    clock = room.options.clock
    return (clock.seconds * 1000,) * len(room.seats) if isinstance(clock, TickingClock) else ()


def running_for(room: Room) -> int | None:
    """The seat whose clock is running."""
    if not isinstance(room.options.clock, TickingClock) or (seat := room.turn) is None:
        return None
    return None if room.computer_plays(seat) else seat


def times_at(room: Room, table: Table, now: int) -> tuple[int, ...]:
    """What each seat has left."""
    seat, used = running_for(room), max(0, now - table.turn_since)
    return tuple(max(0, left - used) if i == seat else left for i, left in enumerate(table.times))


def times_after_move(
    room: Room, table: Table, move: str, spent: int | None, now: int
) -> tuple[int, ...] | None:
    """The clocks once a move is made, or None if it came too late.

    `spent` is how long the mover says that they thought; the rest was lag.
    """
    seat, clock = running_for(room), room.options.clock
    if not isinstance(clock, TickingClock):
        return table.times
    if seat is None:
        return starting_times(room) if isinstance(clock, SecondsPerMove) else table.times
    used = max(0, now - table.turn_since)
    if spent is not None:
        used -= min(max(0, used - spent), LAG_ALLOWANCE_MS)
    left = table.times[seat] - used
    if isinstance(clock, SecondsPerMove):
        return starting_times(room) if left > 0 or lapses_into_a_pass(room) else None
    if left <= 0:
        return None
    earned = 0 if move == room.game.formality else clock.increment * 1000
    return (*table.times[:seat], left + earned, *table.times[seat + 1 :])


def lapses_into_a_pass(room: Room) -> bool:
    """Where time is by the move, nobody loses for not saying that they have nothing to add."""
    if room.play is None or not isinstance(room.options.clock, SecondsPerMove | DaysPerMove):
        return False
    return room.game.passing_move(room.play.state) is not None


def times_before_move(table: Table, ply: int) -> tuple[int, ...]:
    """What each clock showed in the position from which this move was made."""
    times = list(table.times)
    for mover, before in reversed(list(zip(table.movers, table.times_before, strict=False))[ply:]):
        times[int(mover)] = before
    return tuple(times)


def flag_falls(room: Room) -> int | None:
    """When no move could any longer be on its way in time."""
    table, clock, seat = room.table, room.options.clock, room.turn
    if table is None or seat is None or isinstance(clock, Untimed) or room.computer_plays(seat):
        return None
    if isinstance(clock, DaysPerMove):
        return table.turn_since + clock.days * DAY_MS if clock.days else None
    return table.turn_since + table.times[seat] + LAG_ALLOWANCE_MS
