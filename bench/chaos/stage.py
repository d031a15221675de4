"""The processes under test: two nodes and a worker, each with its own proxy to one Redis.

All three share one PostgreSQL.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

from bench.chaos.database import FillablePostgres
from bench.chaos.proxy import Proxy
from tests.support.processes import Node, Process, RedisServer, Worker

RESTARTS = 20


@dataclass
class Stage:
    redis: RedisServer
    database: FillablePostgres
    nodes: list[Node]
    worker: Worker
    proxies: list[Proxy]

    def tracebacks(self) -> list[str]:
        """The log of each process that met an error it did not expect."""
        return [p.output for p in (*self.nodes, self.worker) if "Traceback" in p.output]


async def restart(process: Process) -> None:
    """As a supervisor would: a process that starts while a store is away gives up."""
    for _ in range(RESTARTS):
        with contextlib.suppress(AssertionError):
            await process.start()
            return
        await asyncio.sleep(0.5)
    raise RuntimeError(f"A process would not start again:\n{process.output}")


@contextlib.asynccontextmanager
async def staged(folder: Path) -> AsyncIterator[Stage]:
    async with contextlib.AsyncExitStack() as stack:
        redis = RedisServer(folder / "redis", fsync="always")
        stack.push_async_callback(redis.close)
        database = FillablePostgres(folder / "postgres")
        stack.push_async_callback(database.close)
        await asyncio.gather(redis.start(), database.start())
        env = {"DVORIK_DATABASE": database.url()}
        proxies = [Proxy(redis.port) for _ in range(3)]
        for proxy in proxies:
            await proxy.start()
            stack.push_async_callback(proxy.close)
        nodes = [
            Node(folder / f"node{index}", "--redis", proxy.url, "--thinkers", 1, env=env)
            for index, proxy in enumerate(proxies[:2])
        ]
        worker = Worker(folder / "worker", proxies[2].url, env)
        for process in (*nodes, worker):
            stack.push_async_callback(process.close)
        await asyncio.gather(*map(restart, (*nodes, worker)))
        yield Stage(redis, database, nodes, worker, proxies)
