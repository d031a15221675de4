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
from dataclasses import dataclass, field
from typing import Any

import httpx

from bench.load.servers import HERE, NODE_JS, Server
from dvorik_engines import GAMES, AnyPlaythrough, Playthrough
from dvorik_engines.shashki.rules.draws import KING_MOVES_LIMIT

ROOMS = 200
LONG_GAMES = 4
RECORDED_PLIES = range(54, 67)
PATIENCE = 300
SETTLING_SECONDS = 1.2
"""What the opening of rooms set in motion must not count against the moves."""
AFTERMATH_SECONDS = 0.05
"""What the moves set in motion must."""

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


@functools.cache
def long_games(plies: int) -> list[tuple[str, ...]]:
    """Games in which the kings roam, and a man moves only to put off the draw."""

    def game(seed: int) -> tuple[str, ...]:
        rng, play = random.Random(seed), Playthrough.start(GAMES["shashki"])
        while play.outcome is None and len(play.moves) < plies:
            choices = [play.after(move) for move in play.legal]
            play = max(choices, key=lambda after: (_staying_power(after), rng.random()))
        return play.moves

    games = (moves for moves in map(game, itertools.count()) if len(moves) == plies)
    return list(itertools.islice(games, LONG_GAMES)) * (ROOMS // LONG_GAMES)


def _staying_power(play: AnyPlaythrough) -> tuple[bool, ...]:
    goes_on = bool(play.legal) and ":" not in play.legal[0]
    return play.outcome is None, goes_on, 0 < len(play.state.earlier) < KING_MOVES_LIMIT - 4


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


@dataclass
class Round:
    """Some rooms on one server. Only the playing is measured, not their opening and closing."""

    server: Server
    give: Driver
    game: str = "shashki"
    rooms: int = ROOMS
    longest: int | None = None
    scripts: Callable[[], list[tuple[str, ...]]] = recorded_games
    codes: list[str] = field(default_factory=list)
    plies: list[int] = field(default_factory=list)
    over: bool = False
    seconds: float = 0
    cpu_seconds: float = 0
    resident_bytes: int = 0
    latencies: list[float] = field(default_factory=list)

    @property
    def moves(self) -> int:
        return sum(self.plies)

    @property
    def cpu_us(self) -> float:
        return 1e6 * self.cpu_seconds / self.moves

    async def open(self) -> None:
        opened = await self.give(
            "open",
            server=self.server.kind,
            urls=self.server.urls,
            game=self.game,
            rooms=self.rooms,
            scripts=self.scripts() if self.game == "shashki" else None,
            longest=self.longest,
        )
        self.codes = opened["codes"]

    async def play(self, rate: float | None = None, plies: int | None = None) -> None:
        before = self.server.cpu_seconds()
        played = await self.give("play", rate=rate, window=ROOMS, plies=plies)
        await asyncio.sleep(AFTERMATH_SECONDS)
        self.cpu_seconds += self.server.cpu_seconds() - before
        self.resident_bytes = self.server.resident_bytes()
        self.seconds += played["seconds"]
        self.latencies += played["latencies"]
        self.plies, self.over = played["plies"], played["over"]

    async def close(self) -> None:
        if self.server.kind == "dvorik":
            plies = dict(zip(self.codes, self.plies, strict=True))
            await _check_stored(self.server, plies, finished=self.longest is None)
        await self.give("close")


async def play_alone(
    round_: Round,
    rate: float | None = None,
    once_open: Callable[[list[str]], Awaitable[None]] | None = None,
) -> Round:
    await round_.open()
    if once_open:
        await once_open(round_.codes)
    await asyncio.sleep(SETTLING_SECONDS)
    await round_.play(rate)
    await round_.close()
    return round_


async def play_in_turns(rounds: list[Round], plies_a_turn: int) -> None:
    """A shared machine's speed changes from second to second, so the servers take short turns."""
    for each in rounds:
        await each.open()
    await asyncio.sleep(SETTLING_SECONDS)
    plies = 0
    while unfinished := [each for each in rounds if not each.over]:
        plies += plies_a_turn
        for each in unfinished:
            await each.play(plies=plies)
    for each in rounds:
        await each.close()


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
