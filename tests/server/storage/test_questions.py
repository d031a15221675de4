import asyncio

import pytest

from dvorik.domain.refusal import RefusalError
from dvorik.storage.lifetimes import Lifetimes
from dvorik.storage.redis.connection.topology import Topology
from dvorik.storage.redis.work.questions import BACKLOG_MS
from dvorik.storage.sql.database import Database
from dvorik.storage.store import Store
from tests.support.processes import eventually


async def test_behind_a_backlog_a_question_is_refused_without_being_queued(
    redis, monkeypatch, tmp_path
):
    store = Store(Topology(redis.url), Database.in_file(tmp_path / "unused"), Lifetimes())
    monkeypatch.setattr(store.clock, "now", lambda: 1)
    first = asyncio.create_task(store.questions.ask(b"first"))
    (key,) = await eventually(lambda: redis.ask("KEYS", "*:errand:*"))

    monkeypatch.setattr(store.clock, "now", lambda: 2 + BACKLOG_MS)
    with pytest.raises(RefusalError, match="busy"):
        await store.questions.ask(b"second")
    assert await redis.ask("KEYS", "*:errand:*") == [key]

    await store.questions.settle(key.decode().rpartition(":")[2], b"answer")
    assert await first == b"answer"
    assert await store.questions.ask(b"first") == b"answer"
    await store.close()
