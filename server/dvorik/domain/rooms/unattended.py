"""What happens on a person's turn without them: passes, forced turns, reminders and flags."""

from typing import Literal

from msgspec.structs import replace

from dvorik.domain.refusal import not_allowed
from dvorik.domain.rooms import clocks, events, playing
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.options import DaysPerMove
from dvorik.domain.rooms.room import Room

PASS_AFTER_MS = 15_000
FORCED_TURN_MS = 1500
"""Long enough for the opponent, who may be watching, to see the roll."""
FORCED_TURN_IF_HERE_MS = 30_000
"""One who is at the table makes the turn as in any other game, unless they let it lie."""

Due = tuple[int, Literal["move", "remind", "flag"]]


def passes_at(room: Room) -> int | None:
    """When a person who may merely let their chance go by, with several waiting, is taken to."""
    table, play = room.table, room.play
    if len(room.seats) == 2 or (seat := room.turn) is None or table is None or play is None:
        return None
    if room.people == 1 or room.computer_plays(seat) or isinstance(room.options.clock, DaysPerMove):
        return None
    return None if play.game.passing_move(play.state) is None else table.turn_since + PASS_AFTER_MS


def next_due(room: Room) -> Due | None:
    table, clock, flag = room.table, room.options.clock, clocks.flag_falls(room)
    if table is None or not isinstance(clock, DaysPerMove):
        passes = passes_at(room)
        if passes and (flag is None or passes < flag):
            return passes, "move"
    elif (moves := _moves_itself_at(room)) is not None:
        return moves, "move"
    elif flag and table.reminded_at != room.step:
        return flag - clock.reminder_ms, "remind"
    return (flag, "move" if clocks.lapses_into_a_pass(room) else "flag") if flag else None


def _moves_itself_at(room: Room) -> int | None:
    """Across days, a turn that needs no thought must not cost a day."""
    table, play, seat = room.table, room.play, room.turn
    if table is None or play is None or seat is None or room.computer_plays(seat):
        return None
    if seat in table.passing and _passing(room):
        return table.turn_since
    # With hidden cards, moving at once would tell the others that there was no choice.
    if play.game.hides_cards or not play.game.has_chance or len(play.legal) > 1:
        return None
    return table.turn_since + (FORCED_TURN_IF_HERE_MS if room.seats[seat].nodes else FORCED_TURN_MS)


def moves_itself(room: Room) -> bool:
    """Whether this turn needs nothing of its player."""
    return isinstance(room.options.clock, DaysPerMove) and _moves_itself_at(room) is not None


def _passing(room: Room) -> str | None:
    play = room.play
    move = play.game.passing_move(play.state) if play else None
    return None if move is None else room.game.format_move(move)


def tick(room: Room, at: Moment) -> Room:
    table, play, seat = room.table, room.play, room.turn
    if table is None or play is None or seat is None:
        return room
    if (due := next_due(room)) is None or at.now < due[0]:
        return room
    match due[1]:
        case "move":
            return playing.play_move(room, seat, _passing(room) or play.legal[0], None, at)
        case "remind":
            at.tell(events.Reminded(seat))
            return replace(room, table=replace(table, reminded_at=room.step))
        case "flag":
            return playing.forfeit(room, seat, "timeout", at)


def may_pass_round(room: Room, seat: int) -> bool:
    table, play = room.table, room.play
    if table is None or play is None or table.result or seat in table.forfeits:
        return False
    return isinstance(room.options.clock, DaysPerMove) and play.game.may_add(play.state, seat)


def pass_round(room: Room, seat: int, on: bool) -> Room:
    """Say in advance, or unsay, that this seat has nothing more to add in this round."""
    table, _ = playing.in_progress(room)
    if not may_pass_round(room, seat):
        raise not_allowed("You have no round to pass in", "Сейчас вам нечего пропускать")
    passing = tuple(sorted({*table.passing, seat} if on else {*table.passing} - {seat}))
    return (
        room if passing == table.passing else replace(room, table=replace(table, passing=passing))
    )
