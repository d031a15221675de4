"""What people make lasts, in both databases, and Redis keeps only what is live."""

import signal

import pytest

from dvorik.services.games import PAGE_SIZE
from dvorik.storage.redis import keys
from dvorik.storage.redis.rooms.finished import QUIET_MS
from dvorik_engines.formats.files import read_file
from tests.support.history import (
    filed,
    friends,
    make_history,
    play,
    play_on,
    rated_pair,
    read_history,
    rematch,
    resign,
)
from tests.support.postgres import Postgres
from tests.support.processes import Node, Worker, eventually


async def rooms_retired(redis, *left):
    """Move the service clock on until Redis has only these rooms, and no game."""

    async def retired():
        await redis.ask("HINCRBY", keys.CLOCK, "now", QUIET_MS)
        held = await redis.ask("KEYS", "*:room:*") + await redis.ask("KEYS", "*:game:*")
        return {key.decode() for key in held} == set(map(keys.room, left))

    await eventually(retired)


async def test_finished_rooms_leave_redis_and_all_of_them_still_works(
    start_server, redis, clients, database
):
    server = await start_server("--redis", redis.url, "--database", database)
    made = await make_history(clients, server)
    before = await read_history(clients, server, made)
    for connection in clients.connections:
        await connection.close()
    await rooms_retired(redis, made["live"])
    assert await redis.ask("PTTL", keys.room(made["live"])) == -1
    assert await read_history(clients, server, made) == before
    await play_on(clients, server, made)


async def test_deleting_a_guest_reaches_games_that_have_left_redis(
    start_server, redis, clients, database
):
    server = await start_server("--redis", redis.url, "--database", database, "--thinkers", 0)
    anna, boris = [await clients.guest(server, name=name) for name in ("Anna", "Boris")]
    sockets = await rated_pair(anna, boris)
    await resign(*sockets)
    for socket in sockets:
        await socket.close()
    await rooms_retired(redis)
    assert await redis.ask("KEYS", "*:guest:*") == []

    assert (await anna.request("DELETE", "/api/me")).status_code == 204
    assert (await anna.get("/api/me"))["guest"] is None
    (game,) = await filed(boris, 1)
    assert (len(game["deleted"]), game["rating_change"]) == (1, 162)
    assert (await boris.get("/api/me/opponents"))["opponents"] == []
    for path in ("/api/me/data", f"/api/rooms/{game['code']}"):
        text = (await boris.request("GET", path)).text
        assert "Anna" not in text
        assert anna.guest["id"] not in text


async def test_my_games_are_filtered_paged_and_downloaded(start_server, clients, database):
    server = await start_server("--database", database, "--thinkers", 0)
    anna, boris, vera = [await clients.guest(server, name=n) for n in ("Anna", "Boris", "Vera")]
    hers, his = await friends(anna, boris)
    for number in range(PAGE_SIZE + 1):
        await play([hers, his], 1)
        await (resign(hers, his) if number % 3 == 0 else resign(his, hers))
        await rematch(hers, his)
    nardy = await friends(anna, vera, "nardy")
    await play(nardy, 1)
    await resign(*nardy)
    await filed(vera, 1)

    async def listed(query):
        found, after = [], ""
        while after is not None:
            page = await anna.get(f"/api/me/games?{query}&after={after}")
            found, after = found + page["games"], page["next"]
        return [(game["game"], game["number"]) for game in found]

    shashki = [("shashki", number) for number in range(PAGE_SIZE + 1, 0, -1)]
    lost = [game for game in shashki if game[1] % 3 == 1]
    assert await listed("") == [("nardy", 1), *shashki]
    assert await listed(f"with={boris.guest['id']}") == await listed("game=shashki") == shashki
    assert await listed("result=lost") == [("nardy", 1), *lost]
    assert await listed(f"result=lost&game=shashki&with={boris.guest['id']}") == lost
    assert await listed("result=drawn") == await listed("with=computer") == []
    opponents = (await anna.get("/api/me/opponents"))["opponents"]
    assert [each["name"] for each in opponents] == ["Vera", "Boris"]

    for query, count in (("format=pdn&game=shashki", len(shashki)), ("result=lost", len(lost) + 1)):
        file = await anna.request("GET", f"/api/me/games/file?{query}")
        assert "attachment" in file.headers["content-disposition"]
        assert [found.error for found in read_file(file.content)] == [None] * count
    assert await anna.get("/api/me/games/file?result=drawn") == []


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?game=chess", "chess"),
        ("?result=called_off", "result"),
        ("?with=%00", "with"),
        ("?after=20", "after"),
        ("/file?format=xml", "xml"),
        ("/file?format=pdn", "only shashki"),
    ],
)
async def test_a_bad_request_for_my_games_names_its_fault(server, clients, query, cause):
    host, friend = await clients.pair(server, "durak")
    await resign(host, friend)
    await filed(host.client, 1)
    response = await host.client.request("GET", f"/api/me/games{query}")
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]


async def test_a_host_may_still_let_games_and_guests_expire(start_server, clients, database):
    two_seconds = 2 / 86_400
    keep = ("--keep-finished-days", two_seconds, "--keep-guest-days", two_seconds)
    server = await start_server("--database", database, "--thinkers", 0, *keep)
    playing, _ = await clients.pair(server)
    loser, winner = await clients.pair(server)
    await resign(loser, winner)
    stranger, game = clients.stranger(server), f"/api/rooms/{loser.state['code']}/games/1"

    async def gone():
        refused = (await loser.client.request("GET", "/api/me/games")).status_code == 401
        return refused and (await stranger.request("GET", game)).status_code == 404

    await eventually(gone)
    assert (await playing.client.get("/api/me"))["guest"]


@pytest.mark.parametrize("kind", [Node, Worker])
async def test_a_process_with_another_archive_is_refused_and_told_what_to_pass(
    start_server, spawn, redis, postgres, kind
):
    await start_server("--redis", redis.url, "--thinkers", 0)
    arguments = ("--redis", redis.url) if kind is Node else (redis.url,)
    with pytest.raises(AssertionError, match=r"another archive.*same --database"):
        await spawn(kind, *arguments, env={"DVORIK_DATABASE": postgres.new_database()})


@pytest.mark.parametrize("fault", ["killed", "paused"])
async def test_while_the_database_is_down_games_go_on_and_results_queue(
    start_server, spawn, clients, fault
):
    postgres = await spawn(Postgres)
    server = await start_server("--database", postgres.url(), "--thinkers", 0)
    anna, boris = await clients.guest(server), await clients.guest(server)
    hers, his = await rated_pair(anna, boris, "nardy")
    await postgres.kill() if fault == "killed" else postgres.signal_all(signal.SIGSTOP)

    async def degraded():
        return (await anna.get("/healthz")).get("faults") == ["database"]

    await eventually(degraded)
    await hers.close()
    hers = await anna.open(his.state["code"])
    for _ in range(2):
        await play([hers, his], 2)
        await resign(hers, his)
        await rematch(hers, his)
    assert (await anna.request("GET", "/api/me/games")).status_code == 503

    await postgres.start() if fault == "killed" else postgres.signal_all(signal.SIGCONT)

    async def back():
        return not await degraded()

    await eventually(back)
    assert [game["number"] for game in await filed(anna, 2)] == [2, 1]
    assert (await boris.get("/api/me/ratings"))["ratings"]["nardy"]["games"] == 2
