"""A PostgreSQL whose disk can be made to fill."""

import asyncio
import contextlib
import subprocess
from collections.abc import AsyncIterator
from pathlib import Path

from tests.support.postgres import Postgres
from tests.support.processes import eventually

DISK = "256m"


class FillablePostgres(Postgres):
    """On a small tmpfs where one can be mounted, which takes root on Linux.

    Elsewhere it turns read-only in place of filling, and so still refuses writes itself.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "-c", "max_wal_size=64MB")

    def make_folder(self) -> Path:
        files: Path = super().make_folder()
        mount = ["mount", "-t", "tmpfs", "-o", f"size={DISK},mode=700", "dvorik-chaos", str(files)]
        self.mounted = subprocess.run(mount, capture_output=True, check=False).returncode == 0
        return files

    def remove_folder(self) -> None:
        if self.mounted:
            subprocess.run(["umount", "--lazy", self.files], check=True)
        super().remove_folder()

    @property
    def refusal(self) -> str:
        """What its log says when it is full."""
        return "No space left on device" if self.mounted else "read-only transaction"

    @contextlib.asynccontextmanager
    async def full(self) -> AsyncIterator[None]:
        """Entered only once a write has been refused."""
        before = self.output.count(self.refusal)

        async def refused() -> bool:
            return bool(self.output.count(self.refusal) > before)

        await asyncio.to_thread(self._set_full, True)
        try:
            await eventually(refused, timeout=60)
            yield
        finally:
            await asyncio.to_thread(self._set_full, False)

    def _set_full(self, full: bool) -> None:
        ballast = self.files / "ballast"
        if not self.mounted:
            self.ask(f"ALTER SYSTEM SET default_transaction_read_only = {full}")
            self.ask("SELECT pg_reload_conf()")
        elif full:
            with contextlib.suppress(OSError), ballast.open("wb", buffering=0) as file:
                while True:
                    file.write(bytes(1 << 20))
        else:
            ballast.unlink()
