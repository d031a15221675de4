"""What Redis and PostgreSQL hold, read raw and with none of the server's code."""

import asyncio
import contextlib
from collections import Counter, defaultdict
from typing import Any

import psycopg
from msgspec import Struct
from redis.asyncio import Redis

DUE_WORK = ("filings", "news", "retirements")
"""The queues that must run empty once play has stopped."""
SHARDS = 32
CLOCK = "dvorik:{0}:clock"
SKIP_MS = 20_000
SKIP_EVERY = 2


class Listing(Struct, frozen=True):
    """A game in a guest's list."""

    guest: str
    outcome: str | None
    rating_change: int | None


class Stored(Struct):
    """All by room code, but for the last two."""

    live: dict[str, bytes]
    due: list[tuple[str, str]]
    """The queue and name of each piece of work that is still to do."""
    filed: dict[str, list[bytes]]
    listed: dict[str, list[Listing]]
    rated: dict[str, list[str]]
    """The guest of each counted result."""
    results: Counter[tuple[str, str]]
    """By guest and game, how many results have been counted."""
    standings: dict[tuple[str, str], int]
    """By guest and game, how many results have gone into the rating."""

    def record(self, code: str) -> bytes | None:
        return self.live.get(code) or next(iter(self.filed[code]), None)


async def settle(port: int, patience: float) -> None:
    """Wait for due work to be done, and move the service clock on so that all of it is due."""
    async with Redis(host="127.0.0.1", port=port, protocol=2) as redis:

        async def drain() -> None:
            while await _due(redis):
                await asyncio.sleep(0.1)

        for _ in range(round(patience / SKIP_EVERY)):
            await redis.execute_command("HINCRBY", CLOCK, "now", SKIP_MS)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(drain(), SKIP_EVERY)
                return


async def _due(redis: Redis) -> list[tuple[str, str]]:
    asked = [(queue, shard) for queue in DUE_WORK for shard in range(SHARDS)]
    pipeline = redis.pipeline()
    for queue, shard in asked:
        pipeline.zrange(f"dvorik:{{{shard}}}:{queue}", 0, -1)
    answers = zip(asked, await pipeline.execute(), strict=True)
    return [(queue, name.decode()) for (queue, _), names in answers for name in names]


async def read_stored(port: int, database: str) -> Stored:
    """Redis first, so that a room which leaves it meanwhile is found in SQL."""
    async with Redis(host="127.0.0.1", port=port, protocol=2) as redis:
        live = {
            key.decode().rpartition(":")[2]: await redis.execute_command("HGET", key, "data")
            async for key in redis.scan_iter("dvorik:*:room:*", count=1000)
        }
        due = await _due(redis)
    with psycopg.connect(database) as sql:
        return read_archive(sql, live, due)


def read_archive(
    sql: psycopg.Connection, live: dict[str, bytes], due: list[tuple[str, str]]
) -> Stored:
    listed = sql.execute(
        "SELECT code, guest_id, outcome, rating_change FROM players JOIN games ON id = game_id"
    )
    standings = sql.execute(
        "SELECT guest_id, game, convert_from(standing, 'UTF8')::json -> 'games' FROM ratings"
    )
    results = sql.execute(
        "SELECT split_part(name, ':', 1), guest_id,"
        " convert_from(result, 'UTF8')::json -> 'game' FROM rated_games"
    ).fetchall()
    return Stored(
        live,
        due,
        _by_code(sql.execute("SELECT code, room FROM games").fetchall()),
        _by_code([(code, Listing(*row)) for code, *row in listed]),
        _by_code([(code, guest) for code, guest, _ in results]),
        Counter((guest, game) for _, guest, game in results),
        {(guest, game): count for guest, game, count in standings},
    )


def _by_code(rows: list[tuple[Any, ...]]) -> dict[str, list[Any]]:
    found = defaultdict(list)
    for code, value in rows:
        found[code].append(value)
    return found
