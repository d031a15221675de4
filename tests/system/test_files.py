"""Games in files: the command, downloads and imports."""

import asyncio
import json
import os
import subprocess
import sys

import pytest

from dvorik.offload.lanes import FILES
from dvorik.services import imports
from dvorik.web.routes.imports import MAX_UPLOAD_BYTES
from dvorik_engines import InvalidRecordError

TWO_GAMES = '[White "Нина\x1b"] [FEN "W:W22:B18,4"] 1. c3:e5 1-0 1. c3-d4 d6-d4 *'.encode()


def pdn(*arguments, **variables):
    command = [sys.executable, "-m", "dvorik", "pdn", *arguments]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | variables
    )


def test_the_command_prints_a_line_a_game_or_a_summary(tmp_path):
    (path := tmp_path / "games.pdn").write_bytes(TWO_GAMES)
    good, bad = map(json.loads, pdn(path, "--json").stdout.splitlines())
    tags = {"White": "Нина\x1b", "FEN": "W:W22:B18,4"}
    assert good == {"tags": tags, "moves": ["c3:e5"], "fen": "B:We5:Bh8", "error": None}
    assert bad["error"].startswith("Game 2, move 1... d6-d4")
    summary = pdn(path).stdout
    assert summary.endswith("2 games: 1 replayed, 1 did not.\n")
    assert "\x1b" not in summary


def test_the_command_prints_cyrillic_under_an_ascii_locale(tmp_path):
    (path := tmp_path / "games.pdn").write_bytes(TWO_GAMES)
    assert "Нина" in pdn(path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0").stdout


def test_the_command_names_a_file_that_it_cannot_read(tmp_path):
    (empty := tmp_path / "empty.pdn").touch()
    for path, cause in ((empty, "The file is empty"), (tmp_path / "lost.pdn", "No such file")):
        done = pdn(path, "--json")
        assert (done.returncode, done.stdout) == (1, "")
        assert cause in done.stderr


@pytest.mark.parametrize(("game", "format"), [("shashki", "pdn"), ("nardy", "json")])
async def test_a_game_is_downloaded_imported_and_downloaded_again(server, clients, game, format):
    sockets = await clients.pair(server, game)
    mover = sockets[sockets[0].state["turn"]]
    await mover.move()
    await mover.send("resign")
    client, path = mover.client, f"/api/rooms/{(await mover.until(status='over'))['code']}/games/1"
    saved = await client.request("GET", f"{path}?format={format}")
    assert saved.headers["content-disposition"].endswith(f'-1.{format}"')
    assert (await client.request("GET", f"{path}?format=pdn")).is_success == (format == "pdn")

    sent = await client.request("POST", "/api/imports", content=saved.text.encode("utf-16"))
    (found,), original = sent.json()["games"], await client.get(path)
    assert found["record"]["result"]["scores"] == original["result"]["scores"]
    for field in ("players", "position", "moves"):
        assert found["record"][field] == original[field]
    name = (await client.post("/api/reviews", **found["record"]))["id"]
    assert (await client.request("GET", f"/api/reviews/{name}/file")).content == saved.content


async def test_an_import_answers_in_the_language_asked_for(server, clients):
    async def send(content):
        return await clients.stranger(server).request(
            "POST", "/api/imports?lang=ru", content=content
        )

    good, bad = (await send(TWO_GAMES)).json()["games"]
    assert (good["error"], bad["record"]) == (None, None)
    assert bad["error"].startswith("Партия 2, ход 1... d6-d4")
    assert (await send(b"")).json()["error"] == {"code": "bad_request", "message": "Файл пуст"}
    assert (await send(b" " * (MAX_UPLOAD_BYTES + 1))).status_code == 413


def test_an_import_lists_only_so_many_games(monkeypatch):
    monkeypatch.setattr(imports, "MAX_GAMES", 2)
    assert len(imports.listing(TWO_GAMES, "en")) == 2
    with pytest.raises(InvalidRecordError, match="too many games"):
        imports.listing(TWO_GAMES * 2, "en")


async def test_imports_past_the_line_are_turned_away_and_the_rest_are_read(server, clients):
    send = clients.stranger(server).request
    sent = (send("POST", "/api/imports", content=TWO_GAMES * 200) for _ in range(3 * FILES.places))
    statuses = [answer.status_code for answer in await asyncio.gather(*sent)]
    assert set(statuses) == {200, 503}
    assert statuses.count(200) >= FILES.places_each
