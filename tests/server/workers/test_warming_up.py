import os
from functools import partial

import pytest

from dvorik.workers.thinkers import Thinker, ThinkingError

HAS_ENGINES = partial(eval, "'dvorik_engines' in __import__('sys').modules")


async def test_a_warmed_up_thinker_has_loaded_the_engines_and_so_has_its_replacement():
    thinker = Thinker()
    try:
        await thinker.warm_up()
        assert await thinker.run(HAS_ENGINES)
        with pytest.raises(ThinkingError):
            await thinker.run(partial(os._exit, 1))
        await thinker.warm_up()
        assert await thinker.run(HAS_ENGINES)
    finally:
        await thinker.stop()
