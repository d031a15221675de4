import contextlib
import sqlite3

from dvorik.storage import codec
from tests.support.clients import Client
from tests.support.processes import eventually


async def test_a_private_link_carries_a_guest_until_it_is_revoked(server, clients):
    white, _ = await clients.pair(server)
    phone, stranger = white.client, clients.stranger(server)
    key = (await phone.post("/api/me/link"))["url"].partition("#")[2]
    assert (await Client(clients, server.url, {"token": key}).get("/api/me"))["guest"] is None

    laptop = Client(clients, server.url, await stranger.post("/api/devices", key=key))
    assert (await laptop.open(white.state["code"])).state["you"] == 0
    assert await phone.get("/api/me/link") == {"active": True, "devices": 2}

    await phone.request("DELETE", "/api/me/link")
    assert (await laptop.get("/api/me"))["guest"] is None
    assert (await phone.get("/api/me"))["guest"]["id"] == phone.guest["id"]
    assert (await stranger.request("POST", "/api/devices", json={"key": key})).status_code == 404


async def test_all_that_is_kept_can_be_downloaded_and_deleted(start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    nina, friend = await clients.guest(server, name="Nina Unique"), await clients.guest(server)
    code = await nina.create_room()
    hers, theirs = await nina.sit(code), await friend.sit(code)
    await hers.until(status="playing")
    await hers.move()
    await hers.send("resign")
    for socket in (hers, theirs):
        await socket.until(status="over")
        await socket.send("rematch")
    await theirs.until(number=2)
    await theirs.move()
    await nina.create_room("durak")
    watching = await nina.open(await friend.create_room())
    lesson = (await nina.get("/api/lessons/shashki"))["lessons"][0]["id"]
    await nina.request("PUT", f"/api/me/progress/shashki/{lesson}")

    async def kept():
        data = await nina.get("/api/me/data")
        return data["games"] and data

    data = await eventually(kept)
    assert (len(data["rooms"]), data["progress"]) == (2, {"shashki": [lesson]})
    assert data["games"][0]["record"]["players"][0] == "Nina Unique"

    assert (await nina.request("DELETE", "/api/me")).status_code == 204
    assert (await theirs.until(status="over"))["result"]["scores"] == [1, 0]
    await watching.connection.wait_closed()
    assert (await friend.get(f"/api/rooms/{code}/games/1"))["players"][0] == "—"

    async def seen_to_have_gone():
        if await redis.ask("KEYS", "*:news"):  # That of her leaving is still on its way.
            return False
        sets = await redis.ask("KEYS", "*:online:*")
        return not any([await redis.ask("SISMEMBER", key, nina.guest["id"]) for key in sets])

    await eventually(seen_to_have_gone)
    readers = {
        b"hash": ("HGETALL",),
        b"string": ("GET",),
        b"set": ("SMEMBERS",),
        b"zset": ("ZRANGE", 0, -1),
    }
    everything = ""
    for key in await redis.ask("KEYS", "*"):
        if reader := readers.get(await redis.ask("TYPE", key)):
            everything += f"{key} {await redis.ask(reader[0], key, *reader[1:])}"
    with contextlib.closing(sqlite3.connect(server.data / "archive.sqlite")) as archive:
        for (table,) in archive.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            everything += str(archive.execute(f"SELECT * FROM {table}").fetchall())
        rooms = archive.execute("SELECT room FROM games").fetchall()
    assert rooms
    everything += str([codec.read(room).room for (room,) in rooms])
    assert friend.guest["id"] in everything
    assert nina.guest["id"] not in everything
    assert "Nina Unique" not in everything


async def test_the_review_of_an_imported_game_goes_with_its_guest(server, clients):
    nina, stranger = await clients.guest(server), clients.stranger(server)
    pdn = b'[White "Nina Imported"]\n\n1. c3-d4 f6-g5 *'
    (game,) = (await nina.request("POST", "/api/imports", content=pdn)).json()["games"]
    review = (await nina.post("/api/reviews", **game["record"]))["id"]
    assert "Nina Imported" in (await stranger.get(f"/api/reviews/{review}"))["record"]["players"]
    assert (await nina.get("/api/me/data"))["reviews"] == [review]

    await nina.request("DELETE", "/api/me")
    for part in ("", "/notes", "/file"):
        assert (await stranger.request("GET", f"/api/reviews/{review}{part}")).status_code == 404
