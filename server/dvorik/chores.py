"""Background loops that outlive any one failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NoReturn

from dvorik.rooms.refusal import RefusalError

PAUSE_AFTER_FAILURE = 0.25

log = logging.getLogger(__name__)


async def attempt(chore: Awaitable[object]) -> bool:
    """Do something that will come round again if it fails. Returns whether it went well."""
    try:
        await chore
    except RefusalError as refusal:
        # Mostly Redis being away, which the heartbeat reports once for everyone.
        log.debug("A chore was refused", extra={"cause": str(refusal)})
    except Exception:
        log.exception("A chore failed")
    else:
        return True
    return False


async def repeat(chore: Callable[[], Awaitable[object]], every: float = 0) -> NoReturn:
    while True:
        went_well = await attempt(chore())
        await asyncio.sleep(every if went_well else PAUSE_AFTER_FAILURE)
