import itertools

import pytest
from hypothesis import settings

from tests.support.clients import Clients
from tests.support.postgres import Postgres
from tests.support.processes import Node, RedisServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "long: takes ten seconds or more")


def pytest_collection_modifyitems(items):
    """Long tests go first, so that no core stands idle while the last of them ends."""
    items.sort(key=lambda item: not item.get_closest_marker("long"))


@pytest.fixture(scope="session")
async def server(tmp_path_factory):
    """One `dvorik serve`, shared by the tests that do it no harm."""
    node = Node(tmp_path_factory.mktemp("server"))
    try:
        yield await node.start()
    finally:
        await node.close()
    assert "Traceback" not in node.output, node.output


@pytest.fixture
async def spawn(tmp_path):
    """Start any kind of process from `tests.support.processes`, and end it after the test."""
    started, numbers = [], itertools.count()

    async def start(kind, *arguments, **options):
        started.append(process := kind(tmp_path / str(next(numbers)), *arguments, **options))
        return await process.start()

    yield start
    for process in started:
        await process.close()
    for process in started:
        assert "Traceback" not in process.output, process.output


@pytest.fixture
def start_server(spawn):
    return lambda *arguments, **options: spawn(Node, *arguments, **options)


@pytest.fixture
async def redis(spawn):
    return await spawn(RedisServer)


@pytest.fixture
async def clients():
    async with Clients() as made:
        yield made


@pytest.fixture(scope="session")
async def postgres(tmp_path_factory):
    """One PostgreSQL, shared by the tests that do it no harm."""
    process = Postgres(tmp_path_factory.mktemp("postgres"), "-F")
    try:
        yield await process.start()
    finally:
        await process.close()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, postgres, tmp_path):
    """The URL of an empty database of each kind."""
    return postgres.new_database() if request.param == "postgresql" else f"sqlite:///{tmp_path}/db"
