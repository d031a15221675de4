"""Clocks, spectators and fair play, through real servers."""

import asyncio
import hashlib
import json
import random
import subprocess
import sys

import pytest

from tests.support.processes import eventually


async def test_a_flag_falls_with_nobody_asking(server, clients):
    white, black = await clients.pair(server, clock={"seconds": 3, "increment": 60})
    await white.move()
    result = (await black.until(status="over"))["result"]
    assert result == {"scores": [1, 0], "reason": "timeout"}


async def test_only_strangers_have_a_clock_by_default(server, clients):
    host = await clients.guest(server)
    wanted = [{}, {"public": True, "fill_after": 0}, {"public": True}]
    rooms = [await host.get(f"/api/rooms/{await host.create_room(**each)}") for each in wanted]
    assert [room["clock"] and room["clock"]["seconds"] for room in rooms] == [None, None, 600]


async def test_an_outage_is_charged_to_nobody(start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    white, black = await clients.pair(server, clock={"seconds": 600})
    await white.move()
    await server.kill()
    # As Redis will see it, the last heartbeat was an hour ago.
    await redis.ask("HINCRBY", "dvorik:{0}:clock", "wall", -3_600_000)
    await server.start()
    resumed = await black.client.open(white.state["code"])
    await resumed.until(step=1)
    assert (await resumed.move())["status"] == "playing"


async def test_spectators_are_counted_across_nodes(start_server, redis, clients):
    nodes = await asyncio.gather(
        *(start_server("--redis", redis.url, "--thinkers", 0) for _ in range(2))
    )
    white, _ = await clients.pair(nodes[0])
    watchers = [await clients.stranger(node).open(white.state["code"]) for node in nodes]

    async def counts(wanted):
        await white.receive(counts=True)
        return white.spectators == wanted

    await eventually(lambda: counts(2))
    await watchers[1].close()
    await eventually(lambda: counts(1))


@pytest.mark.parametrize("game", ["durak", "nardy"])
async def test_a_saved_game_verifies_until_it_is_tampered_with(server, clients, tmp_path, game):
    host = await clients.guest(server)
    code = await host.create_room(game, fill_after=0, level="easy")
    socket = await host.sit(code, entropy="first")
    promised = socket.messages[0]["fair"]["commitment"]
    for number, entropy in enumerate(("first", "second"), 1):
        await socket.until(number=number, status="playing")
        assert (await host.request("GET", f"/api/rooms/{code}/games/{number}")).status_code == 404
        fair = (await socket.play_out(random.Random(0)))["fair"]
        assert hashlib.sha256(bytes.fromhex(fair["secret"])).hexdigest() == promised
        assert fair["entropy"] == [entropy, ""]
        promised = fair["next_commitment"]
        await socket.send("rematch", entropy="second")
    assert not any(m["fair"]["secret"] for m in socket.messages if m["status"] != "over")

    def verify(record, *options):
        (path := tmp_path / "game.json").write_text(json.dumps(record))
        command = [sys.executable, "-m", "dvorik", "verify", path, *options]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    record = await host.get(f"/api/rooms/{code}/games/2")
    assert verify(record, "--commitment", fair["commitment"]).stdout.startswith("Checked")
    assert "does not match" in verify(record, "--commitment", promised).stderr
    if game == "durak":
        record["position"]["hands"].reverse()
    else:
        record["moves"][-1]["dice"] = [6, 6] if record["moves"][-1]["dice"] != [6, 6] else [5, 5]
    assert verify(record).returncode == 1
