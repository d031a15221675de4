"""Finding a `redis-server` to run, and installing one if there is none."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

from dvorik.failure import StartupError

Version = tuple[int, int]

OLDEST: Version = (7, 0)
INSTALL_TIMEOUT = 180


def find_redis(oldest: Version = OLDEST) -> Path:
    """The one on the PATH if it is new enough, or else our own."""
    on_path = shutil.which("redis-server")
    if on_path and _version(Path(on_path)) >= oldest:
        return Path(on_path)
    prefix = platformdirs.user_cache_path("dvorik", ensure_exists=True) / "redis"
    program, finished = prefix / "bin" / "redis-server", prefix / "installed"
    with FileLock(f"{prefix}.lock"):
        if not finished.exists() or _version(program) < oldest:
            finished.unlink(missing_ok=True)
            _install(prefix, "{}.{}".format(*oldest))
            finished.touch()
    return program


def _version(program: Path) -> Version:
    said = subprocess.run([program, "--version"], capture_output=True, text=True, check=False)
    found = re.search(r"v=(\d+)\.(\d+)", said.stdout)
    return (int(found[1]), int(found[2])) if found else (0, 0)


def _install(prefix: Path, oldest: str) -> None:
    print(
        f"No redis-server {oldest} or later is on the PATH. "
        f"Installing conda-forge's into {prefix}, once.",
        file=sys.stderr,
    )
    wanted = f"redis-server>={oldest}"
    command = [sys.executable, "-m", "dvorik.storage.redis.embedded.conda", str(prefix), wanted]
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
        f"Put a redis-server {oldest} or later on the PATH yourself, or pass --redis URL. "
        "See which version `apt install redis-server` or `brew install redis` would give you."
    )
