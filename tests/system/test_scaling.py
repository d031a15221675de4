import asyncio
import contextlib
import random
import signal

import psutil
import pytest

from tests.support import topologies
from tests.support.processes import Worker, eventually


async def play_on(sockets, plies):
    """Like `play_out`, for players who meet `unavailable` and send their move again."""

    async def play(socket):
        while socket.state["ply"] < plies and not socket.state["result"]:
            if socket.state["legal"]:
                await socket.send("move", step=socket.state["step"], move=socket.state["legal"][0])
            message = await socket.receive()
            assert message["type"] == "state" or message["code"] == "unavailable", message

    async with asyncio.timeout(90):
        await asyncio.gather(*map(play, sockets))


@pytest.mark.parametrize("make", [topologies.behind_sentinel, topologies.cluster])
@pytest.mark.long
async def test_games_on_two_nodes_carry_on_through_a_failover(spawn, start_server, clients, make):
    redis = await make(spawn)
    first, second = await asyncio.gather(*(start_server("--redis", redis.url) for _ in range(2)))
    sockets = [s for _ in range(12) for s in await clients.pair(first, "nardy", second)]
    host = await clients.guest(first)
    sockets.append(await host.sit(await host.create_room("nardy", fill_after=0, level="easy")))
    await play_on(sockets, plies=4)
    seen = [(socket.state["code"], socket.state["ply"]) for socket in sockets]

    await redis.caught_up()
    await redis.masters[0].kill()
    await play_on(sockets, plies=10)

    for socket, (code, ply) in zip(sockets, seen, strict=True):
        steps = [message["step"] for message in socket.messages if message["type"] == "state"]
        assert steps == sorted(steps)
        assert (await host.at(second).get(f"/api/rooms/{code}"))["ply"] >= 10 > ply
    assert (await redis.replicas[0].ask("INFO", "replication"))["role"] == "master"


async def test_a_worker_finishes_the_turn_of_one_that_died(spawn, start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    doomed = await spawn(Worker, redis.url)
    host = await clients.guest(server)
    socket = await host.sit(await host.create_room(fill_after=0, seat=1, level="easy"))
    await socket.until(turn=1)
    doomed.child("spawn_main").suspend()
    await socket.move()

    async def leased():
        (queue,) = await redis.ask("KEYS", "*:turns")
        now = int(await redis.ask("HGET", "dvorik:{0}:clock", "now"))
        return await redis.ask("ZCOUNT", queue, now + 1600, "+inf")

    await eventually(leased)
    await doomed.kill()
    await spawn(Worker, redis.url)
    assert (await socket.until(turn=1))["ply"] == 3


async def test_one_node_serves_from_several_processes(start_server, clients, postgres):
    # Not SQLite, whose one write lock a stopped process might be holding.
    database = postgres.new_database()
    server = await start_server("--processes", 2, "--thinkers", 0, "--database", database)
    parent = psutil.Process(server.popen.pid)

    async def sibling():
        return server.child("spawn_main")

    # A stopped process accepts nothing, which decides where each player lands.
    first = await eventually(sibling)
    parent.suspend()
    clients.http.headers["connection"] = "close"
    try:
        host = await clients.guest(server)
        white = await host.sit(await host.create_room())
        first.suspend()
    finally:
        parent.resume()
    black = await (await clients.guest(server)).sit(white.state["code"])
    first.resume()
    ends = await asyncio.gather(*(s.play_out(random.Random(1), plies=6) for s in (white, black)))
    assert ends[0]["view"] == ends[1]["view"]

    first.kill()

    async def replaced():
        return (found := await sibling()) != first and found

    second = await eventually(replaced)
    assert await server.stop() == 0
    assert not second.is_running()


async def test_a_serving_process_ends_when_the_first_is_killed(start_server, redis):
    server = await start_server("--processes", 2, "--thinkers", 0, "--redis", redis.url)

    async def sibling():
        return server.child("spawn_main")

    async def ended():
        with contextlib.suppress(psutil.NoSuchProcess):
            return found.status() == psutil.STATUS_ZOMBIE
        return True

    found = await eventually(sibling)
    await eventually(lambda: asyncio.to_thread(lambda: len(found.net_connections()) > 1))
    server.popen.kill()
    await eventually(ended)


async def test_after_sigterm_play_goes_on_through_another_node(start_server, redis, clients):
    leaving, staying = await asyncio.gather(
        *(start_server("--redis", redis.url, "--thinkers", 0) for _ in range(2))
    )
    white, black = await clients.pair(leaving, other_node=staying)
    code = white.state["code"]
    await white.move("c3-d4")

    assert await leaving.stop(signal.SIGTERM) == 0
    await white.connection.wait_closed()
    assert white.connection.close_code == 1012
    await black.until(lambda state: not state["seats"][0]["online"])
    await black.move()
    assert (await white.client.at(staying).open(code)).state["turn"] == 0


@pytest.mark.parametrize("trouble", ["down", "full"])
async def test_while_redis_is_away_play_waits_and_then_resumes(
    start_server, redis, clients, trouble
):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    white, black = await clients.pair(server)
    await (redis.kill() if trouble == "down" else redis.ask("CONFIG", "SET", "maxmemory", 1))

    async def unhealthy():
        return await server.health() == 503

    await eventually(unhealthy)
    assert (await white.refusal("move", step=0, move="c3-d4"))["code"] == "unavailable"
    refused = await white.client.request("POST", "/api/rooms", json={"game": "durak"})
    assert (refused.status_code, refused.json()["error"]["code"]) == (503, "unavailable")

    await (redis.start() if trouble == "down" else redis.ask("CONFIG", "SET", "maxmemory", 0))
    await eventually(server.is_ready)
    await white.move("c3-d4")
    assert (await black.until(step=1))["ply"] == 1
