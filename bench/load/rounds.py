"""Driving games through a server, and measuring it meanwhile."""

import asyncio
import contextlib
import functools
import itertools
import json
import random
import statistics
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import httpx

from bench.load.servers import HERE, NODE_JS, Server
from dvorik_engines import GAMES, Playthrough

ROOMS = 200
RECORDED_PLIES = range(54, 67)
PATIENCE = 300

Driver = Callable[..., Awaitable[Any]]


@functools.cache
def recorded_games() -> list[tuple[str, ...]]:
    """Whole games of seeded random shashki, of about one length so that rooms end together."""

    def game(seed: int) -> tuple[str, ...]:
        rng, play = random.Random(seed), Playthrough.start(GAMES["shashki"])
        while play.outcome is None:
            play = play.after(rng.choice(play.legal))
        return play.moves

    games = (moves for moves in map(game, itertools.count()) if len(moves) in RECORDED_PLIES)
    return list(itertools.islice(games, ROOMS))


@contextlib.asynccontextmanager
async def driver() -> AsyncIterator[Driver]:
    process = await asyncio.create_subprocess_exec(
        NODE_JS / "node", HERE / "node" / "driver.js", stdin=PIPE, stdout=PIPE, limit=2**26
    )
    assert process.stdin
    assert process.stdout
    orders, answers = process.stdin, process.stdout

    async def give(order: str, **details: object) -> Any:
        orders.write(json.dumps({"order": order, **details}).encode() + b"\n")
        if line := await asyncio.wait_for(answers.readline(), PATIENCE):
            return json.loads(line)
        raise RuntimeError("The driver stopped")

    try:
        yield give
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@dataclass(frozen=True)
class Round:
    moves: int
    seconds: float
    cpu_seconds: float
    resident_bytes: int
    latencies: list[float]

    @property
    def cpu_us(self) -> float:
        return 1e6 * self.cpu_seconds / self.moves


async def play_round(
    server: Server,
    give: Driver,
    game: str = "shashki",
    rooms: int = ROOMS,
    longest: int | None = None,
    rate: float | None = None,
    once_open: Callable[[list[str]], Awaitable[None]] | None = None,
) -> Round:
    """Only the playing is measured, not the opening and closing of rooms."""
    scripts = recorded_games() if game == "shashki" else None
    details = {"game": game, "rooms": rooms, "scripts": scripts, "longest": longest}
    codes = (await give("open", server=server.kind, urls=server.urls, **details))["codes"]
    if once_open:
        await once_open(codes)
    await asyncio.sleep(1.2)  # What the opening set in motion must not count against the moves.
    before = server.cpu_seconds()
    played = await give("play", rate=rate, window=ROOMS)
    cpu, resident = server.cpu_seconds() - before, server.resident_bytes()
    if server.kind == "dvorik":
        await _check_stored(server, dict(zip(codes, played["plies"], strict=True)), longest is None)
    await give("close")
    return Round(sum(played["plies"]), played["seconds"], cpu, resident, played["latencies"])


async def _check_stored(server: Server, plies: dict[str, int], finished: bool) -> None:
    async with httpx.AsyncClient(trust_env=False) as http:
        for code in list(plies)[:ROOMS]:
            state = (await http.get(f"{server.urls[0]}/api/rooms/{code}")).json()
            if state["ply"] != plies[code] or (finished and state["status"] != "over"):
                raise RuntimeError(f"Room {code} does not hold the game that was played")


def percentiles(rounds: list[Round]) -> tuple[float, float]:
    """The median and the 99th percentile, in milliseconds."""
    cuts = statistics.quantiles([ms for each in rounds for ms in each.latencies], n=100)
    return cuts[49], cuts[98]
