import math

from dvorik.storage.redis import keys
from dvorik.storage.redis.lifetimes import DAY


async def test_everything_in_redis_has_a_lifetime(start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0, "--keep-idle-days", 7)
    host = await clients.guest(server)
    waiting = await host.sit(await host.create_room(public=True))
    playing = await host.sit(await host.create_room(fill_after=0))
    await playing.move()
    finished, rematched = [await host.sit(await host.create_room(fill_after=0)) for _ in range(2)]
    for socket in (finished, rematched):
        await socket.send("resign")
        await socket.until(status="over")
    await rematched.send("rematch")
    await rematched.until(number=2)
    await host.post("/api/seeks", game="durak")

    left = {key.decode(): await redis.ask("PTTL", key) for key in await redis.ask("KEYS", "*")}
    assert [key for key, ms in left.items() if ms < 0] == []
    rooms = [keys.room(socket.state["code"]) for socket in (waiting, playing, finished)]
    earlier = keys.earlier_game(rematched.state["code"], 1)
    assert [math.ceil(left[key] / DAY) for key in (*rooms, earlier)] == [1, 7, 365, 365]


async def test_an_expired_room_leaves_the_lists(start_server, redis, clients):
    host = await clients.guest(await start_server("--redis", redis.url))
    code = await host.create_room(public=True)
    await redis.ask("DEL", keys.room(code))
    assert (await host.get("/api/rooms"))["rooms"] == []
    assert (await host.get("/api/me/rooms"))["rooms"] == []
    assert await redis.ask("KEYS", "*:listed") == []
