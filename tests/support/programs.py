"""Programs that tests need, found on the PATH or installed once, without root."""

import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock


def find_program(name):
    """`name` is both the program's and its conda-forge package's."""
    if on_path := shutil.which(name):
        return Path(on_path)
    prefix = platformdirs.user_cache_path("dvorik", ensure_exists=True) / name
    finished = prefix / "installed"
    with FileLock(f"{prefix}.lock"):
        if not finished.exists():
            subprocess.run(
                [sys.executable, "-m", "dvorik.storage.redis.embedded.conda", prefix, name],
                check=True,
            )
            finished.touch()
    return prefix / "bin" / name
