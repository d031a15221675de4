import os
from functools import partial

import pytest

from dvorik.workers.thinkers import Thinker, ThinkingError
from dvorik.workers.turns import budget


def test_the_longer_the_backlog_the_less_the_computer_thinks():
    assert [budget(waited) for waited in (0, 500, 1000, 2000, 60_000)] == [None, None, 50, 12, 5]


async def test_a_thinker_outlives_a_call_that_raises_and_one_that_kills_it():
    thinker = Thinker()
    try:
        with pytest.raises(ThinkingError, match="ZeroDivisionError"):
            await thinker.run(partial(divmod, 1, 0))
        with pytest.raises(ThinkingError, match="died"):
            await thinker.run(partial(os._exit, 1))
        assert await thinker.run(partial(divmod, 7, 2)) == (3, 1)
    finally:
        await thinker.stop()
