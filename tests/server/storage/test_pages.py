"""A long game is kept in pages, and is whole wherever it is read."""

import asyncio
import json
import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from dvorik.storage import codec
from dvorik.storage.codec import StoredRoom
from dvorik.storage.redis import keys
from dvorik.storage.redis.rooms import pages
from tests.server.domain.test_any_order import GUESTS, ROOMS, Parlour, do_something
from tests.support.commands import dvorik


@pytest.mark.parametrize("name", ROOMS)
def test_whatever_happens_in_a_room_it_is_read_and_heard_whole(name, monkeypatch):
    monkeypatch.setattr(pages, "MOVES_A_PAGE", 1)
    paged = 0
    for seed in range(15):
        parlour, guests, rng = Parlour(**ROOMS[name]), list(GUESTS), random.Random(seed)
        old, fields = StoredRoom(codec.FORMAT, ("first",), parlour.room), {}
        for n in range(300):
            do_something(parlour, guests, rng)
            room = replace(parlour.room, play=None)
            new = StoredRoom(
                codec.FORMAT, (str(n), old.commits[0]), room, (), pages.count(old, room)
            )
            fields |= {field.encode(): page for _, _, field, page in pages.changes("", old, new)}
            if b"data" in fields:
                assert pages.whole(flat(fields)) == old, "torn"
            fields[b"data"] = data = codec.encode(pages.left_out(new))
            assert pages.whole(flat(fields)) == new
            assert pages.continued(old, codec.read(data)) == new
            old, paged = new, paged + bool(new.pages)
    assert paged > 100


def test_a_stored_sample_opens_whole():
    sample = json.loads(Path(__file__).with_name("paged-room.json").read_text())
    fields = {name.encode(): json.dumps(value).encode() for name, value in sample["hash"].items()}
    room = codec.played_out(pages.whole(flat(fields))).room
    assert (len(room.table.moves), room.play.position) == (40, sample["position"])


def flat(fields):
    return [each for pair in fields.items() for each in pair]


@pytest.fixture
async def long_game(start_server, redis, clients):
    """Forty turns of nardy, with each player on a node of their own."""
    nodes = [await start_server("--redis", redis.url, "--thinkers", 0) for _ in range(2)]
    host, friend = [await clients.guest(node) for node in nodes]
    code = await host.create_room(game="nardy", seat=0, clock={"seconds": 600, "increment": 1})
    sockets = [await host.sit(code), await friend.sit(code)]
    await asyncio.gather(*(socket.play_out(random.Random(1), plies=40) for socket in sockets))
    return code, sockets, nodes[0].data


async def moves_known(socket):
    await socket.send("history")
    return (await socket.next("history"))["moves"]


async def test_a_move_rewrites_only_the_last_page_and_a_new_node_reads_them_all(
    long_game, start_server, redis, clients
):
    code, sockets, _ = long_game
    table = json.loads(await redis.ask("HGET", keys.room(code), "data"))["room"]["table"]
    assert len(table["moves"]) == len(table["movers"]) == len(table["times_before"]) == 8
    third = await start_server("--redis", redis.url, "--thinkers", 0)
    late = await clients.stranger(third).open(code)
    assert (await late.until(ply=40))["view"] == sockets[0].state["view"]
    first, *others = [await moves_known(socket) for socket in (*sockets, late)]
    assert len(first) == 40
    assert others == [first, first]


async def test_a_node_that_missed_a_commit_reads_the_pages(long_game, redis):
    code, sockets, _ = long_game
    mover, other = sorted(sockets, key=lambda socket: not socket.state["legal"])
    watchers = await redis.ask("HGET", keys.room(code), "watchers")
    await redis.ask("HDEL", keys.room(code), "watchers")
    await mover.move()
    await redis.ask("HSET", keys.room(code), "watchers", watchers)
    await mover.send("say", remark="hello")
    assert (await other.until(ply=41))["view"] == mover.state["view"]


async def test_a_room_that_has_lost_a_page_is_refused_and_left_alone(
    long_game, start_server, redis, clients
):
    code, *_ = long_game
    await redis.ask("HDEL", keys.room(code), "page:0")
    third = clients.stranger(await start_server("--redis", redis.url, "--thinkers", 0))
    assert "damaged" in (await third.request("GET", f"/api/rooms/{code}")).text
    assert await redis.ask("HEXISTS", keys.room(code), "data")


async def test_a_backup_holds_every_page(long_game, start_server, redis, clients, tmp_path):
    code, (socket, _), data = long_game
    file, elsewhere = tmp_path / "dvorik.backup", tmp_path / "elsewhere"
    await dvorik("backup", file, "--redis", redis.url, "--data", data)
    await dvorik("restore", file, "--data", elsewhere)
    restored = await start_server("--data", elsewhere, "--thinkers", 0)
    assert await moves_known(await clients.stranger(restored).open(code)) == await moves_known(
        socket
    )
