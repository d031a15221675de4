"""Moving a finished game to the archive, and rating it. Doing so twice changes nothing."""

import contextlib

from sqlalchemy import Connection

from dvorik.domain.ratings import ranking
from dvorik.domain.ratings.glicko import Rating
from dvorik.domain.ratings.standing import RatedGame, Standing
from dvorik.domain.refusal import NoSuchRoomError
from dvorik.domain.rooms.commands import Counted
from dvorik.domain.rooms.leaving import guests_of
from dvorik.domain.rooms.options import Origin
from dvorik.domain.rooms.rated import computer_rating, pool_of, rated_scores, rating_name
from dvorik.domain.rooms.room import Room
from dvorik.services import people, talk, topics
from dvorik.services.club_news import tell_clubs_of
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import games, ratings
from dvorik.storage.store import Store


async def file_game(store: Store, code: str, number: int) -> None:
    room = await store.finished.game(code, number)
    if room is None:
        return
    if news := await store.archive.write(file_and_rate, room, wall_time()):
        with contextlib.suppress(NoSuchRoomError):
            await store.rooms.send(code, Counted(number, news))
    await talk.file(store, room, await talk.in_redis(store, room))
    if len(company := guests_of(room)) > 1:
        await people.refresh(store, *(guest.id for guest in company))
        await tell_clubs_of(store, company[0].id, topics.CLUB)


def file_and_rate(connection: Connection, room: Room, now: int) -> dict[str, tuple[int, int]]:
    """One transaction. Returns, by guest id, the rating after the game and the change."""
    room = games.lock_players(connection, room)
    games.file(connection, room, now)
    if (scores := rated_scores(room)) is None:
        return {}
    pool, name = pool_of(room.options).name, rating_name(room)
    counted = {guest: ratings.counted(connection, guest, name) for guest in guests_of(room)}
    before = {
        guest: result.before if result else ratings.standing(connection, guest, pool)
        for guest, result in counted.items()
    }
    news = {}
    for seat, opponent, score in zip(room.seats, reversed(room.seats), scores, strict=True):
        if (guest := seat.guest) is None or guest not in counted:
            continue
        if (result := counted[guest]) is None:
            mine = before[guest]
            theirs = before.get(opponent.guest, Standing()) if opponent.guest else None
            after = ranking.after_game(mine, *_rivals(room, mine, theirs, now), score, now)
            result = RatedGame(pool, mine, after)
            ratings.add_result(connection, guest, name, result)
            ratings.set_standing(connection, guest, pool, result.after)
        games.note_rating_change(connection, room, guest, result.change)
        news[guest.id] = result.after.shown, result.change
    return news


def _rivals(
    room: Room, mine: Standing, theirs: Standing | None, now: int
) -> tuple[Rating, Rating | None]:
    """The opponent, who is None if the computer, for my rating and for the leaderboard."""
    if theirs is None:
        return computer_rating(room), computer_rating(room)
    strangers = room.options.origin is Origin.SEEK
    return theirs.as_of(now), ranking.yardstick(mine, theirs, now) if strangers else None
