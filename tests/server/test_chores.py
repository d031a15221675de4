from dvorik import chores


async def fail(cause):
    raise ValueError(cause)


async def test_a_failure_that_repeats_is_logged_once_in_a_while(caplog, monkeypatch):
    for cause in ("the same", "the same", "another", "the same"):
        assert not await chores.attempt(fail(cause))
    monkeypatch.setattr(chores, "QUIET_SECONDS", 0)
    await chores.attempt(fail("the same"))
    logged = [str(record.exc_info[1]) for record in caplog.records]
    assert logged == ["the same", "another", "the same"]
