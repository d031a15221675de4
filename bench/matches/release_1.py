"""Release 1's `master`, run from this repository's history in a process of its own."""

import functools
import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path

from dvorik_engines import AnyPlaythrough

COMMIT = "84747460b466b43991c1bcdc0243daded7172c46"
_ROOT = Path(__file__).parents[2]
_CHECKOUT = _ROOT / "bench" / "out" / "release-1"
_SERVE = """
import json, sys
from dvorik_engines import GAMES, Luck, Playthrough, Setup
game, play = GAMES[sys.argv[1]], None
game.warm_up()
for line in sys.stdin:
    secret, moves, seed, ms = json.loads(line)
    if not play or play.luck.secret.hex() != secret or list(play.moves) != moves[:len(play.moves)]:
        play = Playthrough.start(game, Setup(), Luck(bytes.fromhex(secret)))
    play = play.after(*moves[len(play.moves):])
    print(play.best("master", seed, ms), flush=True)
"""


def master(play: AnyPlaythrough, seed: int, ms: int | None) -> str:
    """For two seats and no variant. It is told the deal, and like ours looks only at its view."""
    assert play.luck
    process = _process(play.game.name)
    assert process.stdin
    assert process.stdout
    print(
        json.dumps([play.luck.secret.hex(), play.moves, seed, ms]), file=process.stdin, flush=True
    )
    return process.stdout.readline().strip()


@functools.cache
def _process(game: str) -> subprocess.Popen[str]:
    if not _CHECKOUT.exists():
        archive = subprocess.check_output(["git", "archive", COMMIT, "engines"], cwd=_ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(_CHECKOUT, filter="data")
    command, pipe = [sys.executable, "-c", _SERVE, game], subprocess.PIPE
    # The working directory comes first on its path, ahead of the installed engines.
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=_CHECKOUT / "engines")
