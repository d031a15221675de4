"""A SQLite file or a PostgreSQL database, with transactions that are safe in both. It blocks."""

import contextlib
import secrets
import sqlite3
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from dvorik.failure import StartupError
from dvorik.storage.sql import schema

FILE_NAME = "archive.sqlite"
CONNECTIONS = 4
LOCK_SECONDS = 30
_UPGRADE_LOCK = 0x64766F72
"""Any number, by which processes that start together take turns at PostgreSQL's schema."""


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.path = Path(url.database or "") if url.drivername == "sqlite" else None
        self.name = str(self.path or url.set(query={}).render_as_string())
        """Safe to print: without the password."""
        # The parameters of a failed statement would put names and hidden cards in the log.
        options: dict[str, Any] = {"hide_parameters": True, "pool_size": CONNECTIONS + 1}
        if self.path:
            self._engine = sa.create_engine(url, connect_args={"timeout": LOCK_SECONDS}, **options)
            sa.event.listen(self._engine, "connect", _set_up_sqlite)
        else:
            url = url.set(query={"connect_timeout": "5", **url.query})
            url = url.set(drivername="postgresql+psycopg")
            self._engine = sa.create_engine(url, pool_pre_ping=True, **options)

    @classmethod
    def in_file(cls, path: Path) -> "Database":
        return cls(sa.URL.create("sqlite", database=str(path.expanduser().resolve())))

    @classmethod
    def from_settings(cls, url: str, data: Path) -> "Database":
        if not url:
            return cls.in_file(data / FILE_NAME)
        with contextlib.suppress(ArgumentError, ValueError):
            parsed = sa.make_url(url)
            if parsed.drivername in ("postgresql", "postgres"):
                return cls(parsed)
            if parsed.drivername == "sqlite" and parsed.database not in (None, "", ":memory:"):
                return cls.in_file(Path(parsed.database or ""))
        raise StartupError("--database must be sqlite:///PATH or postgresql://USER@HOST/NAME.")

    @contextlib.contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """All that is read is of one moment."""
        with self._engine.connect() as connection:
            if self.path:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextlib.contextmanager
    def writing(self, *, cascading: bool = True) -> Iterator[sa.Connection]:
        """SQLite has one writer at a time. For PostgreSQL, lock the rows that a write relies on."""
        with contextlib.ExitStack() as stack:
            if self.path:
                # Before 3.51.3, SQLite's own locks let a write race another's checkpoint.
                lock = FileLock(f"{self.path}.lock", timeout=LOCK_SECONDS)
                stack.enter_context(lock.acquire(poll_interval=0.005))
            connection = stack.enter_context(self._engine.begin())
            if self.path:
                connection.exec_driver_sql(f"PRAGMA foreign_keys = {cascading:d}")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                # A process that froze in mid-write would otherwise keep its locks for ever.
                limit = f"idle_in_transaction_session_timeout = '{LOCK_SECONDS}s'"
                connection.exec_driver_sql(f"SET LOCAL {limit}")
            yield connection

    def upgrade(self) -> str:
        """Make the tables or bring them up to date, and return this archive's id."""
        from alembic import command, config, util  # Slow to import, and needed only here.

        settings = config.Config()
        settings.set_main_option("script_location", f"{__package__}:migrations")
        with self.explaining_failures():
            if self.path:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            # To alter a table in SQLite, Alembic drops it, which must not delete its children.
            with self.writing(cascading=False) as connection:
                if not self.path:
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
                settings.attributes["connection"] = connection
                try:
                    command.upgrade(settings, "head")
                except util.CommandError as error:
                    newer = f"{self.name} was written by a newer version of Dvorik."
                    raise StartupError(newer) from error
                return identify(connection)

    @contextlib.contextmanager
    def explaining_failures(self) -> Iterator[None]:
        """For a command, whose user must put the cause right."""
        try:
            yield
        except (DBAPIError, OSError) as error:
            raise StartupError(f"Cannot use {self.name}: {cause_of(error)}") from error

    def close(self) -> None:
        self._engine.dispose()


def identify(connection: sa.Connection) -> str:
    """The archive's id, which it is given now if it has none."""
    if not (name := connection.scalar(sa.select(schema.identity.c.id))):
        connection.execute(schema.identity.insert().values(id=(name := secrets.token_hex(16))))
    return str(name)


def cause_of(error: Exception) -> str:
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def put(
    connection: sa.Connection,
    table: sa.Table,
    row: Mapping[str, object],
    otherwise: Mapping[str, object] | None = None,
) -> bool:
    """Insert a row; if its key is taken, set `otherwise`. Returns whether anything was written."""
    insert = (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)
    key = list(table.primary_key)
    if otherwise:
        statement = insert.on_conflict_do_update(index_elements=key, set_=otherwise)
    else:
        statement = insert.on_conflict_do_nothing()
    return connection.execute(statement.returning(key[0]), row).first() is not None


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # Python's own guesses at where to begin lose updates.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
