"""Keeping many games going at once."""

import asyncio
import contextlib
import itertools
from collections import Counter
from collections.abc import Callable
from random import Random

import httpx

from bench.chaos.evidence import Match
from bench.chaos.players import RECONNECT_PAUSE, Person, Tab

GAMES = ("shashki", "durak", "nardy")
TABLES = 40
STUCK_AFTER = 60
"""Seconds without a move after which clients give a game up."""


class Games:
    def __init__(self, urls: list[str], seed: int, resigning: float) -> None:
        self.matches: list[Match] = []
        self.tally: Counter[str] = Counter()
        self._urls = urls
        self._seed = seed
        self._resigning = resigning
        self._numbers = itertools.count()

    async def run(self, at_least: int, go_on: Callable[[], bool]) -> None:
        """Start games until there have been enough and `go_on` says no, and play them all out."""

        async def keep_table(table: int) -> None:
            rng = Random(f"{self._seed} table {table}")
            tokens = [await self._post(http, rng, "/api/guests", "token", {}) for _ in range(2)]
            while (number := next(self._numbers)) < at_least or go_on():
                await self._play(http, number, tokens)

        async with (
            httpx.AsyncClient(timeout=3, trust_env=False) as http,
            asyncio.TaskGroup() as tables,
        ):
            for table in range(TABLES):
                tables.create_task(keep_table(table))

    async def _play(self, http: httpx.AsyncClient, number: int, tokens: list[str]) -> None:
        rng = Random(f"{self._seed} game {number}")
        game, people = GAMES[number % len(GAMES)], 1 + number % 2
        resign_at = rng.randrange(3, 7) if rng.random() < self._resigning else None
        # The computer sits down by a timer, so that timers are put to the test as well.
        body = {
            "game": game,
            "seat": 0,
            "level": "easy",
            "fill_after": 0.1 if people == 1 else None,
        }
        code = await self._post(http, Random(rng.random()), "/api/rooms", "code", body, tokens[0])
        self.matches.append(match := Match(code, game, people))
        async with asyncio.TaskGroup() as group:
            tasks = []

            def open_tab(seat: int | None, url: str) -> Tab:
                tab = Tab(match, seat, None if seat is None else tokens[seat], Random(rng.random()))
                tasks.append(group.create_task(tab.run(self._urls, url)))
                return tab

            for seat in range(people):
                tabs = [open_tab(seat, url) for url in rng.sample(self._urls, rng.choice((1, 2)))]
                person = Person(match, tabs, resign_at, Random(rng.random()), self.tally)
                tasks.append(group.create_task(person.run()))
            if rng.random() < 0.25:
                open_tab(None, rng.choice(self._urls))
            steps = -1
            while steps < (steps := len(match.first_seen)):
                await asyncio.wait(tasks, timeout=STUCK_AFTER)
            for task in tasks:
                task.cancel()

    async def _post(
        self,
        http: httpx.AsyncClient,
        rng: Random,
        path: str,
        wanted: str,
        body: object,
        token: str | None = None,
    ) -> str:
        """One field of the answer, from whichever node can give it."""
        headers = {"authorization": f"Bearer {token}"} if token else {}
        async with asyncio.timeout(STUCK_AFTER):
            while True:
                http.cookies.clear()
                with contextlib.suppress(httpx.TransportError):
                    reply = await http.post(
                        rng.choice(self._urls) + path, json=body, headers=headers
                    )
                    if reply.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                        return str(reply.raise_for_status().json()[wanted])
                await asyncio.sleep(RECONNECT_PAUSE)
