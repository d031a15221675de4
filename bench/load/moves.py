"""The measures of moves: their cost beside the peers, and at scale."""

import asyncio
import contextlib
import functools
import random
import statistics
from collections.abc import AsyncIterator

from bench.load import servers
from bench.load.chart import write_chart
from bench.load.rounds import (
    RECORDED_PLIES,
    ROOMS,
    Round,
    driver,
    long_games,
    percentiles,
    play_alone,
    play_in_turns,
    recorded_games,
)
from bench.load.servers import Server
from dvorik.storage.redis import keys
from tests.support.clients import Clients

ROUNDS = 5
RATE = 1000
SPECTATORS = 1000
THINKING_GAMES = 20
STAGES = (100, 484)
STAGE_PLIES = 96


async def _state_size(server: Server) -> int:
    """The mean size of the states that Dvorik sends its players in one of the recorded games."""
    async with Clients() as clients:
        sockets, sizes = await clients.pair(server.fronts[0]), []
        for ply, move in enumerate(recorded_games()[0]):
            await sockets[ply % 2].send("move", step=ply, move=move)
            sizes += [len(await socket.connection.recv()) for socket in sockets]
    return round(statistics.mean(sizes))


def _median_cpu(rounds: list[Round]) -> float:
    return statistics.median(each.cpu_us for each in rounds)


async def cost() -> None:
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        plain = await enter(servers.dvorik())
        size = await _state_size(plain)
        entrants = {
            "Starlette and uvicorn echo": (servers.peer("echo", size), "shashki"),
            "Colyseus": (servers.peer("colyseus", size), "shashki"),
            "boardgame.io": (servers.peer("boardgame", size), "shashki"),
            "Dvorik": (contextlib.nullcontext(plain), "shashki"),
            "Dvorik, appendfsync always": (servers.dvorik(fsync="always"), "shashki"),
            "Dvorik, players on two nodes": (servers.dvorik(nodes=2), "shashki"),
            "Dvorik, Durak": (servers.dvorik(), "durak"),
            "Dvorik, nardy": (servers.dvorik(), "nardy"),
        }
        new_round = {
            name: functools.partial(Round, await enter(start), await enter(driver()), game)
            for name, (start, game) in entrants.items()
        }
        rounds = {name: [new() for _ in range(1 + ROUNDS)] for name, new in new_round.items()}
        for together in zip(*rounds.values(), strict=True):
            await play_in_turns(list(together), plies_a_turn=11)
        paced = {name: await play_alone(new(longest=50), RATE) for name, new in new_round.items()}

    # The first round is for the JavaScript compilers to warm up on.
    cpu = {name: _median_cpu(each[1:]) for name, each in rounds.items()}
    print(f"States of {size} bytes; {ROOMS} rooms; latency at {RATE} moves a second.\n")
    print("| Server | CPU a move, µs | Range | × echo | Moves a second | Median, ms | 99th, ms |")
    print("| --- " * 7 + "|")
    for name, (_, *each) in rounds.items():
        spread = f"{min(r.cpu_us for r in each):.0f}–{max(r.cpu_us for r in each):.0f}"
        ratio = cpu[name] / cpu["Starlette and uvicorn echo"]
        speed = statistics.median(r.moves / r.seconds for r in each)
        median, tail = percentiles([paced[name]])
        print(f"| {name} | {cpu[name]:.0f} | {spread} | {ratio:.2f} ", end="")
        print(f"| {speed:,.0f} | {median:.1f} | {tail:.1f} |")
    for other in ("boardgame.io", "Colyseus"):
        print(f"\nDvorik costs {cpu['Dvorik'] / cpu[other]:.2f}× {other}.")
    write_chart(cpu, servers.HERE.parent / "out" / "cpu-per-move.svg")


async def length() -> None:
    """The same games at two stages, which take turns on two servers."""
    plies = max(STAGES) + STAGE_PLIES
    for nodes in (1, 2):
        async with contextlib.AsyncExitStack() as stack:
            enter, stages = stack.enter_async_context, {}
            for start in STAGES:
                server, give = await enter(servers.dvorik(nodes)), await enter(driver())
                stages[start] = stage = Round(
                    server, give, longest=plies, scripts=functools.partial(long_games, plies)
                )
                await stage.open()
                await stage.play(plies=start)
                stage.cpu_seconds = 0
            for played in range(8, STAGE_PLIES + 1, 8):
                for start, stage in stages.items():
                    await stage.play(plies=start + played)
            for start, stage in stages.items():
                assert stage.server.redis
                size = await stage.server.redis.ask("HSTRLEN", keys.room(stage.codes[0]), "data")
                cpu = 1e6 * stage.cpu_seconds / (ROOMS * STAGE_PLIES)
                print(
                    f"{nodes} node(s), from move {start}: {cpu:.0f} µs; then {size} bytes a commit."
                )
                await stage.close()


async def filing() -> None:
    """What a game costs beyond its moves: all that follows from its last one."""
    async with servers.dvorik() as server, driver() as give:
        assert server.redis
        queues = [keys.queue(shard, keys.OUTBOX) for shard in range(keys.SHARDS)]
        spent = []
        for _ in range(ROUNDS):
            games = Round(server, give)
            await games.open()
            await games.play(plies=min(RECORDED_PLIES) - 1)
            each_move, moves, before = games.cpu_us / 1e6, games.moves, server.cpu_seconds()
            await games.play()
            while await server.redis.ask("EXISTS", *queues):
                await asyncio.sleep(0.1)
            spent.append(server.cpu_seconds() - before - each_move * (games.moves - moves))
            await games.close()
    print(f"Ending and filing a game: {1000 * statistics.median(spent) / ROOMS:.1f} ms of CPU.")


@contextlib.asynccontextmanager
async def _computers_thinking(server: Server) -> AsyncIterator[None]:
    async def keep_playing(clients: Clients, seed: int) -> None:
        host = await clients.guest(server.fronts[0])
        for _ in range(100):
            socket = await host.sit(await host.create_room(fill_after=0, level="master"))
            await socket.play_out(random.Random(seed))

    async with Clients() as clients, asyncio.TaskGroup() as group:
        games = [group.create_task(keep_playing(clients, seed)) for seed in range(THINKING_GAMES)]
        yield
        for game in games:
            game.cancel()


async def thinking() -> None:
    async with servers.dvorik(thinkers=1) as server, driver() as give, _computers_thinking(server):
        await play_alone(Round(server, give))
        median, tail = percentiles([await play_alone(Round(server, give, longest=50), RATE)])
    print(
        f"With {THINKING_GAMES} games against master: median {median:.1f} ms, 99th {tail:.1f} ms."
    )


async def crowd() -> None:
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        few, many = [
            Round(await enter(servers.dvorik()), await enter(driver()), rooms=rooms, longest=30)
            for rooms in (500, 5000)
        ]
        for each in (few, many):
            await play_alone(Round(each.server, each.give, rooms=10))
        empty = many.server.resident_bytes()
        await play_in_turns([few, many], plies_a_turn=3)
    kib = (many.resident_bytes - empty) / (2 * many.rooms) / 1024
    print(
        f"{2 * many.rooms:,} sockets: {kib:.1f} KiB each; {many.cpu_us:.0f} µs a move, which is "
        f"{many.cpu_us / few.cpu_us:.2f}× the {few.cpu_us:.0f} µs of {few.rooms} games."
    )


async def spectators() -> None:
    """They are a process of their own, so that their reading does not delay the players'."""
    async with servers.dvorik() as server, driver() as give, driver() as audience:

        async def gather(codes: list[str]) -> None:
            await audience("watch", url=server.urls[0], code=codes[0], count=SPECTATORS)

        rounds = []
        for _ in range(ROUNDS):
            rounds.append(await play_alone(Round(server, give, rooms=1), rate=10, once_open=gather))
            await asyncio.sleep(1)
            if (await audience("close"))["watched"] != [rounds[-1].moves] * SPECTATORS:
                raise RuntimeError("Not every spectator saw the game to its end")
    median, tail = percentiles(rounds)
    print(
        f"With {SPECTATORS:,} spectators: the players' median {median:.1f} ms, 99th {tail:.1f} ms."
    )
