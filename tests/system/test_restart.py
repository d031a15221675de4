import random
import socket
import subprocess
import sys

import psutil
import pytest

from tests.support.processes import eventually, free_port


def dvorik(*arguments):
    command = [sys.executable, "-m", "dvorik", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)


async def test_every_game_resumes_after_kill_9_even_on_the_computers_turn(start_server, clients):
    server = await start_server("--thinkers", 0)
    attacker, defender = await clients.pair(server, "durak")
    if not attacker.state["legal"]:
        attacker, defender = defender, attacker
    seen = await attacker.move()
    host = await clients.guest(server)
    code = await host.create_room(fill_after=0, level="easy")
    await (await host.sit(code)).move("c3-d4")

    await server.kill()
    server.command[-1] = "1"
    await server.start()

    resumed = await attacker.client.open(seen["code"])
    assert (resumed.state["step"], resumed.state["view"]) == (seen["step"], seen["view"])
    assert (await (await host.open(code)).play_out(random.Random(0), plies=6))["ply"] >= 6
    # The dead process could not say that its guests had left; the new one finds out.
    await resumed.until(lambda state: not state["seats"][defender.state["you"]]["online"])


async def test_the_embedded_redis_is_restarted_and_stops_with_the_server(start_server, clients):
    server = await start_server()
    white, _ = await clients.pair(server)

    async def redis_child():
        return server.child("redis-server")

    first = await redis_child()
    first.kill()

    async def replaced():
        return await redis_child() not in (first, None) and await server.is_ready()

    await eventually(replaced)
    assert (await white.move())["step"] == 1
    # Python's own tracker of semaphores ends only once it has seen the server end.
    children = set(psutil.Process(server.popen.pid).children()) - {server.child("resource_tracker")}
    assert await server.stop() == 0
    assert not [child for child in children if child.is_running()]


def test_a_second_server_on_one_data_folder_is_refused(server):
    done = dvorik("serve", "--port", free_port(), "--data", server.data)
    assert done.returncode == 1
    assert done.stderr.startswith("dvorik: Another Dvorik is already using")


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = dvorik("serve", "--port", port, "--data", tmp_path)
    assert done.stderr.startswith(f"dvorik: Port {port} is already in use")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            ("serve", "--port", 0, "--redis", "redis://:hush@127.0.0.1:{port}"),
            "Cannot use Redis at",
        ),
        (("serve", "--port", 0, "--redis", "localhost"), "The Redis URL cannot be used"),
        (("serve", "--port", "eighty"), "--port cannot be 'eighty'"),
        (("worker",), "A worker needs --redis"),
    ],
)
def test_a_bad_start_is_explained_in_one_line(arguments, message):
    done = dvorik(*(str(part).format(port=free_port()) for part in arguments))
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert message in line
    assert "hush" not in line
