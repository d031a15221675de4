"""The messages of games that are over. Each goes when its game does, or its author."""

from collections.abc import Sequence

import sqlalchemy as sa

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.room import Room, game_id
from dvorik.domain.rooms.talk import Line
from dvorik.storage.sql import guests
from dvorik.storage.sql.schema import chat_lines, games

_LINES = (
    sa.select(games.c.code, games.c.number, chat_lines)
    .join_from(chat_lines, games)
    .order_by(games.c.code, chat_lines.c.n)
)


def file(connection: sa.Connection, room: Room, lines: Sequence[Line]) -> None:
    """Keep those whose games are kept. Doing so twice changes nothing."""
    authors = guests.lock(connection, {line.guest for line in lines})
    filed = set(connection.scalars(sa.select(games.c.id).where(games.c.code == room.code)))
    known = sa.select(chat_lines.c.n).where(chat_lines.c.game_id.in_(_ids(room, lines)))
    kept = set(connection.scalars(known))
    rows = [
        {"game_id": id, "guest_id": line.guest, "n": line.n, "at": line.at}
        | {"text": line.text.encode()}
        for id, line in zip(_ids(room, lines), lines, strict=True)
        if id in filed and line.guest in authors and line.n not in kept
    ]
    if rows:
        connection.execute(chat_lines.insert(), rows)


def of_room(connection: sa.Connection, code: str) -> list[Line]:
    return [line for _, line in _found(connection, games.c.code == code)]


def written_by(connection: sa.Connection, guest: Guest) -> list[tuple[str, Line]]:
    """Each with its room's code."""
    return _found(connection, chat_lines.c.guest_id == guest.id)


def _ids(room: Room, lines: Sequence[Line]) -> list[str]:
    return [game_id(room.seed, line.number) for line in lines]


def _found(connection: sa.Connection, wanted: sa.ColumnElement[bool]) -> list[tuple[str, Line]]:
    return [
        (row.code, Line(row.n, row.number, row.guest_id, row.text.decode(), row.at))
        for row in connection.execute(_LINES.where(wanted))
    ]
