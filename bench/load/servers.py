"""The servers under test, as processes whose CPU time can be read."""

import asyncio
import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.support.processes import Node, Process, RedisServer, free_port

HERE = Path(__file__).parent
NODE_JS = HERE.parent / "out" / "node" / "bin"


def install_peers() -> None:
    """Colyseus needs a newer Node.js than many machines have, so the benchmark brings its own."""
    if not (NODE_JS / "node").exists():
        conda = [
            sys.executable,
            "-m",
            "dvorik.storage.redis.embedded.conda",
            str(NODE_JS.parent),
            "nodejs=22",
        ]
        subprocess.run(conda, check=True)
    if not (HERE / "node" / "node_modules").exists():
        env = os.environ | {"PATH": f"{NODE_JS}{os.pathsep}{os.environ['PATH']}"}
        subprocess.run(["npm", "install", "--silent"], cwd=HERE / "node", env=env, check=True)


class Peer(Process):
    def __init__(self, folder: Path, name: str, state_size: int) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        program = [NODE_JS / "node", HERE / "node" / f"{name}.js"]
        if name == "echo":
            program = [Path(sys.executable), HERE / "echo.py"]
        super().__init__(folder, [*program, self.port, state_size], {"NODE_ENV": "production"})

    async def is_ready(self) -> bool:
        with contextlib.suppress(OSError):
            (await asyncio.open_connection("127.0.0.1", self.port))[1].close()
            return True
        return False


@dataclass(frozen=True)
class Server:
    kind: str
    fronts: list[Node | Peer]
    redis: RedisServer | None = None

    @property
    def urls(self) -> list[str]:
        return [front.url for front in self.fronts]

    def cpu_seconds(self) -> float:
        """User and system time of every thread, Redis's included."""
        processes = [*self.fronts, self.redis] if self.redis else self.fronts
        return sum(sum(psutil.Process(each.popen.pid).cpu_times()[:4]) for each in processes)

    def resident_bytes(self) -> int:
        return sum(psutil.Process(front.popen.pid).memory_info().rss for front in self.fronts)


@contextlib.asynccontextmanager
async def _running(process: Process) -> AsyncIterator[None]:
    try:
        await process.start()
        yield
    finally:
        await process.close()


@contextlib.asynccontextmanager
async def peer(name: str, state_size: int) -> AsyncIterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        async with _running(process := Peer(Path(folder), name, state_size)):
            yield Server(name, [process])


@contextlib.asynccontextmanager
async def dvorik(
    nodes: int = 1, fsync: str = "everysec", thinkers: int = 0
) -> AsyncIterator[Server]:
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = RedisServer(folder / "redis", fsync=fsync)
        options = ("--redis", redis.url, "--thinkers", thinkers)
        fronts: list[Node | Peer] = [Node(folder / str(n), *options) for n in range(nodes)]
        for process in (redis, *fronts):
            await stack.enter_async_context(_running(process))
        yield Server("dvorik", fronts, redis)
