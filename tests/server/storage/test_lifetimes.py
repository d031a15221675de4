import math

from dvorik.storage.lifetimes import DAY
from dvorik.storage.redis import keys


async def test_only_a_waiting_room_expires_unless_the_host_says_so(start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0, "--keep-idle-days", 7)
    host = await clients.guest(server)
    waiting = await host.sit(await host.create_room(public=True))
    playing = await host.sit(await host.create_room(fill_after=0))
    await playing.move()
    finished = await host.sit(await host.create_room(fill_after=0))
    await finished.send("resign")
    await finished.until(status="over")

    rooms = [keys.room(socket.state["code"]) for socket in (waiting, playing, finished)]
    left = [await redis.ask("PTTL", key) for key in rooms]
    assert [math.ceil(ms / DAY) if ms > 0 else None for ms in left] == [1, 7, None]


async def test_an_expired_room_leaves_the_lists(start_server, redis, clients):
    host = await clients.guest(await start_server("--redis", redis.url))
    code = await host.create_room(public=True)
    await redis.ask("DEL", keys.room(code))
    assert (await host.get("/api/rooms"))["rooms"] == []
    assert (await host.get("/api/me/rooms"))["rooms"] == []
    assert await redis.ask("KEYS", "*:listed") == []
