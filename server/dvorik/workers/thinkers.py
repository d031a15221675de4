"""The parent's handle on a thinking process."""

import asyncio
import contextlib
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import TypeVar

from dvorik.workers import thinker, thoughts

GIVE_UP_AFTER = 60
ONE_CORE = {"OPENBLAS_NUM_THREADS": "1"}

Answer = TypeVar("Answer")


class ThinkingError(Exception):
    """The call raised, or its process died."""


class Thinker:
    """Runs one call at a time, off the event loop. A process that dies or hangs is replaced."""

    def __init__(self, patience: float = GIVE_UP_AFTER) -> None:
        self._patience = patience
        self._process: Process | None = None

    async def warm_up(self) -> None:
        """Wait until a process has loaded the engines, which takes seconds on a busy machine."""
        if self._process is None or self._process.returncode is not None:
            await self.run(thoughts.load_kernels)

    async def _start(self) -> Process:
        if self._process is None or self._process.returncode is not None:
            self._process = await asyncio.create_subprocess_exec(
                sys.executable,
                "-m",
                thinker.__name__,
                stdin=PIPE,
                stdout=PIPE,
                env=ONE_CORE | os.environ,
            )
        return self._process

    async def run(self, call: Callable[[], Answer]) -> Answer:
        process = await self._start()
        assert process.stdin
        assert process.stdout
        try:
            async with asyncio.timeout(self._patience):
                process.stdin.write(thinker.frame(call))
                header = await process.stdout.readexactly(thinker.HEADER.size)
                body = await process.stdout.readexactly(thinker.HEADER.unpack(header)[0])
        except (asyncio.IncompleteReadError, OSError, RuntimeError) as error:
            await self.stop()
            raise ThinkingError("The thinking process died or hung") from error
        answer: Answer
        answer, trouble = pickle.loads(body)
        if trouble:
            raise ThinkingError(trouble)
        return answer

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()
