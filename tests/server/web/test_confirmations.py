"""A command with an `id` is answered, obeyed once, and never obeyed in a later game."""

from typing import get_args

import pytest

from dvorik.domain.rooms.commands import Action
from dvorik.web.protocol.messages import Incoming


async def confirmed(socket, type, **fields):
    await socket.send(type, **fields)
    assert await socket.next("ack") == {"type": "ack", "id": fields["id"]}
    return socket.state


def test_every_wish_can_come_over_a_socket():
    assert set(get_args(Action)) < set(get_args(Incoming))


async def test_only_a_command_with_an_id_is_acknowledged_and_after_its_state(server, clients):
    white, black = await clients.pair(server)
    await white.move()
    await white.send("offer", kind="draw")
    await black.until(lambda state: state["offer"])
    assert (await confirmed(black, "answer", kind="draw", accept=True, id="a"))["result"]
    await white.send("ping")
    await white.next("pong")
    assert "ack" not in [message["type"] for message in white.messages]


async def test_a_takeback_sent_again_on_a_new_socket_is_made_once(server, clients):
    host = await clients.guest(server)
    code = await host.create_room(fill_after=0, level="easy")
    socket = await host.sit(code)
    for _ in range(2):
        await socket.until(lambda state: state["legal"])
        await socket.move()
    await socket.until(ply=4)
    assert (await confirmed(socket, "offer", kind="takeback", id="undo"))["ply"] == 2
    await socket.close()

    again = await host.open(code)
    assert (await confirmed(again, "offer", kind="takeback", id="undo"))["ply"] == 2
    assert (await confirmed(again, "offer", kind="takeback", id="another"))["ply"] == 0


@pytest.mark.parametrize("game", ["shashki", "durak", "nardy"])
async def test_a_resignation_never_reaches_the_next_game(server, clients, game):
    first, second = await clients.pair(server, game)
    await confirmed(first, "resign", id="heard", number=1)
    for socket in (first, second):
        await socket.until(status="over")
        await socket.send("rematch")
    for socket in (first, second):
        await socket.until(number=2)

    assert (await confirmed(first, "resign", id="heard", number=1))["status"] == "playing"
    late = await second.refusal("resign", id="heard", number=1)
    assert (late["code"], late["id"]) == ("stale_step", "heard")
    assert (await first.client.get(f"/api/rooms/{first.state['code']}"))["status"] == "playing"


async def test_a_command_for_a_position_is_refused_in_another(server, clients):
    white, _ = await clients.pair(server)
    await white.move()
    assert (await white.refusal("offer", kind="draw", id="a", step=0))["code"] == "stale_step"
    assert (await confirmed(white, "offer", kind="draw", id="a", step=1))["offer"]


async def test_a_refusal_bears_the_id_of_what_it_refuses(server, clients):
    white, _ = await clients.pair(server)
    for type, code in (("rematch", "not_allowed"), ("dance", "bad_message")):
        refusal = await white.refusal(type, id=type)
        assert (refusal["code"], refusal["id"]) == (code, type)
    assert "id" not in await white.refusal("rematch")


@pytest.mark.parametrize("bad", ["", "x" * 37, "a\n", "я", 7, None])
async def test_a_command_with_a_bad_id_is_not_obeyed(server, clients, bad):
    white, _ = await clients.pair(server)
    refusal = await white.refusal("resign", id=bad)
    assert refusal["code"] == "bad_message"
    assert "$.id" in refusal["message"]
