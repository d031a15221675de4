import asyncio

import pytest


def codes(data):
    return [room["code"] for room in data["rooms"]]


async def test_my_rooms_follow_a_game_that_is_played_elsewhere(server, clients):
    white, black = await clients.pair(server, clock={"days": 3})
    live = await black.client.connect_live()
    (room,) = (await live.subscribe("rooms"))["rooms"]
    assert (room["you"], room["turn"]) == (1, 0)
    await white.move()
    await live.topic("rooms", lambda data: data["rooms"][0]["turn"] == 1)
    await white.send("resign")
    await live.topic("rooms", lambda data: not data["rooms"])


async def test_my_rooms_catch_up_when_i_leave_a_game_that_made_no_news(server, clients):
    white, black = await clients.pair(server)
    live = await black.client.connect_live()
    await live.subscribe("rooms")
    await white.move()
    await black.close()
    await live.topic(
        "rooms", lambda d: d["rooms"][0]["turn"] == 1 and not d["rooms"][0]["seats"][1]["online"]
    )


async def test_one_socket_plays_in_one_room_after_another(server, clients):
    guest = await clients.guest(server)
    first, second = [await guest.create_room() for _ in range(2)]
    live = await guest.connect_live()
    assert (await live.refusal("sit"))["code"] == "not_allowed"
    for code in (first, second):
        await live.send("subscribe", topic=f"room:{code}")
        await live.send("sit")
        await live.until(code=code, you=0)
    assert not (await guest.get(f"/api/rooms/{first}"))["seats"][0]["online"]
    assert set(codes(await live.subscribe("rooms"))) == {first, second}
    await live.send("unsubscribe", topic=f"room:{second}")
    await live.send("ping")
    assert (await live.next("pong"))["seq"] is None


async def test_anyone_may_follow_the_public_list(server, clients):
    watchers = [await clients.stranger(server).connect_live() for _ in range(2)]
    await asyncio.gather(*(each.subscribe("live:12") for each in watchers))
    code = await (await clients.guest(server)).create_room(public=True)
    for each in watchers:
        await each.topic("live:12", lambda data: code in codes(data))


@pytest.mark.parametrize(
    ("topic", "code"),
    [
        ("rooms", "unauthorized"),
        ("live:13", "not_found"),
        ("rooms:", "not_found"),
        ("weather", "not_found"),
        ("room:", "no_such_room"),
    ],
)
async def test_a_refused_topic_is_named_and_the_socket_stays_open(server, clients, topic, code):
    live = await clients.stranger(server).connect_live()
    refusal = await live.refusal("subscribe", topic=topic)
    assert (refusal["code"], refusal["topic"]) == (code, topic)
    await live.send("ping")
    await live.next("pong")
