"""Finding a `redis-server` to run, and installing one if there is none."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

from dvorik.failure import StartupError

OLDEST_MAJOR_VERSION = 7
INSTALL_TIMEOUT = 180


def find_redis() -> Path:
    on_path = shutil.which("redis-server")
    if on_path and _is_recent(on_path):
        return Path(on_path)
    prefix = platformdirs.user_cache_path("dvorik", ensure_exists=True) / "redis"
    finished = prefix / "installed"
    with FileLock(f"{prefix}.lock"):
        if not finished.exists():
            print(
                f"No redis-server {OLDEST_MAJOR_VERSION}.0 or later is on the PATH. "
                f"Installing conda-forge's into {prefix}, once.",
                file=sys.stderr,
            )
            _install(prefix)
            finished.touch()
    return prefix / "bin" / "redis-server"


def _is_recent(program: str) -> bool:
    said = subprocess.run([program, "--version"], capture_output=True, text=True, check=False)
    version = re.search(r"v=(\d+)\.", said.stdout)
    return version is not None and int(version[1]) >= OLDEST_MAJOR_VERSION


def _install(prefix: Path) -> None:
    wanted = f"redis-server>={OLDEST_MAJOR_VERSION}"
    command = [sys.executable, "-m", "dvorik.store.conda", str(prefix), wanted]
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, check=False, timeout=INSTALL_TIMEOUT
        )
    except subprocess.TimeoutExpired:
        cause = "the download timed out"
    else:
        if done.returncode == 0:
            return
        cause = (done.stderr.strip().splitlines() or ["the installer stopped"])[0]
    raise StartupError(
        f"Redis could not be installed ({cause}).\n"
        f"Install Redis {OLDEST_MAJOR_VERSION}.0 or later yourself, with "
        "`apt install redis-server` or `brew install redis`, or pass --redis URL."
    )
