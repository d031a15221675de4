"""Tournaments that are played through the faults, and what must be true of them afterwards."""

import asyncio
import contextlib
import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from bench.chaos.checker import Finding, Trouble
from bench.chaos.evidence import Match
from bench.chaos.games import GAMES, STUCK_AFTER, Games
from bench.chaos.players import RECONNECT_PAUSE
from bench.chaos.rooms import RoomKind
from bench.chaos.stored import Stored

AT_ONCE = 3
PLAYERS = 4
SYSTEMS = ({"system": "swiss", "rounds": 2}, {"system": "knockout"}, {"system": "round_robin"})
IN_A_TOURNAMENT = RoomKind("in a tournament", people=2)


class Board(Struct, frozen=True):
    room: str | None
    players: tuple[str, ...]
    scores: tuple[float, ...] | None


class Table(Struct, frozen=True):
    code: str
    status: str
    rounds: list[list[Board]]


class Held(Struct):
    """One tournament: every table that its players were shown, and the games that they played."""

    tables: list[Table] = []
    matches: dict[str, Match] = {}


async def run(games: Games, seed: int, go_on: Callable[[], bool]) -> list[Held]:
    """Each system is played at least once."""
    held: list[Held] = []
    numbers = itertools.count()

    async def keep_holding() -> None:
        while (number := next(numbers)) < len(SYSTEMS) or go_on():
            held.append(tournament := Held())
            await _hold(games, number, Random(f"{seed} tournament {number}"), tournament)

    await asyncio.gather(*(keep_holding() for _ in range(AT_ONCE)))
    return held


async def _hold(games: Games, number: int, rng: Random, held: Held) -> None:
    guests = [await games.ask(rng, "POST", "/api/guests", {}) for _ in range(PLAYERS)]
    by_id, organiser = {guest["id"]: guest for guest in guests}, guests[0]["token"]
    game = GAMES[(number + number // len(SYSTEMS)) % len(GAMES)]
    terms: dict[str, Any] = {"name": "Chaos", "game": game, "clock": None, "pause": 0}
    made = await games.ask(
        rng, "POST", "/api/tournaments", terms | SYSTEMS[number % len(SYSTEMS)], organiser
    )
    path = f"/api/tournaments/{made['code']}"
    for guest in guests:
        await games.ask(rng, "POST", f"{path}/players", {}, guest["token"])
    await games.ask(rng, "POST", f"{path}/start", {"round": 1}, organiser)
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(STUCK_AFTER) as patience:
            while not held.tables or held.tables[-1].status != "over":
                held.tables.append(
                    table := msgspec.convert(await games.ask(rng, "GET", path), Table)
                )
                due = {
                    board.room: Match(board.room, game, IN_A_TOURNAMENT, list(board.players))
                    for board in itertools.chain(*table.rounds)
                    if board.room and board.room not in held.matches
                }
                if due:
                    patience.reschedule(None)
                    held.matches |= due
                    tokens = {
                        code: [by_id[id]["token"] for id in m.guests] for code, m in due.items()
                    }
                    await asyncio.gather(
                        *(games.play(m, tokens[c], Random(rng.random())) for c, m in due.items())
                    )
                    patience.reschedule(asyncio.get_running_loop().time() + STUCK_AFTER)
                await asyncio.sleep(RECONNECT_PAUSE)


def check(held: list[Held], stored: Stored) -> Iterator[Finding]:
    """Their games are checked with all the others."""
    rooms: dict[str, set[str]] = {}
    for code in {*stored.live, *stored.filed}:
        if record := stored.record(code):
            arranger = msgspec.json.decode(record)["room"]["options"].get("arranged_by")
            rooms.setdefault(arranger, set()).add(code)
    for each in held:
        code = each.tables[-1].code
        yield from (Finding(kind, code, why) for kind, why in _check(each, rooms.get(code, set())))


def _check(held: Held, rooms: set[str]) -> Trouble:
    last = held.tables[-1]
    if last.status != "over":
        yield "stuck", f"the tournament stops in round {len(last.rounds)}"
    boards = {board.room: board for board in itertools.chain(*last.rounds) if board.room}
    if extra := rooms - set(boards):
        yield "doubled", f"the rooms {sorted(extra)} belong to no pairing"
    for pairings in last.rounds:
        decided = Counter(
            p for board in pairings if board.scores != (0.5, 0.5) for p in board.players
        )
        if any(count > 1 for count in decided.values()):
            yield "doubled", "a player has two games in one round"
    for seen in {
        board for table in held.tables for board in itertools.chain(*table.rounds) if board.room
    }:
        kept = boards.get(seen.room or "")
        if kept is None or kept.players != seen.players or seen.scores not in (None, kept.scores):
            yield "lost", f"players were shown {seen}, and the table ends with {kept}"
    for code, match in held.matches.items():
        results = {state.result for w in match.witnesses for state in w.states if state.result}
        for result in results if code in boards else ():
            if tuple(min(1, score) for score in result.scores or ()) != boards[code].scores:
                yield (
                    "diverged",
                    f"{code} ended {result.scores}, and the table has {boards[code].scores}",
                )
