"""What the embedded Redis's files and log say, put into words that a host can act on."""

import os
import re
import shlex
import shutil
from pathlib import Path

from dvorik.storage.redis.embedded.program import OLDEST, Version

LEAST_FREE_BYTES = 1 << 20

_RESTORE = "Restore a backup, or move {files} away to start with no games."
_FULL = "The disk that holds {files} is full. Free some space on it."
_EXPLANATIONS = {
    r"No space left on device|quota exceeded": _FULL,
    r"Can't handle RDB format version": (
        "A newer Redis than {program} wrote {files}. Put a newer redis-server on the PATH."
    ),
    r"Bad file format reading the append only|Unknown command .* reading the append only": (
        "The record of changes in {files} is damaged. Restore a backup; or copy that folder and "
        "run `{repair}`, which drops every change from the damage on."
    ),
    r"Unable to obtain the AOF file|append log file .* doesn't exist": (
        "A file is missing from {files}. " + _RESTORE
    ),
    r"AOF MANIFEST FILE ERROR|reading RDB|RDB reading|RDB CRC|RDB base file|not the last file": (
        "A file in {files} is damaged. " + _RESTORE
    ),
    r"Error writing to the AOF|Can't persist AOF|Can't open the append-only": (
        "The disk refuses writes to {files}. Check it, or pass another --data folder."
    ),
}
"""By what Redis writes in its log as it gives up."""


class DataFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = folder / "appendonlydir"
        self._manifest = self._files / "appendonly.aof.manifest"

    def written_by(self) -> Version:
        """Redis signs its snapshots, and an older one cannot be relied on to read them."""
        versions = [OLDEST]
        for snapshot in self._files.glob("*.base.rdb"):
            with snapshot.open("rb") as file:
                if found := re.search(rb"redis-ver.(\d+)\.(\d+)", file.read(64), re.S):
                    versions.append((int(found[1]), int(found[2])))
        return max(versions)

    def obstacle(self) -> str | None:
        """What would keep Redis from storing games here, or make it lose those that it has."""
        for path in (self._folder, *self._folder.glob("append*"), *self._files.glob("*")):
            if not os.access(path, os.R_OK | os.W_OK):
                return (
                    f"This user may not read and write {path}. Make the user the owner of "
                    f"all in {self._folder}, with leave to write, or pass another --data folder."
                )
        if shutil.disk_usage(self._folder).free < LEAST_FREE_BYTES:
            return _FULL.format(files=self._files)
        # Redis would take the folder for a new one, and write over what is in it.
        if not self._manifest.exists() and any(self._files.glob("*.incr.aof")):
            return f"{self._manifest} is missing. " + _RESTORE.format(files=self._files)
        return None

    def explain(self, said: str, program: Path) -> str | None:
        """Why Redis stopped, if the cause is in these files. `said` is its log of that run."""
        repair = shlex.join(
            [str(program.with_name("redis-check-aof")), "--fix", str(self._manifest)]
        )
        for sign, explanation in _EXPLANATIONS.items():
            if re.search(sign, said):
                return explanation.format(files=self._files, program=program, repair=repair)
        return None

    def loss(self, said: str) -> str | None:
        """What Redis gave up in order to start."""
        if "short read while loading the AOF" not in said:
            return None
        return (
            f"The record of changes in {self._files} broke off in the middle, and Redis has "
            "dropped the unfinished end. After a crash that is a change which nobody had seen. "
            "If the file was cut short, as by a failed copy, the latest moves are lost and games "
            "go on from before them: stop now if you have a better copy to restore."
        )
