"""What happens on a person's turn without them: arranged and forced moves, reminders and flags."""

from typing import Literal

from msgspec.structs import replace

from dvorik.domain.refusal import not_allowed
from dvorik.domain.rooms import ahead, clocks, events, pauses, playing
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.options import DaysPerMove
from dvorik.domain.rooms.room import Room, Table, Wishes

PASS_AFTER_MS = 15_000
"""From the last change to the table, for all who may add to it at once."""
LEAST_TURN_MS = 3000
"""What is left to one whose turn comes late, after others have used that time up."""
HUMAN_PAUSE_MS = (800, 2500)
"""In company a prompt or regular "I have nothing" would be told from a decision."""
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
    if play.game.passing_move(play.state) is None:
        return None
    return max(table.changed_at + PASS_AFTER_MS, table.turn_since + LEAST_TURN_MS)


def arranged_move(room: Room) -> tuple[int, str] | None:
    """When, and what, to play for a person who has chosen ahead or asked to be passed for."""
    table, play = room.table, room.play
    if table is None or table.round is None or play is None or (seat := room.turn) is None:
        return None
    if room.computer_plays(seat):
        return None
    if chosen := ahead.chosen(room, seat):
        return table.turn_since, chosen[0]
    if seat in table.passing and (passing := _passing(room)):
        return table.turn_since, passing
    if not (room.seats[seat].wishes.auto_pass and play.game.has_nothing_to_play(play.state)):
        return None
    when = max(table.turn_since, table.changed_at + _pause_with_nothing(room, table, seat))
    flag = clocks.flag_falls(room)
    is_short_of_time = flag is not None and flag - when < LEAST_TURN_MS
    return table.turn_since if is_short_of_time else when, play.legal[0]


def _pause_with_nothing(room: Room, table: Table, seat: int) -> int:
    if room.people > 1:
        least, most = HUMAN_PAUSE_MS
        lot = int.from_bytes(room.secret(f"pause {seat} {table.changed_at}")[:4])
        return least + lot % (most - least)
    # Nothing is lost by a pass, but one who is about to take wants to see what beat them.
    return 0 if _passing(room) else sum(pauses.PAUSES[pauses.pace_of(room)]) // 2


def next_due(room: Room) -> Due | None:
    if arranged := arranged_move(room):
        return arranged[0], "move"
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
    # With hidden cards, moving at once would tell the others that there was no choice.
    if play.game.hides_cards or not play.game.has_chance or len(play.legal) > 1:
        return None
    return table.turn_since + (FORCED_TURN_IF_HERE_MS if room.seats[seat].nodes else FORCED_TURN_MS)


def moves_itself(room: Room) -> bool:
    """Whether this turn needs nothing of its player."""
    if arranged_move(room):
        return True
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
            arranged = arranged_move(room)
            move = arranged[1] if arranged else _passing(room) or play.legal[0]
            return playing.play_move(room, seat, move, None, at)
        case "remind":
            at.tell(events.Reminded(seat))
            return replace(room, table=replace(table, reminded_at=room.step))
        case "flag":
            return playing.forfeit(room, seat, "timeout", at)


def prefer(room: Room, seat: int, wishes: Wishes) -> Room:
    if wishes == room.seats[seat].wishes:
        return room
    return replace(room, seats=room.seats_with(seat, replace(room.seats[seat], wishes=wishes)))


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
