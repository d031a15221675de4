"""Where a guest stands in one game, and what a rated result does to that."""

from msgspec import Struct
from msgspec.structs import replace

from dvorik.rooms import glicko
from dvorik.rooms.commands import Counted
from dvorik.rooms.glicko import Rating
from dvorik.rooms.room import Room

PERIOD_MS = 5 * 24 * 60 * 60 * 1000
"""Each game is a rating period of its own, and so is this long without one."""
SETTLED_DEVIATION = 110
COMPUTER_DEVIATION = 50


class Standing(Struct, frozen=True):
    rating: Rating = Rating()
    games: int = 0
    at: int = 0
    """When it last changed, in milliseconds since 1970."""

    def as_of(self, now: int) -> Rating:
        return glicko.rested(self.rating, max(0, now - self.at) / PERIOD_MS)

    def is_settled(self, now: int) -> bool:
        return self.as_of(now).deviation <= SETTLED_DEVIATION

    def after(self, opponent: Rating, score: float, now: int) -> "Standing":
        return Standing(glicko.rated(self.as_of(now), [(opponent, score)]), self.games + 1, now)


class RatedGame(Struct, frozen=True):
    """One result as it was counted for one guest."""

    game: str
    before: Standing
    after: Standing

    @property
    def change(self) -> int:
        return round(self.after.rating.rating) - round(self.before.rating.rating)


def computer_rating(room: Room) -> Rating:
    return Rating(room.game.rating_of_level[room.options.level], COMPUTER_DEVIATION)


def rated_scores(room: Room) -> tuple[float, float] | None:
    """A win, draw or loss for each seat, if this game counts. A mars is a win like any other."""
    result = room.table.result if room.table else None
    if not room.rated or result is None or result.scores is None:
        return None
    first, second = result.scores
    return (0.5, 0.5) if first == second else (float(first > second), float(second > first))


def show_ratings(room: Room, counted: Counted) -> Room:
    """A rematch may have begun, and then only the new ratings are of interest."""
    news = [counted.guests.get(seat.guest.id) if seat.guest else None for seat in room.seats]
    seats = tuple(
        replace(s, rating=n[0]) if n else s for s, n in zip(room.seats, news, strict=True)
    )
    table = room.table
    if table and room.number == counted.number:
        table = replace(table, rating_changes=tuple(n[1] if n else 0 for n in news))
    if (seats, table) == (room.seats, room.table):
        return room
    return replace(room, seats=seats, table=table)
