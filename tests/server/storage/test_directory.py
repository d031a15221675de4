import json

from dvorik.domain.rooms.codes import new_code
from dvorik.storage.redis import keys


async def test_the_list_is_whole_and_in_order_when_one_shard_holds_many_of_one_moment(
    start_server, redis, clients
):
    host = await clients.guest(await start_server("--redis", redis.url, "--thinkers", 0))
    first = await host.create_room(public=True)
    record = json.loads(await redis.ask("HGET", keys.room(first), "data"))
    codes = iter(new_code, None)
    crowded = (code for code in codes if keys.shard_of(code) == 7)
    places = [(5, next(crowded)) for _ in range(30)] + [(n % 9, next(codes)) for n in range(30)]
    for created, code in places:
        record["room"]["code"] = code
        await redis.ask("HSET", keys.room(code), "head", "copied", "data", json.dumps(record))
        await redis.ask("ZADD", keys.listed(keys.shard_of(code)), created, code)

    listed, after = [], ""
    while after is not None:
        page = await host.get(f"/api/rooms?limit=7&after={after}")
        listed += [room["code"] for room in page["rooms"]]
        after = page["next"]
    assert listed == [first, *(code for _, code in sorted(places, reverse=True))]
