"""A second device gets one seat and nothing else."""

import asyncio
import random

from tests.support.commands import dvorik
from tests.support.history import filed


async def let_in(clients, server, game):
    owner, opponent = await clients.pair(server, game)
    await owner.close()
    guest = await clients.guest(server)
    second = await guest.open(owner.state["code"])
    second.client = guest
    await second.send("ask_seat", seat=0)
    await opponent.until(lambda state: state["second_devices"])
    await opponent.send("answer_seat", guest=guest.guest["id"], accept=True)
    await second.until(lambda state: [d["stage"] for d in state["second_devices"]] == ["let_in"])
    return owner.client, opponent, second


async def test_the_seat_is_played_from_a_second_device_until_its_owner_objects(server, clients):
    owner, opponent, second = await let_in(clients, server, "shashki")
    code, guest = second.state["code"], second.client
    await second.until(lambda state: state["seats"][0]["online"], you=0)
    await second.move()
    await opponent.until(ply=1)
    await opponent.move()
    await owner.create_room()
    assert [(r["code"], r["you"]) for r in (await guest.get("/api/me/rooms"))["rooms"]] == [
        (code, 0)
    ]

    first = await owner.open(code)
    assert first.state["second_devices"] == [
        {"guest": guest.guest["id"], "seat": 0, "stage": "let_in"}
    ]
    await first.send("answer_seat", guest=guest.guest["id"], accept=False)
    await second.until(you=None)
    assert (await guest.get("/api/me/rooms"))["rooms"] == []


async def test_a_hand_comes_with_the_next_deal_and_a_lost_game_counts_for_nobody(server, clients):
    owner, opponent, second = await let_in(clients, server, "durak")
    await opponent.send("resign")
    await second.until(status="over")
    states = [m for m in second.messages if m.get("status") == "playing"]
    assert states
    assert not any(state["view"]["hand"] or state["legal"] for state in states)

    rng = random.Random(1)
    while not second.state["void"]:
        number = second.state["number"] + 1
        for socket in (opponent, second):
            await socket.send("rematch")
        for socket in (opponent, second):
            await socket.until(number=number)
        assert len(second.state["view"]["hand"]) == 6
        await asyncio.gather(opponent.play_out(rng), second.play_out(rng))
    assert (await filed(owner, number))[0]["void"]
    assert (await owner.get("/api/me/games?result=lost"))["games"] == []
    assert (await second.client.get("/api/me/games"))["games"] == []


async def test_a_second_device_neither_reads_nor_writes_messages(server, clients):
    _, opponent, second = await let_in(clients, server, "shashki")
    await opponent.send("chat", text="between us", id="1")
    await opponent.next("ack")
    assert (await second.refusal("chat", text="hello"))["code"] == "not_allowed"
    again = await second.client.open(second.state["code"])
    await again.send("ping")
    await again.next("pong")
    assert (again.state["you"], again.state["talk"]) == (0, None)
    assert "between us" not in str(
        [second.messages, again.messages, await second.client.get("/api/me/data")]
    )


async def test_a_restored_room_is_still_in_its_second_devices_list(start_server, clients, tmp_path):
    server, file = await start_server("--thinkers", 0), tmp_path / "dvorik.backup"
    _, _, second = await let_in(clients, server, "shashki")
    await dvorik("backup", file, "--data", server.data)
    await server.stop()
    await dvorik("restore", file, "--data", server.data, "--replace")
    await server.start()
    (room,) = (await second.client.get("/api/me/rooms"))["rooms"]
    assert (room["code"], room["you"]) == (second.state["code"], 0)
