"""Rooms across days, challenges, rated games with a friend, and two on one device."""

import math
import random
import time

import pytest

from dvorik.storage.lifetimes import DAY
from dvorik.storage.redis import keys
from tests.support.history import filed, friends, play, resign


async def test_a_deadline_outlives_a_restart(start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    host, friend = await clients.guest(server), await clients.guest(server)
    code = await host.create_room(clock={"days": 3})
    assert math.ceil(await redis.ask("PTTL", keys.room(code)) / DAY) == 31
    black = await friend.sit(code)
    await (await host.open(code)).move()
    clock = (await black.until(ply=1))["clock"]
    deadline = pytest.approx(time.time() * 1000 + 3 * DAY, abs=60_000)
    assert clock == {"kind": "days", "days": 3, "deadline": deadline}
    missed = (await friend.get(f"/api/rooms/{code}/scenes?from=0"))["scenes"]
    assert [(scene["ply"], scene["turn"]) for scene in missed] == [(0, 0), (1, 1)]

    await server.kill()
    await redis.ask("HINCRBY", keys.CLOCK, "now", 3 * DAY)
    await server.start()
    assert (await filed(host, 1))[0]["result"] == {"scores": [1, 0], "reason": "timeout"}


async def test_a_challenge_is_for_one_guest_who_may_decline_or_accept(server, clients):
    host, friend, stranger = [await clients.guest(server) for _ in range(3)]
    await resign(*await friends(host, friend))
    await filed(host, 1)
    declined, accepted = [await host.create_room(invite=friend.guest["id"]) for _ in range(2)]
    assert {r["code"] for r in (await friend.get("/api/me/rooms"))["rooms"]} == {declined, accepted}
    assert (await (await stranger.open(accepted)).refusal("sit"))["code"] == "room_full"

    waiting = await host.sit(declined)
    assert (await waiting.refusal("fill"))["code"] == "not_allowed"
    await (await friend.open(declined)).send("cancel")
    await waiting.until(closed=True)
    await host.sit(accepted)
    await (await friend.sit(accepted)).until(status="playing")


async def test_a_friend_who_follows_a_rated_link_is_shown_with_their_rating(server, clients):
    host, _ = await clients.pair(server, rated=True, fill_after=None)
    assert [seat["rating"] for seat in host.state["seats"]] == [1500, 1500]
    assert host.state["clock"]["seconds"] == 600


@pytest.mark.parametrize("game", ["shashki", "nardy"])
async def test_two_play_on_one_device_and_the_game_is_kept(server, clients, game):
    host = await clients.guest(server)
    socket = await host.sit(await host.create_room(game, one_device=True))
    await play([socket], 3)
    await socket.send("offer", kind="takeback")
    await socket.until(ply=2)
    state = await socket.play_out(random.Random(1))
    (kept,) = await filed(host, 1)
    assert (kept["result"], kept["one_device"], state["coach"]) == (state["result"], True, False)
    assert (await host.get("/api/me/games?result=won"))["games"] == []
    await socket.send("rematch")
    seats = (await socket.until(number=2, status="playing"))["seats"]
    assert [seat["score"] for seat in seats] == state["result"]["scores"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"clock": {"days": 2}}, "days"),
        ({"clock": {"days": 1, "seconds": 60}}, "one of"),
        ({"clock": {}}, "one of"),
        ({"clock": {"days": None}, "rated": True}, "needs a limit"),
        ({"game": "durak", "one_device": True}, "no hidden cards"),
        ({"invite": "0" * 16, "fill_after": 5}, "challenge is for two"),
        ({"invite": "0" * 16}, "no such player"),
    ],
)
async def test_a_room_that_cannot_be_is_refused_with_its_cause(server, clients, options, cause):
    host = await clients.guest(server)
    response = await host.request("POST", "/api/rooms", json={"game": "shashki"} | options)
    assert cause in response.json()["error"]["message"]
