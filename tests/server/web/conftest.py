import itertools
from types import SimpleNamespace

import pytest

from tests.support.clients import Client
from tests.support.processes import Node, RedisServer

_numbers = itertools.count(1)


@pytest.fixture(scope="session")
async def guarded(tmp_path_factory):
    """A server with its limits on, which takes the tests for its proxy."""
    redis = RedisServer(tmp_path_factory.mktemp("redis"), fsync="no")
    flags = ["--redis", redis.url, "--trusted-proxies", "127.0.0.0/8", "--log-level", "debug"]
    flags += ["--origins", "https://club.example", "--thinkers", 1]
    node = Node(tmp_path_factory.mktemp("guarded"), *flags, env={"DVORIK_RATE_LIMITS": "on"})
    node.redis = redis
    try:
        await redis.start()
        yield await node.start()
    finally:
        await node.close()
        await redis.close()
    assert "Traceback" not in node.output, node.output


@pytest.fixture
def home(guarded, clients):
    """People who share an address, as far as `guarded` knows, that no other test has used."""
    forwarded = {"x-forwarded-for": f"2001:db8:{next(_numbers)}::1"}

    def stranger(guest=None):
        client = Client(clients, guarded.url, guest)
        client.headers |= forwarded
        return client

    async def guest():
        return stranger(await stranger().post("/api/guests"))

    return SimpleNamespace(stranger=stranger, guest=guest)
