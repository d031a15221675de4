"""The archive's tables and transactions, in both databases."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.glicko import Rating
from dvorik.domain.ratings.standing import Standing
from dvorik.failure import StartupError
from dvorik.storage.sql import guests, schema
from dvorik.storage.sql.database import Database

ANNA = Guest("anna", "Anna")


@pytest.fixture
def connect(database, tmp_path):
    with contextlib.ExitStack() as stack:
        yield lambda: stack.enter_context(
            contextlib.closing(Database.from_settings(database, tmp_path))
        )


def test_the_migrations_make_the_tables_that_the_code_expects(connect):
    (archive := connect()).upgrade()
    with archive.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_an_archive_from_a_newer_version_is_refused(connect):
    (archive := connect()).upgrade()
    with archive.writing() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = 'future'"))
    with pytest.raises(StartupError, match="newer version"):
        archive.upgrade()


def test_writers_that_lock_a_guest_lose_no_update(connect):
    (archive := connect()).upgrade()
    with archive.writing() as connection:
        guests.create(connection, ANNA, "hash", 0)

    def count(own):
        for _ in range(20):
            with own.writing() as connection:
                guests.lock(connection, [ANNA.id])
                seen = connection.scalar(sa.select(schema.guests.c.seen))
                connection.execute(schema.guests.update().values(seen=seen + 1))

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(count, [connect() for _ in range(3)]))
    with archive.reading() as connection:
        assert connection.scalar(sa.select(schema.guests.c.seen)) == 60


@pytest.mark.parametrize(
    "url", ["mysql://host/name", "sqlite://", "dvorik.db", "postgresql://h:x/"]
)
def test_a_url_that_is_neither_database_is_refused(url, tmp_path):
    with pytest.raises(StartupError, match="--database must be"):
        Database.from_settings(url, tmp_path)


def test_a_rating_leaves_the_leaders_index_just_when_rest_unsettles_it():
    standing = Standing(Rating(1700, 90), games=30, at=10**12)
    assert standing.is_settled(standing.settled_until - 1000)
    assert not standing.is_settled(standing.settled_until + 1000)
    assert Standing().settled_until is None
