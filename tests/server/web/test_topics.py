import asyncio
import json

import pytest

from dvorik.services.backend import Backend
from dvorik.storage.lifetimes import Lifetimes
from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.topology import Topology
from dvorik.storage.redis.hints import CameOrWent
from dvorik.storage.sql.database import Database
from dvorik.storage.store import Store
from dvorik.storage.unavailable import UnavailableError
from dvorik.web.protocol.messages import frame
from dvorik.web.realtime import feeds
from dvorik.web.realtime.outbox import Outbox
from dvorik.web.realtime.topics import Topic
from tests.support.processes import eventually


@pytest.fixture
async def store(redis, tmp_path):
    """Another process of the same service."""
    store = Store(Topology(redis.url), Database.in_file(tmp_path / "unused"), Lifetimes())
    yield store
    await store.close()


def listen(hub, topic):
    heard = asyncio.Queue()
    outbox = Outbox(lambda text: heard.put_nowait(json.loads(text)["data"]))
    return heard, hub.subscribe(topic, "", None, outbox)


async def test_a_shared_topic_is_read_once_for_all_and_sent_only_when_it_changes(monkeypatch):
    monkeypatch.setattr(feeds, "PAUSE_AFTER_FAILURE", 0)
    readings = [1, 1, UnavailableError("Redis is away"), 2]

    async def read(_):
        if isinstance(found := readings.pop(0), Exception):
            raise found
        return found

    hub, topic = feeds.Feeds(None), Topic("count", read, personal=False, every=0)
    listeners = [listen(hub, topic) for _ in range(3)]
    for heard, _ in listeners:
        assert [await asyncio.wait_for(heard.get(), 30) for _ in range(2)] == [1, 2]
    late, leave = listen(hub, topic)
    assert late.get_nowait() == 2
    for end in (leave, *(end for _, end in listeners)):
        end()


async def test_a_topic_that_asked_who_is_online_is_read_again_when_they_come(store, redis):
    await store.clock.beat(store.node)

    async def read(reading):
        return list(await reading.online(["nina"]))

    hub = feeds.Feeds(Backend(store, caps_rooms=False))
    heard, leave = listen(hub, Topic("friends", read, personal=False))
    assert await asyncio.wait_for(heard.get(), 30) == []
    await store.presence.note(["nina"], [])
    hub.hear(frame(CameOrWent(["nina"])))
    assert await asyncio.wait_for(heard.get(), 30) == ["nina"]
    leave()
    await redis.ask("ZADD", keys.NODES, 0, store.node)
    assert await store.presence.online(["nina"]) == set(), "a dead node's guests are gone"


async def test_any_process_knows_who_is_online_and_a_gap_loses_nothing(
    start_server, redis, store, clients
):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    nina, other = await clients.guest(server), await clients.guest(server)
    ids = [nina.guest["id"], other.guest["id"]]
    await nina.create_room()
    live = await nina.connect_live()
    assert (await live.subscribe("rooms"))["rooms"]
    await store.clock.beat(None)
    assert await eventually(lambda: store.presence.online(ids)) == {ids[0]}

    await redis.ask("DEL", keys.guest(ids[0], "rooms"), *await redis.ask("KEYS", "*:online:*"))
    await redis.ask("CLIENT", "KILL", "TYPE", "pubsub")
    await live.topic("rooms", lambda data: not data["rooms"])
    await eventually(lambda: store.presence.online(ids))

    async def gone():
        return not await store.presence.online(ids)

    await live.close()
    await eventually(gone)
