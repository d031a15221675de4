import os
import random
import re
import sys
from pathlib import Path

from dvorik_engines import GAMES

ROOT = Path(__file__).parents[2]


async def test_a_fourth_game_plays_over_a_socket_with_no_change_to_the_server(
    start_server, clients
):
    program = (sys.executable, "-m", "tests.system.matches")
    server = await start_server(
        program=program, env={"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}
    )
    first, second = await clients.pair(server, "matches")
    assert "one, two or three" in (await first.refusal("move", step=0, move="4"))["message"]
    await first.move("3")
    assert (await second.until(step=1))["view"] == {"matches": 10}

    code = await first.client.create_room("matches", seat=1, fill_after=0)
    end = await (await first.client.sit(code)).play_out(random.Random(0))
    assert end["result"] == {"scores": [1, 0], "reason": "last_match"}
    assert len((await first.client.get(f"/api/rooms/{code}/games/1"))["moves"]) == end["ply"]


def test_no_server_code_names_a_game():
    """Except in the words with which the command describes itself."""
    files = [path for path in (ROOT / "server").rglob("*.*") if path.suffix in (".py", ".lua")]
    naming = re.compile("|".join(GAMES), re.IGNORECASE)
    assert {path.name for path in files if naming.search(path.read_text())} == {"cli.py"}
