"""Studies, the explorer and `dvorik pdn --write`, through a real server."""

import asyncio

from dvorik_engines import GAMES, Playthrough
from tests.support.commands import dvorik
from tests.support.gatherings import status
from tests.support.history import filed, friends, resign

START = Playthrough.start(GAMES["shashki"])
ANNOTATED = '[White "Нина"]\n[Black "Олег"]\n1. cd4! {Центр} (1. gh4 {Кол}) ba5 1-0\n'
CLEAN = "1. c3-d4! {Центр} ( 1. g3-h4 {Кол} ) 1... b6-a5 *"
BROKEN = '\n[White "Вера"]\n1. cd4 h8-h1 0-1\n'


def chapter(*moves):
    nodes = [{}, *({"parent": 0, "move": move} for move in moves)]
    return {"name": "One", "game": "shashki", "position": START.position, "nodes": nodes}


async def test_a_study_is_read_by_its_link_and_edited_by_its_key(start_server, clients, database):
    server = await start_server("--database", database, "--thinkers", 0)
    owner, friend = await clients.guest(server, name="Trainer"), await clients.guest(server)
    stranger = clients.stranger(server)
    code = (await owner.post("/api/studies", name="Lesson"))["code"]
    study, first = f"/api/studies/{code}", f"/api/studies/{code}/chapters/a"
    assert await status(owner, "PUT", first, version=0, chapter=chapter("c3-d4")) == 200
    assert await status(owner, "PUT", first, version=1, chapter=chapter("c3-c4")) == 400
    assert (await stranger.get(first))["chapter"]["nodes"] == chapter("c3-d4")["nodes"]
    assert await status(friend, "PUT", first, version=1, chapter=chapter()) == 403
    assert await status(friend, "GET", f"{study}/links/edit") == 403
    assert await status(friend, "POST", f"{study}/role", key="guess") == 403

    key = (await owner.get(f"{study}/links/edit"))["url"].partition("#")[2]
    assert key not in (await stranger.request("GET", study)).text
    assert await status(friend, "POST", f"{study}/role", key=key) == 204
    saves = (status(c, "PUT", first, version=1, chapter=chapter("a3-b4")) for c in (owner, friend))
    assert sorted(await asyncio.gather(*saves)) == [200, 409]

    await (reader := await stranger.connect_live()).subscribe(topic := f"study:{code}")
    presenter = await owner.connect_live()
    at = {"chapter": "a", "moves": ["a3-b4"], "bottom": 1, "tab": "t"}
    assert await status(owner, "PUT", f"{study}/presenter", **at) == 204
    page = await reader.topic(topic, lambda page: page["presenter"])
    assert (page["presenter"], page["chapters"][0]["version"]) == ({"name": "Trainer", "at": at}, 2)
    await presenter.close()
    await reader.topic(topic, lambda page: not page["presenter"])

    assert [each["is_own"] for each in (await friend.get("/api/me/studies"))["studies"]] == [False]
    await owner.post(f"{study}/links/edit")
    assert await status(friend, "PUT", first, version=2, chapter=chapter()) == 403
    [own] = (await owner.get("/api/me/data"))["studies"]
    assert own["chapters"][0]["nodes"] == chapter("a3-b4")["nodes"]
    await owner.request("DELETE", "/api/me")
    assert await status(stranger, "GET", study) == 404


async def test_a_file_becomes_a_study_and_a_file_again(server, clients):
    guest, data = await clients.guest(server), (ANNOTATED + BROKEN).encode("cp1251")
    made = (await guest.request("POST", "/api/imports/study?name=Book", content=data)).json()
    assert made["left_out"][0].startswith("Game 2, move 1... h8-h1")
    study = f"/api/studies/{made['code']}"
    assert [each["name"] for each in (await guest.get(study))["chapters"]] == ["Нина – Олег"]
    text = (await guest.request("GET", f"{study}/file")).text
    assert CLEAN in text
    assert '[Result "1-0"]' in text


async def test_the_command_writes_clean_pdn_and_fails_if_a_game_is_left_out(tmp_path):
    (file := tmp_path / "book.pdn").write_text(ANNOTATED, "cp866")
    assert CLEAN in await dvorik("pdn", file, "--write")
    file.write_text(ANNOTATED + BROKEN, "utf-8")
    assert "Game 2, move 1... h8-h1" in await dvorik("pdn", file, "--write", fails=True)


async def test_the_explorer_counts_public_games_and_my_own(start_server, clients, database):
    server = await start_server("--database", database, "--thinkers", 0)
    nina, oleg, vera = [await clients.guest(server) for _ in range(3)]
    for count, (move, public) in enumerate([("c3-d4", True), ("c3-d4", True), ("a3-b4", False)], 1):
        *_, white, black = await friends(nina, oleg, seat=0, public=public)
        await white.move(move)
        await black.until(step=white.state["step"])
        await black.move("b6-a5")
        await resign(*((black, white) if count == 1 else (white, black)))
        await filed(nina, count)

    async def explored(guest, position=START.position, **more):
        found = await guest.post("/api/explorer", game="shashki", position=position, **more)
        return {each["move"]: each["results"] for each in found["moves"]}

    assert await explored(vera) == {"c3-d4": [1, 0, 1]}
    assert await explored(vera, START.after("c3-d4").position) == {"b6-a5": [1, 0, 1]}
    assert await explored(vera, mine=True) == await explored(vera, variants=["poddavki"]) == {}
    assert await explored(oleg, mine=True) == {"c3-d4": [1, 0, 1], "a3-b4": [0, 0, 1]}


async def test_lines_are_refused_for_my_own_game_without_the_coach(server, clients):
    nina, oleg = await clients.guest(server), await clients.guest(server)
    *_, white, _ = await friends(nina, oleg, seat=0)
    await white.move("g3-h4")
    asked = {"ask": "lines", "game": "shashki", "position": START.position, "effort": 0}
    for path in ("/api/engine", "/api/analysis"):
        assert await status(oleg, "POST", path, **asked, moves=["g3-h4"]) == 409
    assert len((await oleg.post("/api/analysis", **asked, moves=["a3-b4"]))["lines"]) == 3
