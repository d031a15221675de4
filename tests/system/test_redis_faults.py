"""A Redis that is there, and yet says no, points elsewhere or has kept half of a commit."""

import re

import pytest
from redis.crc import key_slot

from dvorik.storage.redis import keys
from tests.support import topologies
from tests.support.processes import Node, eventually

NO_CHANNELS = ("ACL", "SETUSER", "dvorik", "on", ">hush", "~dvorik:*", "+@all", "resetchannels")
CHANNELS = ("ACL", "SETUSER", "dvorik", "&dvorik:*", "+spublish", "+ssubscribe")


def as_dvorik(redis):
    return redis.url.replace("//", "//dvorik:hush@")


def queue_of(code, name):
    return keys.queue(keys.shard_of(code), name)


async def test_the_computer_moves_again_after_its_commit_was_torn(start_server, redis, clients):
    server = await start_server("--redis", redis.url)
    host = await clients.guest(server)
    code = await host.create_room(fill_after=0, level="easy")
    player = await host.sit(code)
    await player.move("c3-d4")
    await player.until(ply=2)
    await server.kill()
    await redis.kill()

    # The file ends inside the computer's commit, just after its turn has left the queue.
    (file,) = redis.folder.glob("appendonlydir/*.incr.aof")
    written = file.read_bytes()
    removal = re.search(rb"ZREM\r\n\$\d+\r\n\S+:turns\r\n\$\d+\r\n\w+\r\n", written)
    file.write_bytes(written[: removal.end() + 10])
    # Redis keeps the whole commands of a torn transaction, and the next EXEC makes them count.
    await redis.start()
    await redis.ask("EVAL", "redis.call('SET', 'a', 1) redis.call('DEL', 'a')", 0)
    await redis.kill()
    await redis.start()
    assert b'"moves":["c3-d4"]' in await redis.ask("HGET", keys.room(code), "data")
    assert await redis.ask("ZSCORE", queue_of(code, keys.TURNS), code) is None

    await server.start()
    assert (await (await host.open(code)).until(ply=2))["legal"]


async def test_reading_a_room_mends_its_timer_its_turn_and_its_listing(
    start_server, redis, clients
):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    white, _ = await clients.pair(server, clock={"seconds": 600, "increment": 0}, public=True)
    await white.move()
    code = white.state["code"]
    timers, turns = queue_of(code, keys.TIMERS), queue_of(code, keys.TURNS)
    listed = keys.listed(keys.shard_of(code))

    async def scores():
        return [await redis.ask("ZSCORE", key, code) for key in (timers, turns, listed)]

    flag, _, created = right = await scores()
    assert flag
    assert created
    for damage in (
        ("DEL", timers, listed),
        ("ZADD", timers, flag + 60_000, code),
        ("ZADD", turns, flag, code),
    ):
        await redis.ask(*damage)
        await white.client.get(f"/api/rooms/{code}")
        assert await scores() == right


async def test_an_error_in_lua_is_logged_and_not_retried(redis, clients, tmp_path):
    server = Node(tmp_path / "node", "--redis", redis.url, "--thinkers", 0)
    try:
        guest = await clients.guest(await server.start())
        code = await guest.create_room()
        await redis.ask("SET", keys.room(code), "not a hash")
        await redis.ask("CONFIG", "RESETSTAT")
        answer = await guest.request("GET", f"/api/rooms/{code}")
        assert await server.health() == 200
    finally:
        await server.close()
    assert (answer.status_code, answer.json()["error"]["code"]) == (500, "internal_error")
    assert (await redis.ask("INFO", "commandstats"))["cmdstat_fcall"]["failed_calls"] == 1
    assert re.search(r"Redis rejected \w+_read: WRONGTYPE", server.output)
    assert "unavailable" not in server.output


async def test_a_user_without_channel_rights_is_told_at_the_start(start_server, redis, tmp_path):
    await redis.ask(*NO_CHANNELS)
    with pytest.raises(AssertionError, match=r"dvorik: Cannot use Redis .*'&dvorik:\*'"):
        await start_server("--redis", as_dvorik(redis))


@pytest.mark.parametrize("taken", ["resetchannels", "-ssubscribe"])
async def test_losing_channel_rights_fails_the_health_check(start_server, redis, clients, taken):
    await redis.ask(*NO_CHANNELS)
    await redis.ask(*CHANNELS)
    server = await start_server("--redis", as_dvorik(redis))
    await redis.ask("ACL", "SETUSER", "dvorik", taken)

    async def unhealthy():
        return await server.health() == 503

    await eventually(unhealthy)
    host = await clients.guest(server)
    player = await host.sit(await host.create_room(fill_after=0, level="easy"))
    await player.move()
    await player.until(ply=2)
    assert (await host.post("/api/seeks", game="nardy"))["code"] is None
    assert server.output.count("may not use Dvorik's channels") == 1

    await redis.ask(*CHANNELS)
    await eventually(server.is_ready)


async def test_a_game_goes_on_while_its_slot_is_moving(spawn, start_server, clients):
    cluster = await topologies.cluster(spawn)
    server = await start_server("--redis", cluster.url, "--thinkers", 0, "--thinkers", 0)
    white, black = await clients.pair(server)
    slot = key_slot(keys.room(white.state["code"]).encode())
    source = cluster.masters[sum(slot >= part * 16384 // 3 for part in (1, 2))]
    target = next(master for master in cluster.masters if master is not source)
    source_id, target_id = [await member.ask("CLUSTER", "MYID") for member in (source, target)]

    await target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
    await source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
    names = await source.ask("CLUSTER", "GETKEYSINSLOT", slot, 1000)
    await source.ask("MIGRATE", "127.0.0.1", target.port, "", 0, 5000, "KEYS", *names)
    await white.move("c3-d4")
    await black.until(ply=1)

    for master in (target, source):
        await master.ask("CLUSTER", "SETSLOT", slot, "NODE", target_id)
    assert (await black.move())["ply"] == 2
