"""The manual's own backup and restore commands, run as they are printed."""

import os
import re
import subprocess

import pytest

from dvorik.storage.redis.embedded.program import find_redis
from tests.support.deployment import ROOT, DeployedRedis


def follow_manual(title, folder, replacing=(), **variables):
    manual = (ROOT / "docs/operations.md").read_text()
    (script,) = re.findall(rf"```sh\n# {title}.*?\n(.*?)```", manual, re.S)
    for printed, local in replacing:
        script = script.replace(printed, local)
    assert "docker" not in script
    path = f"{find_redis().parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "-ec", script], cwd=folder, env={"PATH": path, **variables}, check=True)


async def assert_resumes(white, black, saved):
    """The same guests are in their seats, at the saved position, and can play on."""
    white, black = [await socket.client.open(saved["code"]) for socket in (white, black)]
    assert (white.state["step"], white.state["view"]) == (saved["step"], saved["view"])
    assert (await black.move())["ply"] == saved["ply"] + 1


async def test_the_embedded_redis_is_backed_up_and_restored(start_server, clients, tmp_path):
    server = await start_server("--thinkers", 0)
    data = str(server.data)
    white, black = await clients.pair(server)
    saved = await white.move()

    await server.stop()
    follow_manual("Back up the embedded Redis", tmp_path, DATA=data)
    await server.start()
    await (await black.client.open(saved["code"])).move()

    await server.stop()
    follow_manual("Restore the embedded Redis", tmp_path, DATA=data)
    await server.start()
    await assert_resumes(white, black, saved)


def without_docker(redis, folder):
    """The container is this machine, its `/data` is Redis's folder, and its `/tmp` is `folder`."""
    return [
        ("/tmp/", f"{folder}/container-"),
        ("docker compose exec redis redis-cli", f"redis-cli -p {redis.port}"),
        ("docker compose cp redis:", "cp "),
        ("docker compose run --rm -T --user redis redis", f"env -C {redis.folder}"),
        ("docker compose down", ""),
        ("docker compose up --detach --wait", ""),
    ]


@pytest.mark.parametrize("where", ["an external Redis", "under Compose"])
async def test_a_redis_in_use_is_backed_up_and_restored(
    spawn, start_server, clients, tmp_path, where
):
    redis = await spawn(DeployedRedis)
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    white, black = await clients.pair(server)
    saved = await white.move()

    local = without_docker(redis, tmp_path)
    follow_manual(f"Back up {where}", tmp_path, local, REDIS=redis.url)
    await black.until(step=saved["step"])
    await black.move()

    await server.stop()
    await redis.stop()
    follow_manual(f"Restore {where}", tmp_path, local, DATA=str(redis.folder))
    await redis.start()
    await redis.kill()  # What was restored must itself be durable.
    await redis.start()
    await server.start()
    await assert_resumes(white, black, saved)
