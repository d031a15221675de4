"""Each guest's rating in each pool, and the results that made it.

The `game` column holds a pool's name, which for a plain game is the game's own.
"""

from collections.abc import Sequence

import msgspec
import sqlalchemy as sa

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.standing import RatedGame, Standing
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import guests, rated_games, ratings


def standing(connection: sa.Connection, guest: Guest, pool: str) -> Standing:
    theirs = (ratings.c.guest_id == guest.id, ratings.c.game == pool)
    data = connection.scalar(sa.select(ratings.c.standing).where(*theirs))
    return msgspec.json.decode(data, type=Standing) if data else Standing()


def shown(connection: sa.Connection, people: Sequence[Guest], pool: str) -> dict[str, int]:
    """By guest id, the number that stands beside their name."""
    return {guest.id: standing(connection, guest, pool).shown for guest in people}


def set_standing(connection: sa.Connection, guest: Guest, pool: str, now: Standing) -> None:
    values = {
        "standing": msgspec.json.encode(now),
        "rating": now.ranked.shown,
        "settled_until": now.ranked.settled_until,
    }
    put(connection, ratings, {"guest_id": guest.id, "game": pool, **values}, otherwise=values)


def counted(connection: sa.Connection, guest: Guest, name: str) -> RatedGame | None:
    theirs = (rated_games.c.guest_id == guest.id, rated_games.c.name == name)
    data = connection.scalar(sa.select(rated_games.c.result).where(*theirs))
    return msgspec.json.decode(data, type=RatedGame) if data else None


def add_result(connection: sa.Connection, guest: Guest, name: str, result: RatedGame) -> None:
    row = {"guest_id": guest.id, "name": name, "result": msgspec.json.encode(result)}
    connection.execute(rated_games.insert(), row)


def history(connection: sa.Connection, guest: Guest) -> list[RatedGame]:
    """Oldest first."""
    query = sa.select(rated_games.c.result).where(rated_games.c.guest_id == guest.id)
    results = [msgspec.json.decode(data, type=RatedGame) for data in connection.scalars(query)]
    return sorted(results, key=lambda rated: (rated.after.at, rated.after.games))


def leaders(
    connection: sa.Connection, pool: str, now: int, most: int
) -> list[tuple[Guest, Standing]]:
    query = sa.select(guests.c.id, guests.c.name, ratings.c.standing).join(ratings)
    query = query.where(ratings.c.game == pool, ratings.c.settled_until > now)
    query = query.where(~guests.c.bot, ~guests.c.banned)
    rows = connection.execute(query.order_by(ratings.c.rating.desc()).limit(most))
    found = [(Guest(id, name), msgspec.json.decode(data, type=Standing)) for id, name, data in rows]
    ranked = [(guest, standing.ranked) for guest, standing in found]
    return sorted(ranked, key=lambda leader: -leader[1].rating.rating)


def unsettle(connection: sa.Connection, now: int) -> None:
    """Take ratings that have gone stale out of the leaders' index, which then stays short."""
    stale = ratings.update().where(ratings.c.settled_until <= now)
    connection.execute(stale.values(settled_until=None))
