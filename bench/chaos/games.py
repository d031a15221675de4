"""Keeping many games going at once."""

import asyncio
import contextlib
import itertools
from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

import httpx

from bench.chaos.evidence import Match
from bench.chaos.players import RECONNECT_PAUSE, Person, Tab
from bench.chaos.rooms import ROOM_KINDS

GAMES = ("shashki", "durak", "nardy")
TABLES = 40
STUCK_AFTER = 60
"""Seconds without a move after which clients give a game up."""


class Games:
    def __init__(
        self, http: httpx.AsyncClient, urls: list[str], seed: int, resigning: float
    ) -> None:
        self.matches: list[Match] = []
        self.tally: Counter[str] = Counter()
        self._http = http
        self._urls = urls
        self._seed = seed
        self._resigning = resigning
        self._numbers = itertools.count()

    async def run(self, at_least: int, go_on: Callable[[], bool]) -> None:
        """Start games until there have been enough and `go_on` says no, and play them all out."""

        async def keep_table(table: int) -> None:
            rng = Random(f"{self._seed} table {table}")
            guests = [await self.ask(rng, "POST", "/api/guests", {}) for _ in range(2)]
            while (number := next(self._numbers)) < at_least or go_on():
                await self._open(number, guests)

        async with asyncio.TaskGroup() as tables:
            for table in range(TABLES):
                tables.create_task(keep_table(table))

    async def _open(self, number: int, guests: list[dict[str, str]]) -> None:
        rng = Random(f"{self._seed} game {number}")
        game, kind = GAMES[number % len(GAMES)], ROOM_KINDS[number // len(GAMES) % len(ROOM_KINDS)]
        ids, tokens = ([guest[part] for guest in guests[: kind.people]] for part in ("id", "token"))
        body = {"game": game, "seat": 0, "level": "easy", **kind.options}
        room = await self.ask(Random(rng.random()), "POST", "/api/rooms", body, tokens[0])
        await self.play(Match(room["code"], game, kind, ids), tokens, rng)

    async def play(self, match: Match, tokens: list[str], rng: Random) -> None:
        self.matches.append(match)
        resign_at = rng.randrange(3, 7) if rng.random() < self._resigning else None
        async with asyncio.TaskGroup() as group:
            tasks = []

            def open_tab(seat: int | None, url: str) -> Tab:
                tab = Tab(match, seat, None if seat is None else tokens[seat], Random(rng.random()))
                tasks.append(group.create_task(tab.run(self._urls, url)))
                return tab

            for seat in range(match.kind.people):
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

    async def ask(
        self, rng: Random, method: str, path: str, body: object = None, token: str | None = None
    ) -> dict[str, Any]:
        """The answer, from whichever node can give it."""
        headers = {"authorization": f"Bearer {token}"} if token else {}
        async with asyncio.timeout(STUCK_AFTER):
            while True:
                self._http.cookies.clear()
                with contextlib.suppress(httpx.TransportError):
                    address = rng.choice(self._urls) + path
                    reply = await self._http.request(method, address, json=body, headers=headers)
                    if reply.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                        return dict(reply.json()) if reply.raise_for_status().content else {}
                await asyncio.sleep(RECONNECT_PAUSE)
