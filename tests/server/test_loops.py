from dvorik import loops


async def fail(cause):
    raise ValueError(cause)


async def test_a_failure_that_repeats_is_logged_once_in_a_while(caplog, monkeypatch):
    for cause in ("the same", "the same", "another", "the same"):
        assert not await loops.attempt(fail(cause))
    monkeypatch.setattr(loops, "QUIET_SECONDS", 0)
    await loops.attempt(fail("the same"))
    logged = [str(record.exc_info[1]) for record in caplog.records]
    assert logged == ["the same", "another", "the same"]
