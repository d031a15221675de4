"""The first start on release 1's data.

`release-1.json` has every key that release 1 left in Redis after `history.make_history`, and what
`history.read_history` saw of it then. It is never changed.
"""

import asyncio
import json
import subprocess
from pathlib import Path

import pytest

from dvorik.node.stores import join_stores, opened
from dvorik.settings import StorageSettings
from dvorik.storage.lifetimes import Lifetimes
from dvorik.storage.redis import keys
from tests.support.commands import dvorik
from tests.support.history import play_on, read_history, scores_in_history
from tests.support.processes import Node, eventually

SAMPLE = json.loads(Path(__file__).with_name("release-1.json").read_text(encoding="utf-8"))


@pytest.fixture
async def old_redis(redis):
    for key, stored in SAMPLE["keys"].items():
        command, *arguments = stored["write"]
        await redis.ask(command, key, *arguments)
        await redis.ask("PEXPIRE", key, stored["lifetime"])
    return redis


async def test_a_backup_made_as_its_manual_said_opens_whole(old_redis, spawn, clients, tmp_path):
    await old_redis.stop()
    file, data = tmp_path / "dvorik.tar.gz", tmp_path / "restored"
    data.mkdir()
    subprocess.run(["tar", "-czf", file, "-C", old_redis.folder, "appendonlydir"], check=True)
    subprocess.run(["tar", "-xzf", file, "-C", data], check=True)
    server = await spawn(Node, "--data", data, "--thinkers", 0)
    assert await read_history(clients, server, SAMPLE["made"]) == SAMPLE["seen"]
    scores = await scores_in_history(clients, server, SAMPLE["made"])
    assert scores["Boris"]["shashki"] == [1, 1]
    await play_on(clients, server, SAMPLE["made"])


async def test_the_move_can_be_interrupted_at_every_call_to_redis(
    old_redis, start_server, clients, database
):
    class CutOffError(Exception):
        pass

    async def finishes_within(calls):
        async with opened(StorageSettings(database=database), old_redis.url, Lifetimes()) as store:
            call, left = store.shards.call, iter(range(calls))

            async def call_until_cut_off(*command):
                if next(left, None) is None:
                    raise CutOffError
                return await call(*command)

            store.shards.call = call_until_cut_off
            try:
                await join_stores(store)
            except CutOffError:
                return False
            return True

    calls = 0
    while not await finishes_within(calls):
        calls += 1
    assert calls > 20

    held = {key.decode() for key in await old_redis.ask("KEYS", "*")}
    assert not [key for key in held if ":game" in key or ":review:" in key]
    assert await old_redis.ask("PTTL", keys.room(SAMPLE["made"]["live"])) == -1
    server = await start_server("--redis", old_redis.url, "--database", database, "--thinkers", 0)
    assert await read_history(clients, server, SAMPLE["made"]) == SAMPLE["seen"]
    await play_on(clients, server, SAMPLE["made"])


async def test_a_result_that_release_1_had_counted_for_one_player_counts_once_for_both(
    old_redis, start_server, clients
):
    guest_id = SAMPLE["made"]["guests"][1]["id"]
    key = keys.key(keys.shard_of(guest_id), f"guest:{guest_id}")
    fields = [field for field in await old_redis.ask("HKEYS", key) if field.startswith(b"rat")]
    await old_redis.ask("HDEL", key, *fields)
    (code,) = (field.decode().split(":")[1] for field in fields if field.startswith(b"rated:"))
    await old_redis.ask(
        "ZADD", queue := keys.queue(keys.shard_of(code), keys.OUTBOX), 0, f"{code}:1"
    )
    server = await start_server("--redis", old_redis.url, "--thinkers", 0)

    async def filed():
        return not await old_redis.ask("EXISTS", queue)

    await eventually(filed)
    seen = await read_history(clients, server, SAMPLE["made"])
    for name in ("Анна", "Boris"):
        assert seen[name]["ratings"]["durak"][:2] == SAMPLE["seen"][name]["ratings"]["durak"][:2]


async def test_nothing_moves_while_a_node_of_release_1_keeps_the_clock(old_redis, start_server):
    async def beat():
        while True:
            seconds, micros = await old_redis.ask("TIME")
            await old_redis.ask("HSET", keys.CLOCK, "wall", seconds * 1000 + micros // 1000)
            await asyncio.sleep(0.2)

    beating = asyncio.create_task(beat())
    with pytest.raises(AssertionError, match="A node of release 1 is serving"):
        await start_server("--redis", old_redis.url)
    beating.cancel()
    assert not await old_redis.ask("EXISTS", keys.ARCHIVE)


async def test_nodes_that_start_together_move_the_data_once(
    old_redis, start_server, clients, database
):
    place = ("--redis", old_redis.url, "--database", database, "--thinkers", 0)
    nodes = await asyncio.gather(start_server(*place), start_server(*place))
    assert sum("Moving release 1's data" in node.output for node in nodes) == 1
    for node in nodes:
        assert await read_history(clients, node, SAMPLE["made"]) == SAMPLE["seen"]


async def test_it_is_not_merged_into_what_an_earlier_upgrade_left(
    old_redis, start_server, clients, tmp_path
):
    archive = ("--database", f"sqlite:///{tmp_path}/db", "--thinkers", 0)
    await clients.guest(await start_server(*archive))
    with pytest.raises(AssertionError, match=r"release 1's data, but the archive .* is not empty"):
        await start_server("--redis", old_redis.url, *archive)
    assert not await old_redis.ask("EXISTS", keys.ARCHIVE)


async def test_neither_a_backup_nor_a_refused_restore_upgrades_it(
    old_redis, start_server, tmp_path
):
    other, file = await start_server("--thinkers", 0), tmp_path / "dvorik.backup"
    await dvorik("backup", file, "--data", other.data)
    place = ("--redis", old_redis.url, "--data", tmp_path)
    assert "release 1's data" in await dvorik("backup", file, *place, fails=True)
    assert "--replace" in await dvorik("restore", file, *place, fails=True)
    assert {key.decode() for key in await old_redis.ask("KEYS", "*")} == set(SAMPLE["keys"])
