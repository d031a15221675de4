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
from tests.support.postgres import Postgres, find_postgres
from tests.support.processes import QUICK, Process, RedisServer, free_port
from tests.support.programs import find_program

ROOT = Path(__file__).parents[2]
PASSWORD = "not/fit@for:a#URL"


def read_compose_file(**env):
    """As Compose itself reads it. It needs no Docker engine for that."""
    command = [find_program("docker-compose"), "--env-file", os.devnull, "config", "--format=json"]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)


@functools.cache
def compose_file():
    done = read_compose_file(DOMAIN="localhost", DATABASE_PASSWORD=PASSWORD)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def compose_services():
    return compose_file()["services"]


class DeployedRedis(RedisServer):
    def __init__(self, folder):
        super().__init__(folder)
        listening = ["--bind", "127.0.0.1", "--port", str(self.port)]
        self.command = [find_redis(), ROOT / "deploy/redis.conf", *listening]


class DeployedPostgres(Postgres):
    """As the image sets it up: the user has a database of its name, and needs its password."""

    def __init__(self, folder):
        super().__init__(folder, "-F")
        self._service = compose_services()["postgres"]
        user = self._service["environment"]["POSTGRES_USER"]
        rules = f"host postgres all all trust\nhost {user} {user} all scram-sha-256\n"
        (self.files / "pg_hba.conf").write_text(rules)

    async def start(self):
        await super().start()
        settings = self._service["environment"]
        self.ask("ALTER ROLE {POSTGRES_USER} PASSWORD '{POSTGRES_PASSWORD}'".format(**settings))
        self.ask("CREATE DATABASE {POSTGRES_USER}".format(**settings))
        return self

    def passes_health_check(self):
        _, program, *arguments = self._service["healthcheck"]["test"]
        command = [find_postgres() / program, *arguments, "--port", str(self.port)]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0


class Service(Process):
    """A node or worker, with its command, settings and health check from the Compose file."""

    def __init__(self, folder, name, redis, postgres):
        self._service = compose_services()[name]
        database = self._service["environment"]["DVORIK_DATABASE"]
        self.port, self._metrics_port = free_port(), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        on_loopback = {
            "DVORIK_REDIS": redis.url,
            "DVORIK_DATABASE": database.replace("@postgres:5432", f"@127.0.0.1:{postgres.port}"),
            "DVORIK_DATA": str(folder),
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
    """Start the stores, these services, and Caddy before the nodes. Returns all by name."""
    redis, postgres = await asyncio.gather(spawn(DeployedRedis), spawn(DeployedPostgres))
    services = await asyncio.gather(*(spawn(Service, name, redis, postgres) for name in names))
    started = dict(zip(names, services, strict=True))
    upstreams = compose_services()["caddy"]["environment"]["NODES"].split()
    caddy = await spawn(Caddy, [started[upstream.split(":")[0]] for upstream in upstreams])
    return started | {"redis": redis, "postgres": postgres, "caddy": caddy}
