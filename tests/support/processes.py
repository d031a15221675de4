"""Real `dvorik` and Redis processes on loopback, for tests and benchmarks."""

import asyncio
import contextlib
import itertools
import os
import signal
import socket
import subprocess
import sys

import httpx
import psutil
from redis.asyncio import Redis
from redis.exceptions import RedisError

from dvorik.storage.redis.embedded.program import find_redis

QUICK = {"DVORIK_BOT_PAUSE": "0", "DVORIK_RATE_LIMITS": "off", "DVORIK_ENDGAME_TABLES": "off"}
BLOCK = 500


def _own_ports():
    """A block of ports that no other test process uses, claimed by listening on its first."""
    for first in range(10_000, 30_000, BLOCK):
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", first)):
            yield from itertools.cycle(range(first + 1, first + BLOCK))


_PORTS = _own_ports()


def free_port():
    """Below the range from which outgoing connections, which might take it first, get theirs."""
    for port in itertools.islice(_PORTS, BLOCK):
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("No port is free")


async def eventually(check, timeout=30):
    """Wait until an async `check` returns something true, and return that."""
    async with asyncio.timeout(timeout):
        while not (found := await check()):
            await asyncio.sleep(0.05)
    return found


class Process:
    """A child that can be killed and started again, with its output kept in a file."""

    def __init__(self, folder, command, env=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.command = [str(part) for part in command]
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("DVORIK_")} | (
            env or {}
        )
        self.popen = None
        self._offspring = []

    @property
    def output(self):
        return (self.folder / "output.log").read_text()

    def child(self, named):
        """The living child that has this in its command line."""
        for child in psutil.Process(self.popen.pid).children():
            with contextlib.suppress(psutil.NoSuchProcess):
                if named in " ".join(child.cmdline()):
                    return child
        return None

    async def is_ready(self):
        raise NotImplementedError

    def launch(self):
        with (self.folder / "output.log").open("a") as log:
            self.popen = subprocess.Popen(
                self.command, env=self.env, cwd=self.folder, stdout=log, stderr=log
            )

    async def start(self):
        self.launch()

        async def ready():
            assert self.popen.poll() is None, self.output
            return await self.is_ready()

        await eventually(ready, timeout=90)
        return self

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def stop(self, number=signal.SIGTERM):
        with contextlib.suppress(psutil.NoSuchProcess):
            if self.popen.poll() is None:
                self._offspring += psutil.Process(self.popen.pid).children(recursive=True)
        self.popen.send_signal(number)
        return await asyncio.to_thread(self.popen.wait)

    async def close(self):
        """End the process, and whatever it left behind when it was killed."""
        if self.popen:
            await self.kill()
        for child in self._offspring:
            with contextlib.suppress(psutil.NoSuchProcess):
                child.kill()


def shared_data(folder):
    """The data folder of nodes and workers that are given a Redis. Neighbours share both."""
    return folder.parent / "data"


class Node(Process):
    """`dvorik serve`, with its own Redis unless `--redis` is among the arguments."""

    def __init__(self, folder, *arguments, env=None, program=(sys.executable, "-m", "dvorik")):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = shared_data(folder) if "--redis" in arguments else folder / "data"
        command = [*program, "serve", "--port", self.port, "--data", self.data, *arguments]
        super().__init__(folder, command, QUICK | (env or {}))

    async def health(self):
        async with httpx.AsyncClient(verify=False, trust_env=False) as http:
            with contextlib.suppress(httpx.TransportError):
                return (await http.get(f"{self.url}/healthz")).status_code

    async def is_ready(self):
        return await self.health() == 200


class Worker(Process):
    def __init__(self, folder, redis_url, env=None):
        command = [sys.executable, "-m", "dvorik", "worker", "--redis", redis_url, "--thinkers", 1]
        data = {"DVORIK_DATA": str(shared_data(folder))}
        super().__init__(folder, command, QUICK | data | (env or {}))

    def launch(self):
        self._written = len(self.output) if self.popen else 0
        super().launch()

    async def is_ready(self):
        """The log runs on across restarts, so only a new greeting counts."""
        return "is working" in self.output[self._written :]


class RedisServer(Process):
    def __init__(self, folder, *arguments, fsync="always"):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        durable = ["--appendonly", "yes", "--appendfsync", fsync, "--save", ""]
        listening = ["--bind", "127.0.0.1", "--port", self.port]
        super().__init__(folder, [find_redis(), *listening, *durable, *arguments])

    async def ask(self, *command):
        async with Redis(host="127.0.0.1", port=self.port, protocol=2, retry=None) as redis:
            return await redis.execute_command(*command)

    async def is_ready(self):
        with contextlib.suppress(RedisError):
            return await self.ask("PING")
