from contextlib import closing

import pytest

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.glicko import Rating
from dvorik.domain.ratings.standing import Standing
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import ratings
from dvorik.storage.sql.database import Database
from tests.support.history import rated_pair
from tests.support.processes import eventually


async def counted(socket):
    state = await socket.until(lambda state: "rating_change" in state["seats"][state["you"]])
    return state["seats"][state["you"]]


async def test_a_result_counts_once_however_often_it_is_filed(
    start_server, redis, clients, database
):
    server = await start_server("--redis", redis.url, "--database", database, "--thinkers", 0)
    loser, winner = await clients.guest(server), await clients.guest(server)
    lost, won = await rated_pair(loser, winner)
    await lost.send("resign")
    assert [(await counted(socket))["rating"] for socket in (lost, won)] == [1338, 1662]

    # As a worker would leave it that died just after its transaction.
    code = won.state["code"]
    await server.kill()
    queue = keys.queue(keys.shard_of(code), keys.OUTBOX)
    await redis.ask("ZADD", queue, 0, f"{code}:1")
    await server.start()

    async def filed():
        return not await redis.ask("EXISTS", queue)

    await eventually(filed)
    found = [(await g.get("/api/me/ratings"))["ratings"]["durak"] for g in (loser, winner)]
    assert [(each["rating"], each["games"]) for each in found] == [(1338, 1), (1662, 1)]
    assert len((await loser.get("/api/me/games"))["games"]) == 1


async def test_only_a_settled_rating_is_on_the_leaderboard(start_server, clients, database):
    server = await start_server("--database", database, "--thinkers", 0)
    guests = [await clients.guest(server, name=name) for name in ("Anna", "Boris")]
    sockets = await rated_pair(*guests)
    for number in range(1, 30):
        await sockets[number % 2].send("resign")
        await counted(sockets[0])
        leaders = (await guests[0].get("/api/leaders/durak"))["leaders"]
        mine = (await guests[0].get("/api/me/ratings"))["ratings"]["durak"]
        assert [(each["name"], each["rating"]) for each in leaders if each["you"]] == (
            [("Anna", mine["rating"])] if mine["settled"] else []
        )
        for socket in sockets:
            await socket.send("rematch")
        for socket in sockets:
            await socket.until(number=number + 1)
    assert mine["settled"]


@pytest.mark.parametrize("met", ["by link", "by seeking"])
async def test_beating_new_guests_moves_a_rating_but_not_the_leaderboard(
    start_server, clients, met
):
    server = await start_server("--thinkers", 0)
    climber, puppet = await clients.guest(server), await clients.guest(server)
    settled = Standing(Rating(1500, 80), games=20, at=wall_time())
    with closing(Database.from_settings("", server.data)) as archive, archive.writing() as sql:
        for guest in (climber, puppet) if met == "by link" else (climber,):
            ratings.set_standing(sql, Guest(guest.guest["id"], ""), "durak", settled)
    if met == "by link":
        code = await climber.create_room("durak", rated=True, fill_after=None)
        won, lost = await climber.sit(code), await puppet.sit(code)
    else:
        won, lost = await rated_pair(climber, puppet)
    await lost.send("resign")
    assert (await counted(won))["rating"] > 1500
    leaders = (await climber.get("/api/leaders/durak"))["leaders"]
    assert [(each["rating"], each["games"]) for each in leaders if each["you"]] == [(1500, 20)]


async def test_play_anyone_prefers_a_near_rating(start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    far, near, me = [await clients.guest(server) for _ in range(3)]
    for guest, rating in ((far, 9000), (near, 1450)):
        with closing(Database.from_settings("", server.data)) as archive, archive.writing() as sql:
            rated = Guest(guest.guest["id"], "")
            ratings.set_standing(sql, rated, "nardy", Standing(Rating(rating)))
        assert (await guest.post("/api/seeks", game="nardy"))["code"] is None
    code = (await me.post("/api/seeks", game="nardy"))["code"]
    assert code
    assert (await near.post("/api/seeks", game="nardy"))["code"] == code


async def test_a_friend_cannot_be_played_for_rating(server, clients):
    body = {"game": "shashki", "rated": True}
    response = await (await clients.guest(server)).request("POST", "/api/rooms", json=body)
    assert response.status_code == 400
