"""A rated room: what its result is worth, and showing what it did to the ratings."""

from msgspec.structs import replace

from dvorik.domain.ratings.glicko import Rating
from dvorik.domain.rooms.commands import Counted
from dvorik.domain.rooms.events import Moment, Rated
from dvorik.domain.rooms.options import Options
from dvorik.domain.rooms.room import Room
from dvorik_engines.core.rating_pools import RatingPool
from dvorik_engines.registry import game_named

COMPUTER_DEVIATION = 50


def pool_of(options: Options) -> RatingPool:
    """The rating that a rated room is played for."""
    pool = game_named(options.game).rating_pool(options.variants)
    assert pool, "no rated room is opened under rules that have no rating"
    return pool


def level_rating(options: Options) -> int:
    return pool_of(options).rating_of_level[options.level]


def computer_rating(room: Room) -> Rating:
    return Rating(level_rating(room.options), COMPUTER_DEVIATION)


def rating_name(room: Room) -> str:
    """What a counted result is kept under. Format 1 had no ids for games, and used this."""
    return f"{room.code}:{room.number}:{room.created}"


def rated_scores(room: Room) -> tuple[float, float] | None:
    """A win, draw or loss for each seat, if this game counts. A mars is a win like any other."""
    result = room.table.result if room.table else None
    if not room.rated or result is None or result.scores is None:
        return None
    first, second = result.scores
    return (0.5, 0.5) if first == second else (float(first > second), float(second > first))


def show_ratings(room: Room, counted: Counted, at: Moment) -> Room:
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
    if table != room.table:
        at.tell(Rated())
    return replace(room, seats=seats, table=table)
