"""One game after another: rematches, and matches to a score."""

from msgspec.structs import replace

from dvorik.rooms import playing
from dvorik.rooms.refusal import not_allowed
from dvorik.rooms.room import Room
from dvorik_engines.records import Result


def match_winner(room: Room) -> int | None:
    goal = room.options.match_to
    return next((i for i, seat in enumerate(room.seats) if goal and seat.score >= goal), None)


def rematch(room: Room, seat: int, entropy: str, now: int) -> Room:
    if room.table is None or room.table.result is None:
        raise not_allowed("The game is not over yet", "Партия ещё не окончена")
    if room.seats[seat].rematch:
        return room
    seats = room.seats_with(seat, replace(room.seats[seat], rematch=True, entropy=entropy))
    if not all(s.rematch or s.computer for s in seats):
        return replace(room, seats=seats)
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
