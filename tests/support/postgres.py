"""A real PostgreSQL on loopback: Debian's if it is installed, and otherwise conda-forge's."""

import asyncio
import contextlib
import itertools
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import psycopg
from filelock import FileLock

from tests.support.processes import Process, free_port

# PostgreSQL refuses to run as root, and the user that it runs as instead cannot enter root's home.
AS_ITS_USER = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}


def find_postgres():
    """The folder of its programs."""
    if debian := sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")):
        return debian[-1].parent
    prefix = Path(tempfile.gettempdir(), f"dvorik-postgresql-{os.geteuid()}")
    with FileLock(f"{prefix}.lock"):
        if not (prefix / "installed").exists():
            installer = "dvorik.storage.redis.embedded.conda"
            subprocess.run([sys.executable, "-m", installer, prefix, "postgresql"], check=True)
            (prefix / "installed").touch()
    return prefix / "bin"


class Postgres(Process):
    def __init__(self, folder, *arguments):
        self.port, programs = free_port(), find_postgres()
        self.files = self.make_folder()
        self._names = (f"dvorik{number}" for number in itertools.count())
        if AS_ITS_USER:
            os.chown(self.files, AS_ITS_USER["user"], AS_ITS_USER["group"])
        initdb = [programs / "initdb", "-D", self.files, "-U", "dvorik", "-E", "UTF8", "--no-sync"]
        subprocess.run(
            [*initdb, "--locale=C"], check=True, capture_output=True, cwd="/", **AS_ITS_USER
        )
        listening = ["-h", "127.0.0.1", "-p", self.port, "-k", ""]
        super().__init__(folder, [programs / "postgres", "-D", self.files, *listening, *arguments])

    def make_folder(self):
        return Path(tempfile.mkdtemp(prefix="dvorik-postgres-"))

    def remove_folder(self):
        shutil.rmtree(self.files)

    def launch(self):
        with (self.folder / "output.log").open("a") as log:
            self.popen = subprocess.Popen(
                self.command, cwd="/", stdout=log, stderr=log, **AS_ITS_USER
            )

    def url(self, name="postgres"):
        return f"postgresql://dvorik@127.0.0.1:{self.port}/{name}"

    def ask(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self):
        """Its URL."""
        self.ask(f"CREATE DATABASE {(name := next(self._names))}")
        return self.url(name)

    async def is_ready(self):
        with contextlib.suppress(psycopg.OperationalError):
            await asyncio.to_thread(self.ask, "SELECT 1")
            return True

    def signal_all(self, number):
        """Each connection has a process of its own."""
        first = psutil.Process(self.popen.pid)
        first.send_signal(signal.SIGSTOP)
        family = [*first.children(recursive=True), first]
        for process in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.send_signal(number)
        return family

    async def kill(self):
        if self.popen.poll() is None:
            self.signal_all(signal.SIGKILL)
        await asyncio.to_thread(self.popen.wait)

    async def close(self):
        if self.popen and self.popen.poll() is None:
            self.signal_all(signal.SIGCONT)
            await self.stop(signal.SIGQUIT)
        self.remove_folder()
