"""The measures of sharing: what one guest's heaviest requests, or a whole class, cost the rest."""

import asyncio
import functools
import itertools
import random
import statistics
import time
from collections.abc import Awaitable, Callable

import httpx
import msgspec

from bench.load import servers
from bench.load.rounds import Round, driver, percentiles, play_alone
from dvorik_engines import GAMES, Luck, Playthrough, Setup
from dvorik_engines.compiling import compile_kernels
from dvorik_engines.formats import records
from tests.support.clients import Client, Clients

ROOMS, PLIES, RATE = 50, 30, 200
WIDE_NARDY = {
    "checkers": [
        dict.fromkeys(map(str, (2, 4, 5, 7, 8, 9, 10, 11, 15, 17, 18, 19, 21, 22, 24)), 1),
        {"24": 15},
    ],
    "turn": 0,
    "dice": [1, 1],
}
"""It can be played in 2,037 ways."""
COPIES_OF_REVIEW = 5
"""More than the server keeps replayed, so that every read replays."""
PUPILS, SECONDS_A_MOVE, MOVES_EACH = 40, 3, 10
PROMPT_SECONDS = 3

Send = Callable[[], Awaitable[httpx.Response]]


async def _wide_positions(client: Client) -> list[Send]:
    bodies = [{"ask": ask, "game": "nardy", "position": WIDE_NARDY} for ask in ("scene", "legal")]
    return [functools.partial(client.request, "POST", "/api/engine", json=b) for b in bodies] * 3


async def _long_reviews(client: Client) -> list[Send]:
    """Of a game of Durak in which nobody ever beats a card, so that the cards only go round."""
    rng, setup = random.Random(1), Setup(3)
    play = Playthrough.start(GAMES["durak"], setup, Luck(bytes(32)))
    for _ in range(records.MAX_MOVES):
        idle = [move for move in ("take", "done") if move in play.legal]
        play = play.after(idle[0] if idle else rng.choice(play.legal))
    record = msgspec.to_builtins(records.record_of(play, setup, [""] * 3, None))
    paths = []
    for copy in range(COPIES_OF_REVIEW):
        made = await client.post("/api/reviews", **record | {"tags": {"Round": str(copy)}})
        paths.append(f"/api/reviews/{made['id']}")
    cycle = itertools.cycle(paths)
    return [lambda: client.request("GET", next(cycle))] * 20


async def _nothing(_: Client) -> list[Send]:
    return []


async def _moves_during(what: str, prepare: Callable[[Client], Awaitable[list[Send]]]) -> None:
    answered = 0

    async def keep_sending(send: Send) -> None:
        nonlocal answered
        for _ in range(1000):
            (await send()).raise_for_status()
            answered += 1

    async with servers.dvorik() as server, driver() as give, Clients() as clients:
        sends = await prepare(await clients.guest(server.fronts[0]))
        async with asyncio.TaskGroup() as group:
            senders = [group.create_task(keep_sending(send)) for send in sends]
            played = await play_alone(Round(server, give, rooms=ROOMS, longest=PLIES), RATE)
            for sender in senders:
                sender.cancel()
    median, tail = percentiles([played])
    print(f"Moves during {what} ({answered} answered): median {median:.1f} ms, 99th {tail:.1f} ms.")


async def heavy_requests() -> None:
    await _moves_during("no other requests", _nothing)
    await _moves_during("six wide nardy positions at a time", _wide_positions)
    await _moves_during("twenty reads at a time of a 5,000-move review", _long_reviews)


async def _pupil(client: Client, game: str, seed: int) -> list[tuple[int, float]]:
    """The status of each explanation, and the seconds that it took."""

    async def explained(code: str, ply: int) -> tuple[int, float]:
        began, body = time.monotonic(), {"ask": "explain", "ply": ply}
        answer = await client.request("POST", f"/api/rooms/{code}/coach", json=body)
        return answer.status_code, time.monotonic() - began

    rng = random.Random(seed)
    questions: list[asyncio.Task[tuple[int, float]]] = []
    due = time.monotonic() + rng.uniform(0, SECONDS_A_MOVE)
    while len(questions) < MOVES_EACH:
        socket = await client.sit(code := await client.create_room(game, fill_after=0))
        while len(questions) < MOVES_EACH:
            state = await socket.until(lambda state: state["legal"] or state["result"])
            if state["result"]:
                break
            await asyncio.sleep(due - time.monotonic())
            due += SECONDS_A_MOVE
            await socket.move(rng.choice(state["legal"]))
            questions.append(asyncio.create_task(explained(code, state["ply"])))
    return await asyncio.gather(*questions)


async def classroom() -> None:
    for game in GAMES.values():
        compile_kernels(game)
    for name in GAMES:
        async with servers.dvorik(thinkers=1) as server, Clients() as clients:
            pupils = [await clients.guest(server.fronts[0]) for _ in range(PUPILS)]
            start = Playthrough.start(GAMES[name]).position
            await pupils[0].post("/api/engine", ask="hint", game=name, position=start)  # Warm up.
            began = time.monotonic()
            each = await asyncio.gather(*(_pupil(p, name, seed) for seed, p in enumerate(pupils)))
            seconds = time.monotonic() - began
        asked = list(itertools.chain(*each))
        waits = [wait for _, wait in asked]
        prompt = sum(status == 200 and wait <= PROMPT_SECONDS for status, wait in asked)
        print(
            f"{PUPILS} pupils at {name}, {len(asked)} questions in {seconds:.0f} s: "
            f"{prompt / len(asked):.1%} answered within {PROMPT_SECONDS} s; "
            f"median {statistics.median(waits):.2f} s, longest {max(waits):.2f} s; "
            f"{sum(status != 200 for status, _ in asked)} refused."
        )
