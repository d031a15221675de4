"""A real Redis as our child, for those who have none."""

import asyncio
import contextlib
import hashlib
import logging
import os
import socket
import tempfile
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from pathlib import Path
from subprocess import DEVNULL, STDOUT, Popen
from typing import BinaryIO
from urllib.parse import quote

from filelock import FileLock, Timeout

from dvorik.failure import StartupError
from dvorik.storage.redis.embedded.data_files import DataFiles
from dvorik.storage.redis.embedded.program import find_redis

LONGEST_SOCKET_PATH = 100
LEFTOVER_PATIENCE = 30
POLL_SECONDS = 0.02
CHECK_SECONDS = 0.5
LONGEST_RESTART_PAUSE = 15
LONGEST_LOG_BYTES = 1 << 20
_LOCK = "dvorik.lock"

log = logging.getLogger(__name__)


@contextlib.asynccontextmanager
async def embedded_redis(data: Path) -> AsyncIterator[str]:
    """Run Redis on the files in `data`, restarting it if it dies, and give its URL."""
    with _claimed(data.expanduser().resolve()) as folder:
        files = DataFiles(folder)
        if obstacle := files.obstacle():
            raise StartupError(obstacle)
        child = _Child(await asyncio.to_thread(find_redis, files.written_by()), folder, files)
        await child.stop_leftover()
        try:
            await child.start()
            minder = asyncio.create_task(child.keep_running())
            try:
                yield _url(folder)
            finally:
                minder.cancel()
        finally:
            child.stop()


def running_redis(data: Path) -> str | None:
    """The URL of the embedded Redis of a Dvorik that is using this folder, if one is."""
    try:
        with FileLock(data / _LOCK, blocking=False):
            return None
    except Timeout:
        return _url(data)


async def move_aside(data: Path, names: Sequence[str], aside: Path) -> bool:
    """Move these files, which no Dvorik may be using, into a new folder. False if none is there."""
    with _claimed(data) as folder:
        await _Child(Path(), folder, DataFiles(folder)).stop_leftover()
        found = [folder / name for name in names if (folder / name).exists()]
        for path in found:
            aside.mkdir(mode=0o700, exist_ok=True)
            path.rename(aside / path.name)
        return bool(found)


def _url(folder: Path) -> str:
    return f"unix://{quote(str(_socket_path(folder)))}"


@contextlib.contextmanager
def _claimed(folder: Path) -> Iterator[Path]:
    lock = FileLock(folder / _LOCK, blocking=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise StartupError(
            f"Another Dvorik is already using {folder}. Stop it, or pass another --data folder."
        ) from None
    except OSError as error:
        raise StartupError(f"Cannot keep data in {folder}: {error.strerror}.") from error
    try:
        yield folder
    finally:
        lock.release()


class _Log:
    """Every run of Redis adds to one file. When that has grown long it becomes `redis.log.1`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._run_begins = 0

    def open(self) -> BinaryIO:
        try:
            if self.path.exists() and self.path.stat().st_size > LONGEST_LOG_BYTES:
                self.path.replace(f"{self.path}.1")
            output = self.path.open("ab")
        except OSError as error:
            raise StartupError(f"Cannot write {self.path}: {error.strerror}.") from error
        self._run_begins = output.tell()
        return output

    def of_this_run(self) -> str:
        """Empty if the host has removed the file."""
        with contextlib.suppress(FileNotFoundError):
            return self.path.read_bytes()[self._run_begins :].decode(errors="replace")
        return ""


class _Child:
    def __init__(self, program: Path, folder: Path, files: DataFiles) -> None:
        self._program = program
        self._folder = folder
        self._files = files
        self._log = _Log(folder / "redis.log")
        self._process: Popen[bytes] | None = None
        self.socket_path = _socket_path(folder)

    async def stop_leftover(self) -> None:
        """After a `kill -9` the last Redis is still running, and must let go of the files."""
        deadline = time.monotonic() + LEFTOVER_PATIENCE
        while self._ask(b"SHUTDOWN") is not None:
            if time.monotonic() > deadline:
                raise StartupError(f"An earlier Redis on {self.socket_path} will not stop.")
            await asyncio.sleep(POLL_SECONDS)

    async def start(self) -> None:
        if obstacle := self._files.obstacle():
            raise StartupError(obstacle)
        options = {
            "port": "0",
            "unixsocket": str(self.socket_path),
            "unixsocketperm": "600",
            "dir": str(self._folder),
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
        }
        arguments = [part for name, value in options.items() for part in (f"--{name}", value)]
        with self._log.open() as output:
            # Its own session keeps Ctrl-C from stopping it before the server has drained.
            self._process = Popen(
                [self._program, *arguments],
                stdin=DEVNULL,
                stdout=output,
                stderr=STDOUT,
                start_new_session=True,
            )
        while self._ask(b"PING") != b"+PONG\r\n":
            if self._process.poll() is not None:
                raise StartupError(self._why_it_stopped())
            await asyncio.sleep(POLL_SECONDS)
        if loss := self._files.loss(self._log.of_this_run()):
            log.warning(loss)

    async def keep_running(self) -> None:
        """While it keeps stopping, each cause is logged once and the tries grow further apart."""
        pause, told, tried_at = 0.0, set[str](), 0.0

        def tell(cause: str) -> None:
            if cause not in told:
                told.add(cause)
                log.error("The embedded Redis has stopped; trying again", extra={"cause": cause})

        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if self._process and self._process.poll() is not None:
                if time.monotonic() - tried_at > LONGEST_RESTART_PAUSE:
                    pause = 0
                    told.clear()
                tell(self._why_it_stopped())
                await asyncio.sleep(pause)
                pause = min(2 * pause + CHECK_SECONDS, LONGEST_RESTART_PAUSE)
                try:
                    await self.start()
                except StartupError as error:
                    tell(str(error))
                tried_at = time.monotonic()

    def _why_it_stopped(self) -> str:
        assert self._process
        return (
            self._files.obstacle()
            or self._files.explain(self._log.of_this_run(), self._program)
            or f"Redis ended with status {self._process.returncode}. See {self._log.path}."
        )

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.wait()

    def _ask(self, command: bytes) -> bytes | None:
        """Redis's reply; empty if it is there but gave none; None if it is not there."""
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(1)
            try:
                connection.connect(str(self.socket_path))
                connection.sendall(command + b"\r\n")
                return connection.recv(256)
            except (FileNotFoundError, ConnectionRefusedError):
                return None
            except OSError:
                return b""


def _socket_path(folder: Path) -> Path:
    """Beside the data if that fits in a Unix socket's name, else in a private temporary folder."""
    path = folder / "redis.sock"
    if len(os.fsencode(path)) <= LONGEST_SOCKET_PATH:
        return path
    private = Path(tempfile.gettempdir()) / f"dvorik-{os.getuid()}"
    private.mkdir(mode=0o700, exist_ok=True)
    if private.lstat().st_uid != os.getuid():
        raise StartupError(f"{private} belongs to someone else. Pass a shorter --data path.")
    return private / f"{hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]}.sock"
