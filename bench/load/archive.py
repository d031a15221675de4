"""A guest's games and a leaderboard, with a thousand games stored and with a million.

The thousand are spread evenly through the million, so a page is as long in one as in the other.
"""

import contextlib
import itertools
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sized
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import msgspec
import sqlalchemy as sa

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.standing import Standing
from dvorik.domain.rooms.seating import open_room
from dvorik.domain.rooms.wanted import NewRoom, options_for
from dvorik.services.games import OPPONENTS_SHOWN, PAGE_SIZE
from dvorik.services.ratings import LEADERS_SHOWN
from dvorik.storage import codec
from dvorik.storage.sql import games, ratings, schema
from dvorik.storage.sql.database import Database
from tests.support.postgres import Postgres

SMALL, LARGE = 1000, 1_000_000
ROUNDS = 40
AIM = 2

# Ids are numbers that have been given a fixed width. The first three guests have parts to play.
FIRST_ID = 10**15
ORDINARY, KEEN, RIVAL = (Guest(str(FIRST_ID + number), "") for number in range(3))

# Of the thousand, a tenth are the ordinary guest's and four tenths the keen one's, and half of
# each's pass all three filters. A tenth of the rest are the keen guest's too, and each of those
# passes exactly one filter, so that no index on fewer columns than were asked for will do.
_PLAN = f"""
CREATE TEMPORARY TABLE plan AS
WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n + 1 < :games),
cast_as AS (
  SELECT n,
    CASE WHEN n % :gap = 0 AND n / :gap % 10 = 0 THEN 0
         WHEN n % :gap = 0 AND n / :gap % 10 < 5 OR n % :gap > 0 AND n % 10 = 1 THEN 1
         ELSE 3 + n / 2 % (:guests / 2) END AS one,
    CASE WHEN n % :gap > 0 THEN n / 10 % 3 WHEN n / :gap / 10 % 2 = 0 THEN 3 ELSE 4 END AS passes
  FROM counted)
SELECT CAST({FIRST_ID} + n AS TEXT) AS id, n * ({LARGE} / :games) AS ended,
  CAST({FIRST_ID} + one AS TEXT) AS one,
  CAST({FIRST_ID} + CASE WHEN one < 2 AND passes IN (0, 3) THEN 2
                         ELSE 3 + :guests / 2 + (n / 20 * 4 + n % 10) % (:guests / 2)
                    END AS TEXT) AS other,
  CASE WHEN passes IN (1, 3) THEN 'shashki' ELSE 'nardy' END AS game,
  CASE WHEN passes IN (2, 3) THEN 'won' ELSE 'lost' END AS outcome
FROM cast_as
"""
_FILL = (
    _PLAN,
    """CREATE TEMPORARY TABLE sides AS SELECT id, one, other, game, ended, outcome FROM plan
    UNION ALL SELECT id, other, one, game, ended,
      CASE outcome WHEN 'won' THEN 'lost' ELSE 'won' END FROM plan""",
    """INSERT INTO guests (id, name, seen) SELECT id, 'Guest', 0 FROM plan
    ORDER BY id LIMIT :guests + 3""",
    "INSERT INTO games (id, code, number, ended, room) SELECT id, id, 1, ended, :room FROM plan",
    """INSERT INTO players (game_id, guest_id, game, ended, outcome)
    SELECT id, one, game, ended, outcome FROM sides""",
    """INSERT INTO meetings (game_id, guest_id, opponent, game, ended, outcome)
    SELECT id, one, other, game, ended, outcome FROM sides""",
    """INSERT INTO opponents (guest_id, opponent, ended)
    SELECT one, other, max(ended) FROM sides GROUP BY one, other""",
    """INSERT INTO ratings (guest_id, game, standing, rating, settled_until)
    SELECT id, 'shashki', :standing, 1000 + CAST(id AS BIGINT) % 997, 1 FROM guests""",
)

_SQLITE_IN_BULK = ("PRAGMA cache_size = -1000000", "PRAGMA secure_delete = OFF")
_POSTGRESQL_IN_BULK = (
    "SET session_replication_role = replica",
    "SET work_mem = '256MB'",
    "SET maintenance_work_mem = '256MB'",
)

Query = Callable[[sa.Connection], Sized]


def _fill(database: Database, count: int) -> None:
    """Without checking foreign keys, and with the indexes made afterwards."""
    room = open_room("AAAAAA", options_for(NewRoom("shashki")), [KEEN, RIVAL], bytes(32), 0, None)
    blobs = {"room": codec.pack(room), "standing": msgspec.json.encode(Standing())}
    numbers = {"games": count, "gap": count // SMALL, "guests": max(400, count // 10)}
    indexes = [index for table in schema.metadata.sorted_tables for index in table.indexes]
    with database.writing(cascading=False) as connection:
        for setting in _SQLITE_IN_BULK if database.path else _POSTGRESQL_IN_BULK:
            connection.exec_driver_sql(setting)
        for index in indexes:
            index.drop(connection)
        for statement in _FILL:
            connection.execute(sa.text(statement), blobs | numbers)
        for index in indexes:
            index.create(connection)
        if not database.path:
            connection.exec_driver_sql("ANALYZE")  # As autovacuum would soon.
    database.close()  # The measure gets new connections, with the usual settings.


def _queries() -> Iterator[tuple[str, str, Query]]:
    """A row of the report, a case within it, and its query."""
    filters = list(itertools.product((None, "shashki"), (None, RIVAL.id), (None, "won")))
    for who, guest, depth in (("Ordinary", ORDINARY, 0.5), ("Keen", KEEN, 0.15)):
        for page, after in (("first", None), ("deep", (int(LARGE * depth), ""))):
            for game, opponent, won in filters:
                wanted = games.Filter(game, opponent, "won" if won else None)
                query = partial(games.of, guest=guest, wanted=wanted, after=after, most=PAGE_SIZE)
                yield f"{who} guest, {page} page", str(wanted), query
    yield "Keen guest, opponents", "", partial(games.opponents_of, guest=KEEN, most=OPPONENTS_SHOWN)
    yield "Leaderboard", "", partial(ratings.leaders, pool="shashki", now=0, most=LEADERS_SHOWN)


def _time(query: Query, small: Database, large: Database) -> tuple[float, float]:
    """The lower quartile of each, in ms. They take turns, so noise falls on both alike."""
    times: dict[Database, list[float]] = {small: [], large: []}
    lengths = set()
    for database in (small, large) * ROUNDS:
        began = time.perf_counter()
        with database.reading() as connection:
            lengths.add(len(query(connection)))
        times[database].append((time.perf_counter() - began) * 1000)
    assert max(lengths) == min(lengths) >= PAGE_SIZE, f"Pages of {lengths} rows"
    return statistics.quantiles(times[small])[0], statistics.quantiles(times[large])[0]


def _report(kind: str, small: Database, large: Database) -> None:
    rows: dict[str, list[tuple[float, float, float]]] = {}
    for row, case, query in _queries():
        few, many = _time(query, small, large)
        rows.setdefault(row, []).append((many / few, few, many))
        if many > AIM * few:
            print(f"MISSED in {kind}: {row} {case}, {few:.2f} ms and {many:.2f} ms.")
    for row, cases in rows.items():
        ratio, few, many = max(cases)
        print(f"{kind}. {row}: {few:.2f} ms and {many:.2f} ms, at worst {ratio:.2f} times.")


async def archive() -> None:
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = Postgres(folder / "postgres", "-F", "--max_wal_size=8GB")
        stack.push_async_callback(postgres.close)
        await postgres.start()
        sizes = (SMALL, LARGE)
        kinds = {
            "SQLite": [Database.in_file(folder / str(size)) for size in sizes],
            "PostgreSQL": [Database.from_settings(postgres.new_database(), folder) for _ in sizes],
        }
        databases = list(itertools.chain(*kinds.values()))
        for database in databases:
            stack.callback(database.close)
            database.upgrade()
        with ThreadPoolExecutor() as threads:
            list(threads.map(_fill, databases, sizes * len(kinds)))
        for kind, (small, large) in kinds.items():
            _report(kind, small, large)
