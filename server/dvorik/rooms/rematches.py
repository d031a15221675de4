"""One game after another: rematches, and matches to a score."""

from msgspec.structs import replace

from dvorik.rooms import leaving, playing
from dvorik.rooms.refusal import not_allowed
from dvorik.rooms.room import Room
from dvorik_engines.records import Result


def match_winner(room: Room) -> int | None:
    goal = room.options.match_to
    return next((i for i, seat in enumerate(room.seats) if goal and seat.score >= goal), None)


def rematch(room: Room, seat: int, entropy: str, now: int) -> Room:
    if room.table is None or room.table.result is None:
        raise not_allowed("The game is not over yet", "Партия ещё не окончена")
    if len(room.seats) == 2 and any(map(leaving.has_left, room.seats)):
        raise not_allowed("Your opponent has left for good", "Соперник ушёл насовсем")
    if room.seats[seat].rematch:
        return room
    seats = room.seats_with(seat, replace(room.seats[seat], rematch=True, entropy=entropy))
    if not all(s.rematch or s.computer or leaving.has_left(s) for s in seats):
        return replace(room, seats=seats)
    seats = tuple(map(leaving.for_next_game, seats))
    new_match = match_winner(room) is not None
    seats = tuple(replace(s, rematch=False, score=0 if new_match else s.score) for s in seats)
    opener = _sole_winner(room.table.result)
    if room.game.rematch_swaps_seats:
        seats, opener = seats[::-1], None
    room = replace(playing.clear(room), seats=seats, number=room.number + 1)
    return playing.start(room, now, opener)


def _sole_winner(result: Result) -> int | None:
    scores = result.scores
    if scores is None or scores.count(max(scores)) > 1:
        return None
    return scores.index(max(scores))
