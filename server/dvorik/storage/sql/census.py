"""What a server's host may want to know of the archive."""

import sqlalchemy as sa
from msgspec import Struct

from dvorik.storage.sql.schema import clubs, games, guests, tournaments


class Found(Struct):
    id: str
    name: str
    note: str = ""


def counts(connection: sa.Connection, lately: int) -> dict[str, int]:
    def count(table: sa.Table, *which: sa.ColumnElement[bool]) -> int:
        return connection.scalar(sa.select(sa.func.count()).select_from(table).where(*which)) or 0

    return {
        "guests": count(guests),
        "guests seen in the last 30 days": count(guests, guests.c.seen >= lately),
        "guests banned": count(guests, guests.c.banned == sa.true()),
        "games finished": count(games),
        "games finished in the last 30 days": count(games, games.c.ended >= lately),
        "clubs": count(clubs),
        "tournaments": count(tournaments),
    }


def named(connection: sa.Connection, text: str) -> list[Found]:
    """Guests and clubs. SQLite folds the case of no letter but Latin ones, so Python compares."""
    people = connection.execute(sa.select(guests.c.id, guests.c.name, guests.c.banned))
    everything = [
        *(Found(id, name, "banned guest" if banned else "guest") for id, name, banned in people),
        *(Found(code, name, "club") for code, name, _ in connection.execute(sa.select(clubs))),
    ]
    return [each for each in everything if text.casefold() in each.name.casefold()]
