"""The embedded Redis with data that is damaged, unwritable or from another version."""

import asyncio
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from redis.asyncio import Redis
from redis.exceptions import RedisError

from dvorik.failure import StartupError
from dvorik.storage.redis.embedded import server
from dvorik.storage.redis.embedded.program import find_redis
from dvorik.storage.redis.embedded.server import embedded_redis
from tests.support.processes import eventually

CHANGES = "appendonlydir/appendonly.aof.1.incr.aof"
SNAPSHOT = "appendonlydir/appendonly.aof.1.base.rdb"
MANIFEST = "appendonlydir/appendonly.aof.manifest"


async def ask(url, *command):
    async with Redis.from_url(url, protocol=2, retry=None) as redis:
        return await redis.execute_command(*command)


async def moves_in(data):
    async with embedded_redis(data) as url:
        return await ask(url, "LRANGE", "moves", 0, -1)


@pytest.fixture
async def data(tmp_path):
    async with embedded_redis(tmp_path / "data") as url:
        for move in ("first", "second"):
            await ask(url, "RPUSH", "moves", move)
    return tmp_path / "data"


async def test_an_older_redis_on_the_path_does_not_get_newer_data(data, tmp_path, monkeypatch):
    ours = tmp_path / "cache/dvorik/redis"
    (ours / "bin").mkdir(parents=True)
    (ours / "bin/redis-server").symlink_to(find_redis())
    (ours / "installed").touch()
    older = tmp_path / "redis-server"
    older.write_text("#!/bin/sh\necho Redis server v=7.0.15\n")
    older.chmod(0o755)
    if b"redis-ver\x067.0." in (data / SNAPSHOT).read_bytes():
        pytest.skip("No supported Redis is older than the one in use")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: ours.parent)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_redis() == older
    assert await moves_in(data) == [b"first", b"second"]


async def test_a_cut_file_is_reported_once_and_the_log_keeps_every_run(data, caplog):
    os.truncate(data / CHANGES, (data / CHANGES).stat().st_size - 4)
    assert await moves_in(data) == await moves_in(data) == [b"first"]
    assert caplog.text.count("the latest moves are lost") == 1
    assert (data / "redis.log").read_text().count("Redis is starting") == 3


async def test_a_long_log_is_set_aside(data):
    os.truncate(data / "redis.log", server.LONGEST_LOG_BYTES + 1)
    await moves_in(data)
    assert (data / "redis.log.1").stat().st_size > server.LONGEST_LOG_BYTES
    assert (data / "redis.log").read_text().count("Redis is starting") == 1


async def test_the_remedy_for_a_damaged_record_works(data):
    before, _, after = (data / CHANGES).read_bytes().rpartition(b"*3")
    (data / CHANGES).write_bytes(before + b"??" + after)
    with pytest.raises(StartupError, match=r"record of changes .* is damaged") as refusal:
        await moves_in(data)
    remedy = shlex.split(re.search("`(.+)`", str(refusal.value))[1])
    subprocess.run(remedy, input=b"y\n", capture_output=True, check=True)
    assert await moves_in(data) == [b"first"]


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        (SNAPSHOT, lambda path: os.truncate(path, 30), "is damaged"),
        (MANIFEST, lambda path: path.write_text("junk\n"), "is damaged"),
        (MANIFEST, Path.unlink, "manifest is missing"),
        (SNAPSHOT, Path.unlink, "A file is missing"),
    ],
)
async def test_damage_is_named_and_nothing_is_written_over(data, name, damage, cause):
    changes = (data / CHANGES).read_bytes()
    damage(data / name)
    with pytest.raises(StartupError, match=f"{cause}.* Restore a backup"):
        await moves_in(data)
    assert (data / CHANGES).read_bytes() == changes


def test_a_file_that_may_not_be_written_is_named(data):
    (data / CHANGES).chmod(0o400)
    as_anyone = ["setpriv", "--bounding-set=-dac_override"] if os.getuid() == 0 else []
    command = [*as_anyone, sys.executable, "-m", "dvorik", "serve", "--port", "0", "--data", data]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
    assert done.stderr.startswith(f"dvorik: This user may not read and write {data / CHANGES}.")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full")
async def test_a_full_disk_is_named_once_and_redis_returns_with_the_space(
    data, caplog, monkeypatch
):
    monkeypatch.setattr(server, "CHECK_SECONDS", 0.02)
    kept = shutil.move(data / CHANGES, data / "kept")
    (data / CHANGES).symlink_to("/dev/full")

    async with embedded_redis(data) as url:

        async def writes():
            try:
                return await ask(url, "RPUSH", "moves", "third")
            except RedisError:
                return False

        async with asyncio.timeout(30):
            while (data / "redis.log").read_text().count("No space left") < 3:
                assert not await writes()
                await asyncio.sleep(0.02)
        Path(kept).replace(data / CHANGES)
        assert await eventually(writes) == 3
    (record,) = caplog.records
    assert record.cause.endswith("is full. Free some space on it.")
