"""Compiling the engines' kernels on first start, while games are already being played."""

import logging
from functools import partial

from dvorik.workers.thinkers import Thinker, ThinkingError
from dvorik_engines import GAMES, kernel_cache
from dvorik_engines.compiling import compile_kernels

COMPILING_TIMEOUT = 900

log = logging.getLogger(__name__)


async def compile_missing_kernels() -> None:
    """Each in a process that then ends, since compiling takes far more memory than thinking."""
    for game in GAMES:
        if kernel_cache.is_compiled(game):
            continue
        log.info(
            "Compiling a computer player, once; it plays simply meanwhile", extra={"game": game}
        )
        compiler = Thinker(patience=COMPILING_TIMEOUT)
        try:
            await compiler.run(partial(compile_kernels, GAMES[game]))
        except ThinkingError as error:
            log.error("Compiling failed", extra={"game": game, "cause": str(error)})
        finally:
            await compiler.stop()
