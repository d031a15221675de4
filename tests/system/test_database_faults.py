"""Play does not wait for a database that is full or silent, and nor does stopping."""

import asyncio
import signal

import psutil
import pytest

from tests.support.history import filed, play, rated_pair, rematch, resign
from tests.support.postgres import Postgres
from tests.support.processes import Worker, eventually


async def until_faults(client, faults):
    async def reported():
        return (await client.get("/healthz")).get("faults", []) == faults

    await eventually(reported)


@pytest.mark.skipif(not psutil.LINUX, reason="Only Linux can limit a process that is running")
async def test_while_sqlite_cannot_grow_games_go_on_and_results_queue(start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    anna, boris = await clients.guest(server), await clients.guest(server)
    hers, his = await rated_pair(anna, boris, "nardy")
    process = psutil.Process(server.popen.pid)
    allowed = process.rlimit(psutil.RLIMIT_FSIZE)
    written = (server.data / "archive.sqlite-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (written, allowed[1]))

    for _ in range(2):
        await play([hers, his], 2)
        await resign(hers, his)
        await until_faults(anna, ["database"])
        await rematch(hers, his)
    assert (await anna.get("/healthz"))["status"] == "degraded"
    assert (await anna.get("/api/me/games"))["games"] == []
    assert (await anna.request("POST", "/api/me/link")).status_code == 503

    process.rlimit(psutil.RLIMIT_FSIZE, allowed)
    assert [game["number"] for game in await filed(anna, 2)] == [2, 1]
    assert (await boris.get("/api/me/ratings"))["ratings"]["nardy"]["games"] == 2
    await until_faults(anna, [])


@pytest.mark.long
async def test_neither_players_nor_sigterm_wait_for_a_paused_postgresql(
    start_server, spawn, redis, clients
):
    postgres = await spawn(Postgres)
    env = {"DVORIK_DATABASE": postgres.url()}
    server = await start_server("--redis", redis.url, "--thinkers", 0, env=env)
    worker = await spawn(Worker, redis.url, env=env)
    hers, his = await clients.pair(server)

    # It stays paused to the end, so whatever waited for it would be refused or would hang.
    postgres.signal_all(signal.SIGSTOP)
    await hers.send("chat", text="Still here")
    assert (await his.next("chat"))["text"] == "Still here"
    await hers.send("say", remark="good_game")
    await his.until(lambda state: "said" in state["seats"][0])
    await resign(hers, his)
    await until_faults(hers.client, ["database"])
    await asyncio.wait_for(asyncio.gather(server.stop(), worker.stop()), 20)
    assert (server.popen.returncode, worker.popen.returncode) == (0, 0)
