"""A backup: a SQLite file with the archive's tables, and a few more for what was live in Redis.

Since it is an archive itself, an old one is brought up to date by the archive's own migrations.
"""

import contextlib
import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from dvorik.domain.rooms.talk import Line
from dvorik.storage.sql import schema
from dvorik.storage.sql.database import Database, identify

ROWS_AT_ONCE = 500
APPLICATION_ID = 0x44564B42
"""What SQLite's header says of a backup, and of no other file."""

_live = sa.MetaData()
_rooms = sa.Table("live_rooms", _live, sa.Column("room", sa.LargeBinary, nullable=False))
_talk = sa.Table("live_talk", _live, sa.Column("code", sa.Text), sa.Column("lines", sa.LargeBinary))
_clock = sa.Table("live_clock", _live, sa.Column("now", sa.BigInteger, nullable=False))
_COPIED = [table for table in schema.metadata.sorted_tables if table is not schema.identity]


class Live(Struct, frozen=True):
    now: int
    """On the service clock."""
    rooms: Sequence[bytes]
    """As stored. A code comes more than once if its earlier games are still to be filed."""
    talk: Mapping[str, list[Line]] = {}
    """The rooms' typed messages, by code."""


def is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(b"SQLite format 3") and header[68:] == APPLICATION_ID.to_bytes(4)


def write(path: Path, archive: Database, live: Live) -> None:
    with contextlib.closing(Database.in_file(path)) as backup:
        backup.upgrade()
        with backup.explaining_failures(), archive.reading() as source, backup.writing() as target:
            _copy(source, target)
            _live.create_all(target)
            target.execute(_clock.insert().values(now=live.now))
            for room in live.rooms:
                target.execute(_rooms.insert(), {"room": room})
            for code, lines in live.talk.items():
                target.execute(_talk.insert(), {"code": code, "lines": msgspec.json.encode(lines)})
            target.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
    # Without its write-ahead log, the file can be opened where nothing can be written.
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")


def damage_in(path: Path) -> str | None:
    try:
        with contextlib.closing(sqlite3.connect(path)) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if verdict == "ok" else verdict


def live_in(backup: Database) -> Live:
    with backup.reading() as source:
        now = source.execute(sa.select(_clock.c.now)).scalar_one()
        rows = source.execute(sa.select(_talk))
        talk = {code: msgspec.json.decode(lines, type=list[Line]) for code, lines in rows}
        return Live(now, source.scalars(sa.select(_rooms.c.room)).all(), talk)


def holds_anything(connection: sa.Connection) -> bool:
    """The key for notifications does not count, since any start makes one."""
    tables = (table for table in _COPIED if table is not schema.push_key)
    return any(connection.execute(sa.select(table).limit(1)).first() for table in tables)


def restore(backup: Database, archive: Database) -> str:
    """Replace all that the archive holds. It gets a new id, which is returned."""
    with backup.reading() as source, archive.writing() as target:
        for table in reversed(schema.metadata.sorted_tables):
            target.execute(table.delete())
        _copy(source, target)
        return identify(target)


def _copy(source: sa.Connection, target: sa.Connection) -> None:
    for table in _COPIED:
        rows = source.execute(sa.select(table), execution_options={"yield_per": ROWS_AT_ONCE})
        for some in rows.mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in some])
