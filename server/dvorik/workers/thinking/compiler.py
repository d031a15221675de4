"""Compiling the engines' kernels and building their tables, while games are being played."""

import asyncio
import logging
from collections import Counter

from dvorik import loops
from dvorik.offload.child import LEAST_URGENT, Child, cause_of
from dvorik.storage.redis.work.faults import Faults
from dvorik_engines import GAMES
from dvorik_engines.compiling import compile_kernels
from dvorik_engines.jit import kernel_cache

GIVE_UP_AFTER_SECONDS = 900
TABLES_SECONDS = 6 * 3600
RETRY_SECONDS = (1, 300)
ATTEMPTS = 2
"""After this many failures in a row, rated games stop waiting. The compiler keeps trying."""

log = logging.getLogger(__name__)


class Compiler:
    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._failures: Counter[str] = Counter()
        self._busy = asyncio.Lock()
        self._tables_wanted = {game: asyncio.Event() for game in GAMES}

    def want_tables(self, game: str) -> None:
        self._tables_wanted[game].set()

    async def build_tables(self, game: str) -> None:
        """Once they are wanted. `master` does without them meanwhile, or for good if this fails."""
        await self._tables_wanted[game].wait()
        child = Child(TABLES_SECONDS, LEAST_URGENT)
        try:
            await child.run(GAMES[game].build_tables)
        except Exception as error:
            log.warning("Building tables failed", extra={"game": game, "cause": cause_of(error)})
        finally:
            await child.stop()

    def keeps_failing(self, game: str) -> bool:
        return self._failures[game] >= ATTEMPTS

    async def run(self) -> None:
        """Return when every game is compiled."""
        await asyncio.gather(*map(self._compile_until_done, GAMES))

    async def _compile_until_done(self, game: str) -> None:
        pause, longest = RETRY_SECONDS
        while not kernel_cache.is_compiled(game):
            try:
                await self._compile(game)
            except Exception as error:
                self._failures[game] += 1
                log.error("Compiling failed", extra={"game": game, "cause": cause_of(error)})
                await loops.attempt(self._faults.report(game, "compiler"))
                await asyncio.sleep(pause)
                pause = min(2 * pause, longest)
        if self._failures.pop(game, 0):
            await loops.attempt(self._faults.clear(game, "compiler"))

    async def _compile(self, game: str) -> None:
        """One at a time, each in a process that then ends: compiling takes much memory."""
        async with self._busy:
            log.info(
                "Compiling a computer player, once; it plays simply meanwhile", extra={"game": game}
            )
            child = Child(GIVE_UP_AFTER_SECONDS)
            try:
                await child.run(compile_kernels, GAMES[game])
            finally:
                await child.stop()
