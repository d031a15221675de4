"""Running queries for the event loop, and knowing whether the database answers."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import sqlalchemy as sa
from sqlalchemy.exc import DatabaseError, DataError, IntegrityError, ProgrammingError

from dvorik import metrics
from dvorik.storage.sql import schema
from dvorik.storage.sql.database import CONNECTIONS, Database, cause_of, put
from dvorik.storage.sql.threads import DaemonThreads
from dvorik.storage.unavailable import UnavailableError

PATIENCE_SECONDS = 10
PROBE_PATIENCE_SECONDS = 3
PROBE_EVERY = 1
DOUBT_SECONDS = 5
"""A full disk may take the probe's small write, so a failure stands until its own retry is due."""

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

log = logging.getLogger(__name__)


class Archive:
    """`read` and `write` each run a function in one transaction, in a thread.

    While the database does not answer they refuse at once, so that no request queues behind it.
    """

    def __init__(self, database: Database) -> None:
        self.database = database
        self._readers = DaemonThreads(CONNECTIONS // 2)
        self._writers = DaemonThreads(1 if database.path else CONNECTIONS // 2)
        self._prober = DaemonThreads(1)
        self._silence: str | None = None
        self._write_failure: str | None = None
        self._doubt_until = 0.0
        metrics.DATABASE_UP.set_function(lambda: self.healthy)

    @property
    def healthy(self) -> bool:
        return not (self._silence or self._write_failure)

    async def read(
        self, query: Callable[[sa.Connection, *Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        def transaction() -> Answer:
            with self.database.reading() as connection:
                return query(connection, *arguments)

        return await self._run(self._readers, transaction)

    async def write(
        self, change: Callable[[sa.Connection, *Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        def transaction() -> Answer:
            with self.database.writing() as connection:
                return change(connection, *arguments)

        try:
            return await self._run(self._writers, transaction)
        except UnavailableError as error:
            if self.healthy:
                log.error("The database cannot be written", extra={"cause": error.cause})
            if not self._silence:
                self._doubt_until = time.monotonic() + DOUBT_SECONDS
            self._write_failure = error.cause
            raise

    async def probe(self) -> None:
        """Call this every `PROBE_EVERY`. After a write has failed, it tries one of its own."""
        was_healthy = self.healthy
        try:
            await _in_thread(self._prober, lambda: self._touch(False), PROBE_PATIENCE_SECONDS)
        except UnavailableError as error:
            if was_healthy:
                log.error("The database is unavailable", extra={"cause": error.cause})
            self._silence = error.cause
            return
        self._silence = None
        if self._write_failure and time.monotonic() >= self._doubt_until:
            with contextlib.suppress(UnavailableError):
                await self._run(self._writers, lambda: self._touch(True))
                self._write_failure = None
        if self.healthy and not was_healthy:
            log.info("The database is back")

    def close(self) -> None:
        for threads in (self._readers, self._writers, self._prober):
            threads.close()
        self.database.close()

    def _touch(self, write: bool) -> None:
        with self.database.writing() if write else self.database.reading() as connection:
            name = connection.scalar(sa.select(schema.identity.c.id))
            if write:
                connection.execute(schema.identity.delete())
                put(connection, schema.identity, {"id": name})  # Another process may do the same.

    async def _run(self, threads: DaemonThreads, transaction: Callable[[], Answer]) -> Answer:
        if self._silence:
            raise UnavailableError(self._silence)
        return await _in_thread(threads, transaction, PATIENCE_SECONDS)


async def _in_thread(
    threads: DaemonThreads, transaction: Callable[[], Answer], seconds: float
) -> Answer:
    try:
        async with asyncio.timeout(seconds):
            return await asyncio.wrap_future(threads.submit(transaction))
    except (IntegrityError, DataError, ProgrammingError):
        raise  # A bug of ours must not pass for an outage.
    except (DatabaseError, OSError) as error:
        raise UnavailableError(cause_of(error) or "It does not answer") from error
