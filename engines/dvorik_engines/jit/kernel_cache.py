"""Where compiled kernels are kept, and whether they are there. This module does not load Numba."""

import functools
import hashlib
import os
import platform
import re
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]


@functools.cache
def folder(game: str) -> Path:
    """Named after all that the machine code depends on, wherever the package is installed."""
    identity = hashlib.sha256(repr((version("numba"), sys.version, platform.machine())).encode())
    for source in _sources(game):
        identity.update(source.read_bytes())
    path = root() / f"{game}-{identity.hexdigest()[:12]}"
    path.mkdir(exist_ok=True)
    return path


def _sources(game: str) -> list[Path]:
    """The kernels, and every module of the game that they import: its constants are compiled in."""
    imports = re.compile(rf"^from dvorik_engines\.({game}\.[\w.]+) import", re.MULTILINE)
    found = sorted((_PACKAGE / game / "player" / "kernels").glob("*.py"))
    for source in found:
        for module in imports.findall(source.read_text(encoding="utf-8")):
            path = _PACKAGE.joinpath(*module.split(".")).with_suffix(".py")
            if path not in found and path.exists():
                found.append(path)
    return [Path(__file__).with_name("kernel.py"), *found]


@functools.cache
def root() -> Path:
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
