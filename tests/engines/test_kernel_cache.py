import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import dvorik_engines
from dvorik_engines import GAMES
from dvorik_engines.jit import kernel_cache

NAME_FOLDERS = """
from dvorik_engines import GAMES
from dvorik_engines.jit import kernel_cache
print(*(kernel_cache.folder(game).name for game in GAMES))
"""


@pytest.mark.parametrize(
    ("edited", "recompiled"),
    [
        ("durak/rules/referee.py", {"durak"}),
        ("nardy/rules/state.py", {"nardy"}),
        ("shashki/rules/board.py", {"shashki"}),
        ("shashki/lessons/01-moving.toml", set()),
    ],
)
def test_kernels_are_compiled_again_only_when_what_goes_into_them_changes(
    tmp_path, edited, recompiled
):
    copy = shutil.copytree(Path(dvorik_engines.__file__).parent, tmp_path / "dvorik_engines")
    with (copy / edited).open("a") as file:
        file.write("# A later release\n")
    env = os.environ | {"PYTHONPATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    names = subprocess.check_output([sys.executable, "-c", NAME_FOLDERS], env=env, text=True)
    pairs = zip(GAMES, names.split(), strict=True)
    assert {game for game, name in pairs if name != kernel_cache.folder(game).name} == recompiled
