"""Where compiled kernels are kept, and whether they are there. This module does not load Numba."""

import functools
import hashlib
import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent


@functools.cache
def folder(game: str) -> Path:
    """Named after all that the machine code depends on.

    Numba notices a change only in a kernel's own file, not in those of the kernels it calls.
    """
    sources = [_PACKAGE / "kernel.py", *sorted((_PACKAGE / game / "kernels").glob("*.py"))]
    stamps = [(str(path), path.stat().st_size, path.stat().st_mtime) for path in sources]
    identity = repr((stamps, version("numba"), sys.version, platform.machine()))
    path = _root() / f"{game}-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
    path.mkdir(exist_ok=True)
    return path


@functools.cache
def _root() -> Path:
    """Never the package's own folder, which may be read-only."""
    spare = Path(tempfile.gettempdir()) / f"dvorik-kernels-{os.getuid()}"
    for path in (platformdirs.user_cache_path("dvorik") / "kernels", spare):
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError:
            continue
        # What is in here gets executed, so it must be ours.
        if path.lstat().st_uid == os.getuid() and os.access(path, os.W_OK):
            return path
    return Path(tempfile.mkdtemp(prefix="dvorik-kernels-"))


def is_compiled(game: str) -> bool:
    return (folder(game) / "complete").exists()


def mark_compiled(game: str) -> None:
    (folder(game) / "complete").touch()
