"""Typed messages: who gets them, and where they are kept."""

import json

from dvorik.storage.redis import keys
from tests.support.clients import Client
from tests.support.history import filed, friends, rematch, resign
from tests.system.test_archive import rooms_retired
from tests.system.test_backup import dvorik

ODD = "<b>Привет</b> '); DROP TABLE games; --\n👩‍👧"


async def heard(socket, count):
    """The texts of all the messages that the socket has had, once it has had this many."""
    while sum(each["type"] == "chat" for each in socket.messages) < count:
        await socket.next("chat")
    await socket.send("ping")
    await socket.next("pong")
    return [each["text"] for each in socket.messages if each["type"] == "chat"]


async def write(socket, text):
    await socket.send("chat", text=text, id=f"id-{len(socket.messages)}")
    await socket.next("ack")


async def kept(guest, code, number):
    found = await guest.get(f"/api/rooms/{code}/games/{number}/chat")
    return [each["text"] for each in found["messages"]]


async def test_messages_reach_only_the_players_and_go_with_the_game_and_their_author(
    start_server, redis, clients
):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    other = await start_server("--redis", redis.url, "--data", server.data, "--thinkers", 0)
    anna, boris, vera = [await clients.guest(node) for node in (server, other, server)]
    hers, his = await friends(anna, boris)
    code = hers.state["code"]
    watcher = await vera.open(code)

    for _ in range(2):  # Sent again, as after a lost answer; and made for another game.
        await hers.send("chat", text=ODD, id="once", number=7)
        await hers.next("ack")
    assert await heard(his, 1) == await heard(hers, 1) == [ODD]
    assert (await watcher.refusal("chat", text="hi"))["code"] == "not_seated"
    await resign(hers, his)
    await filed(anna, 1)
    await write(his, "well played")
    await rematch(hers, his)
    await write(his, "second game")
    await resign(hers, his, watcher)
    await write(hers, "farewell")
    everything = [ODD, "well played", "second game", "farewell"]
    assert await heard(his, 4) == everything
    assert [each["seat"] for each in his.messages if each["type"] == "chat"] == [0, 1, 0, 1]
    assert await heard(watcher, 0) == []
    assert b"farewell" not in await redis.ask("HGET", keys.room(code), "data")
    assert "farewell" not in json.dumps(await vera.get(f"/api/rooms/{code}/games/2"))
    assert await kept(vera, code, 2) == []

    async def downloaded():
        return [each["text"] for each in (await anna.get("/api/me/data"))["messages"]]

    assert await downloaded() == [ODD, "farewell"]
    for socket in (hers, his, watcher):
        await socket.close()
    await rooms_retired(redis)
    assert await redis.ask("KEYS", "*:talk:*") == []
    assert await downloaded() == [ODD, "farewell"]
    assert await kept(boris, code, 1) == everything[:2]
    his = await boris.open(code)
    assert await heard(his, 4) == everything

    await anna.request("DELETE", "/api/me")
    await his.until(lambda state: state["talk"]["erased"] == 2)
    assert (await heard(his, 6))[4:] == ["well played", "second game"]
    assert await redis.ask("HLEN", keys.talk(code)) == 2
    await his.close()
    await rooms_retired(redis)
    assert await kept(boris, code, 2) == ["second game"]


async def test_a_backup_keeps_the_messages_of_live_and_finished_games(
    start_server, clients, tmp_path
):
    server = await start_server("--thinkers", 0)
    anna, boris = await clients.guest(server), await clients.guest(server)
    live, over = await friends(anna, boris), await friends(anna, boris)
    await resign(*over)
    await filed(anna, 1)
    await write(live[0], "in play")
    await write(over[0], "after the game was filed")
    await dvorik("backup", tmp_path / "backup", "--data", server.data)
    await dvorik("restore", tmp_path / "backup", "--data", tmp_path / "restored")

    restored = await start_server("--data", tmp_path / "restored", "--thinkers", 0)
    boris = Client(clients, restored.url, boris.guest)
    assert await heard(await boris.open(live[0].state["code"]), 1) == ["in play"]
    assert await kept(boris, over[0].state["code"], 1) == ["after the game was filed"]
