"""Background loops that outlive any one failure."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import NoReturn

from dvorik.domain.refusal import RefusalError

PAUSE_AFTER_FAILURE = 0.25
QUIET_SECONDS = 60
"""A task that keeps failing in one way is logged this seldom."""

log = logging.getLogger(__name__)
_logged_at: dict[tuple[type, str], float] = {}


async def attempt(task: Awaitable[object]) -> bool:
    """Do something that will come round again if it fails. Returns whether it went well."""
    try:
        await task
    except RefusalError as refusal:
        # Mostly Redis being away, which the heartbeat reports once for everyone.
        log.debug("A task was refused", extra={"cause": str(refusal)})
    except Exception as error:
        if _is_news(error):
            log.exception("A task failed")
    else:
        return True
    return False


async def repeat(task: Callable[[], Awaitable[object]], every: float = 0) -> NoReturn:
    while True:
        went_well = await attempt(task())
        await asyncio.sleep(every if went_well else PAUSE_AFTER_FAILURE)


def _is_news(error: Exception) -> bool:
    now, failure = time.monotonic(), (type(error), str(error))
    for old in [each for each, when in _logged_at.items() if now - when >= QUIET_SECONDS]:
        del _logged_at[old]
    if failure in _logged_at:
        return False
    _logged_at[failure] = now
    return True
