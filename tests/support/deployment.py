"""What `docker-compose.yml` describes, as plain processes on loopback."""

import asyncio
import contextlib
import functools
import json
import os
import re
import ssl
import subprocess
import sys
from pathlib import Path

import httpx

from dvorik.storage.redis.embedded.program import find_redis
from tests.support.processes import QUICK, Process, RedisServer, free_port, shared_data
from tests.support.programs import find_program

ROOT = Path(__file__).parents[2]


@functools.cache
def compose_file():
    """The file as Compose itself reads them. It needs no Docker engine for that."""
    command = [find_program("docker-compose"), "--env-file", os.devnull, "config", "--format=json"]
    env = {"DOMAIN": "localhost"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def compose_services():
    return compose_file()["services"]


class DeployedRedis(RedisServer):
    def __init__(self, folder):
        super().__init__(folder)
        listening = ["--bind", "127.0.0.1", "--port", str(self.port)]
        self.command = [find_redis(), ROOT / "deploy/redis.conf", *listening]


class Service(Process):
    """A node or worker, with its command, settings and health check from the Compose file."""

    def __init__(self, folder, name, redis):
        self._service = compose_services()[name]
        self.port, self._metrics_port = free_port(), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        on_loopback = {
            "DVORIK_REDIS": redis.url,
            "DVORIK_DATA": str(shared_data(folder)),
            "DVORIK_PORT": str(self.port),
            "DVORIK_METRICS_HOST": "127.0.0.1",
            "DVORIK_METRICS_PORT": str(self._metrics_port),
            "DVORIK_TRUSTED_PROXIES": "127.0.0.1",
        }
        env = {k: on_loopback.get(k, v) for k, v in self._service["environment"].items()}
        command = [sys.executable, "-m", "dvorik", *self._service["command"]]
        super().__init__(folder, command, QUICK | {"DVORIK_THINKERS": "1"} | env)

    async def is_ready(self):
        return await self.metric("dvorik_redis_up") and await self.passes_health_check()

    async def passes_health_check(self):
        _, _, *arguments = self._service["healthcheck"]["test"]
        command = [sys.executable, *arguments]
        done = await asyncio.to_thread(subprocess.run, command, env=self.env, capture_output=True)
        return done.returncode == 0

    async def metric(self, name):
        async with httpx.AsyncClient(verify=False, trust_env=False, timeout=30) as http:
            with contextlib.suppress(httpx.TransportError):
                page = await http.get(f"http://127.0.0.1:{self._metrics_port}/metrics")
                return float(re.search(rf"^{name} (.+)", page.text, re.M)[1])


class Caddy(Process):
    """Serves `localhost`, for which Caddy signs its own certificate and asks nobody."""

    def __init__(self, folder, nodes):
        self.port, self.http_port = free_port(), free_port()
        self.url = f"https://localhost:{self.port}"
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        env = {
            "DOMAIN": "localhost",
            "NODES": " ".join(f"127.0.0.1:{node.port}" for node in nodes),
            "BIND": "127.0.0.1",
            "HTTP_PORT": str(self.http_port),
            "HTTPS_PORT": str(self.port),
        } | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        caddy, config = find_program("caddy"), ("--config", ROOT / "deploy/Caddyfile")
        super().__init__(folder, [caddy, "run", *config], env)

        # Checked before it starts: an edited Caddyfile must not touch the machine that tests it.
        adapted = json.loads(subprocess.check_output([caddy, "adapt", *config], env=env))
        assert adapted["admin"]["disabled"]
        assert adapted["apps"]["pki"]["certificate_authorities"]["local"]["install_trust"] is False
        assert "acme" not in json.dumps(adapted)

    def http_client(self):
        trust = ssl.create_default_context(cafile=self.authority)
        return httpx.AsyncClient(verify=trust, trust_env=False, timeout=30)

    async def is_ready(self):
        with contextlib.suppress(OSError, httpx.TransportError):
            async with self.http_client() as http:
                return (await http.get(f"{self.url}/healthz")).status_code == 200


async def deploy(spawn, *names):
    """Start Redis, these services, and Caddy before the nodes among them. Returns all by name."""
    redis = await spawn(DeployedRedis)
    services = await asyncio.gather(*(spawn(Service, name, redis) for name in names))
    started = dict(zip(names, services, strict=True))
    upstreams = compose_services()["caddy"]["environment"]["NODES"].split()
    caddy = await spawn(Caddy, [started[upstream.split(":")[0]] for upstream in upstreams])
    return started | {"redis": redis, "caddy": caddy}
