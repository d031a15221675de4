import asyncio

import pytest

from tests.support.seeks import lose_patience


async def test_a_guest_gets_a_token_and_a_cookie_that_works_on_plain_http(server, clients):
    stranger = clients.stranger(server)
    response = await stranger.request("POST", "/api/guests", json={"name": "Нина"})
    cookie = response.headers["set-cookie"]
    assert (response.status_code, response.json()["name"]) == (201, "Нина")
    assert "HttpOnly" in cookie
    assert "Secure" not in cookie
    me = await stranger.request("GET", "/api/me", headers={"cookie": cookie.split(";")[0]})
    assert me.json()["guest"] == {"id": response.json()["id"], "name": "Нина"}


async def test_a_guests_id_is_no_token(server, clients):
    guest = await clients.guest(server)
    guest.headers = {"authorization": f"Bearer {guest.guest['id']}.{'a' * 43}"}
    assert (await guest.request("POST", "/api/rooms", json={"game": "durak"})).status_code == 401


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "truncated"),
        (b"\xff", "UTF-8"),
        (b"{}", "game"),
        (b'{"game": "chess"}', "no game 'chess'"),
        (b'{"game": "nardy", "seats": 3}', "must be 2"),
        (b'{"game": "nardy", "seat": 2}', "no seat 2"),
        (b'{"game": "nardy", "variants": ["short"]}', "no variant 'short'"),
        (b'{"game": "nardy", "fill_after": 3601}', "fill_after"),
        (b'{"game": "nardy", "level": "grand"}', "level"),
        (b'{"game": "nardy", "macth_to": 3}', "macth_to"),
        (b'{"game": "nardy", "clock": {"seconds": 60, "inc": 5}}', "`inc`"),
    ],
)
async def test_a_bad_room_request_names_its_fault(server, clients, body, cause):
    response = await (await clients.guest(server)).request("POST", "/api/rooms", content=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/api/rooms/222222", 404),
        ("GET", "/api/nothing", 404),
        ("GET", "/static/nothing.js", 404),
        ("GET", "/api/rooms?limit=0", 400),
        ("DELETE", "/api/guests", 405),
    ],
)
async def test_errors_have_one_shape(server, clients, method, path, status):
    response = await clients.stranger(server).request(method, path)
    assert response.status_code == status
    assert response.json()["error"].keys() == {"code", "message"}


async def test_errors_are_in_the_readers_language(server, clients):
    russian = {"accept-language": "de, ru;q=0.9, en;q=0.8"}
    response = await clients.stranger(server).request("GET", "/api/rooms/222222", russian)
    assert response.json()["error"]["message"] == "Комнаты с таким кодом нет"


async def test_looking_at_a_room_takes_no_seat(server, clients):
    code = await (await clients.guest(server)).create_room()
    friend = await clients.guest(server)
    assert (await friend.request("GET", f"/r/{code}")).status_code == 200
    state = await friend.get(f"/api/rooms/{code.lower()}")
    assert [seat["kind"] for seat in state["seats"]] == ["empty", "empty"]


async def test_the_public_list_is_paged_and_holds_only_open_public_rooms(server, clients):
    host = await clients.guest(server)
    public = await asyncio.gather(*(host.create_room(public=True) for _ in range(7)))
    private = await host.create_room()
    white, _ = await clients.pair(server, public=True)
    await white.send("resign")
    over = (await white.until(status="over"))["code"]

    listed, after = [], ""
    while after is not None:
        page = await host.get(f"/api/rooms?limit=3&after={after}")
        assert len(page["rooms"]) <= 3
        listed += [room["code"] for room in page["rooms"]]
        after = page["next"]
    assert len(listed) == len(set(listed))
    assert set(listed) & {*public, private, over} == set(public)


async def test_my_rooms_say_which_seat_is_mine_and_show_no_hand(server, clients):
    _, friend = await clients.pair(server, "durak")
    (room,) = (await friend.client.get("/api/me/rooms"))["rooms"]
    assert (room["code"], room["you"], room["view"]["hand"]) == (friend.state["code"], 1, None)


async def test_seekers_who_ask_at_once_are_paired_two_by_two(start_server, clients):
    server = await start_server()
    seekers = [await clients.guest(server) for _ in range(8)]

    async def seek(guest):
        while not (code := (await guest.post("/api/seeks", game="nardy"))["code"]):
            await asyncio.sleep(0.05)
        await (await guest.sit(code)).until(status="playing")
        return code

    codes = await asyncio.gather(*map(seek, seekers))
    assert sorted(map(codes.count, set(codes))) == [2, 2, 2, 2]


@pytest.mark.parametrize("rated", [False, True])
async def test_a_seek_that_meets_the_computer_keeps_its_clock_and_is_not_listed(
    start_server, redis, clients, rated
):
    guest = await clients.guest(await start_server("--redis", redis.url, "--thinkers", 0))
    await guest.post("/api/seeks", game="nardy", rated=rated)
    await lose_patience(redis, "nardy", rated)

    code = (await guest.post("/api/seeks", game="nardy", rated=rated))["code"]
    state = await (await guest.sit(code)).until(status="playing")
    assert (state["clock"]["seconds"], state["clock"]["increment"]) == (600, 10)
    assert (await guest.get("/api/rooms"))["rooms"] == []


async def test_the_public_list_drops_a_room_while_its_players_are_gone(start_server, clients):
    white, black = await clients.pair(await start_server("--thinkers", 0), public=True)
    code, reader = white.state["code"], white.client
    await black.close()
    await white.close()
    async with asyncio.timeout(30):
        while (await reader.get("/api/rooms"))["rooms"]:
            await asyncio.sleep(0.05)
    await reader.open(code)
    assert [room["code"] for room in (await reader.get("/api/rooms"))["rooms"]] == [code]
