"""What a commit adds to a change: the game's date, and the room's place in the public list."""

import json
from datetime import date, datetime

from dvorik.storage.redis import keys
from tests.support.processes import eventually


async def test_a_rematch_bears_the_day_on_which_it_began(start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    white, black = await clients.pair(server)
    code = white.state["code"]
    await white.move()
    await black.until(ply=1)
    await black.move()
    await white.until(ply=2)

    async def stored():
        return json.loads(await redis.ask("HGET", keys.room(code), "data"))

    record = await stored()
    record["room"]["table"]["started"] = round(datetime(2020, 1, 1, 12).timestamp() * 1000)
    record["commits"], first_id = ["old"], black.state["game_id"]
    await redis.ask("HSET", keys.room(code), "head", "old", "data", json.dumps(record))
    await white.send("resign")
    await black.until(status="over")
    for socket in (white, black):
        await socket.send("rematch")
    assert (await black.until(status="playing"))["game_id"] != first_id
    assert date.fromtimestamp((await stored())["room"]["table"]["started"] / 1000) == date.today()
    assert (await white.client.get(f"/api/rooms/{code}/games/1"))["tags"]["Date"] == "2020.01.01"


async def test_a_room_is_listed_only_while_one_of_its_people_is_there(start_server, redis, clients):
    host = await clients.guest(await start_server("--redis", redis.url, "--thinkers", 0))
    code = await host.create_room(public=True)
    socket = await host.sit(code)

    async def unlisted():
        return await redis.ask("ZSCORE", keys.listed(keys.shard_of(code)), code) is None

    assert not await unlisted()
    await socket.connection.close()
    await eventually(unlisted)
    await host.open(code)
    assert not await unlisted()
