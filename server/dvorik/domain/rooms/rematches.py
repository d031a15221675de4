"""One game after another: rematches, and matches to a score."""

from msgspec.structs import replace

from dvorik.domain.refusal import not_allowed
from dvorik.domain.rooms import events, leaving, playing
from dvorik.domain.rooms.events import Moment
from dvorik.domain.rooms.room import Room, Table


def match_winner(room: Room) -> int | None:
    goal = room.options.match_to
    return next((i for i, seat in enumerate(room.seats) if goal and seat.score >= goal), None)


def rematch(room: Room, seat: int, entropy: str, at: Moment) -> Room:
    _require_over(room)
    if room.closed or room.verdict:
        raise not_allowed(
            "No more games are played in this room", "В этой комнате больше не играют"
        )
    if len(room.seats) == 2 and any(map(leaving.has_left, room.seats)):
        raise not_allowed("Your opponent has left for good", "Соперник ушёл насовсем")
    if room.seats[seat].rematch:
        return room
    asking = replace(room.seats[seat], rematch=True, declined_rematch=False, entropy=entropy)
    return start_if_agreed(replace(room, seats=room.seats_with(seat, asking)), at)


def withdraw(room: Room, seat: int) -> Room:
    if not room.seats[seat].rematch:
        return room
    return replace(room, seats=room.seats_with(seat, replace(room.seats[seat], rematch=False)))


def decline(room: Room, seat: int, at: Moment) -> Room:
    """Not now: every request is dropped."""
    _require_over(room)
    seats = room.seats_with(seat, replace(room.seats[seat], declined_rematch=True))
    seats = tuple(replace(each, rematch=False) for each in seats)
    if seats == room.seats:
        return room
    at.tell(events.RematchDeclined(seat))
    return replace(room, seats=seats)


def start_if_agreed(room: Room, at: Moment) -> Room:
    """At a larger table nobody waits for the absent: the computer stands in until they return."""
    table, play = room.table, room.play
    if (
        table is None
        or table.result is None
        or play is None
        or not any(seat.rematch for seat in room.seats)
    ):
        return room
    waits_for_all = len(room.seats) == 2 or room.options.clock.absence.grace_ms is None
    awaited = [
        s for s in room.seats if s.seated and not leaving.has_left(s) and (s.nodes or waits_for_all)
    ]
    if not room.on_one_device and not all(seat.rematch for seat in awaited):
        return room
    new_match = match_winner(room) is not None
    seats = tuple(
        replace(
            seat,
            rematch=False,
            declined_rematch=False,
            stand_in=seat.seated and not seat.nodes and not waits_for_all,
            score=0 if new_match else seat.score,
        )
        for seat in map(leaving.for_next_game, room.seats)
    )
    scores = table.result.scores
    opener = play.game.next_opener(play.state, scores) if scores else None
    if room.game.rematch_swaps_seats and not room.on_one_device:
        # On one device the score is the sides', whoever sits behind them.
        seats = seats[::-1]
    cleared = replace(playing.make_way(room, at), seats=seats)
    return playing.start(cleared, at, opener, not new_match and _has_had_match_point(table))


def _has_had_match_point(table: Table) -> bool:
    """A game that was called off does not count."""
    if table.match is None or table.result is None:
        return False
    return table.match.past_match_point or (1 in table.match.needs and bool(table.result.scores))


def _require_over(room: Room) -> None:
    if room.status != "over":
        raise not_allowed("The game is not over yet", "Партия ещё не окончена")
