"""The coach and reviews, through a real server and its workers."""

import json
import random

import pytest

from dvorik_engines import GAMES
from tests.support.processes import eventually


async def ask(client, code, **body):
    return await client.request("POST", f"/api/rooms/{code}/coach", json=body)


@pytest.mark.parametrize("game", GAMES)
async def test_against_the_computer_the_coach_hints_and_explains(server, clients, game):
    host = await clients.guest(server)
    code = await host.create_room(game, fill_after=0, level="easy")
    socket = await host.sit(code)
    state = await socket.until(turn=0)
    hint = (await ask(host, code, ask="hint")).json()
    await socket.move(hint["move"])
    told = await host.post(f"/api/rooms/{code}/coach?lang=ru", ask="explain")
    assert state["coach"]
    assert (told["verdict"], told["before"]) == ("best", state["view"])
    assert any("а" <= letter <= "я" for letter in told["text"])

    theirs = (await socket.until(lambda s: s["last"]["seat"] == 1 or s["legal"]))["ply"] - 1
    if socket.state["last"]["seat"] == 1:
        assert (await ask(host, code, ask="explain", ply=theirs)).status_code == 409
    assert (await ask(await clients.guest(server), code, ask="hint")).status_code == 409


async def test_between_people_the_coach_is_off_until_both_agree(server, clients):
    white, black = await clients.pair(server)
    code, fen = white.state["code"], white.state["view"]["fen"]
    opening = {"game": "shashki", "position": fen, "ask": "hint"}
    assert (await white.client.request("POST", "/api/engine", json=opening)).status_code == 200
    await white.move("c3-d4")
    await black.until(ply=1)
    await black.move("b6-a5")
    await white.until(ply=2)
    elsewhere = opening | {"moves": ["c3-d4", "b6-a5"]}
    assert (await ask(white.client, code, ask="hint")).status_code == 409
    assert (await white.client.request("POST", "/api/engine", json=elsewhere)).status_code == 409
    await white.send("offer", kind="coach")
    await black.until(lambda state: state["offer"])
    assert (await ask(white.client, code, ask="hint")).status_code == 409
    await black.send("answer", kind="coach", accept=True)
    await white.until(coach=True)
    assert (await ask(white.client, code, ask="hint")).json()["move"] in white.state["legal"]


@pytest.mark.parametrize("game", GAMES)
async def test_a_finished_game_is_listed_and_reviewed_once(server, clients, game):
    host = await clients.guest(server, name="Нина")
    code = await host.create_room(game, fill_after=0, level="easy")
    socket = await host.sit(code)
    await socket.play_out(random.Random(0), plies=4)
    await socket.send("resign")
    plies = (await socket.until(status="over"))["ply"]
    await socket.send("rematch")
    await socket.until(number=2)

    async def listed():
        return (await host.get("/api/me/games"))["games"]

    (past,) = await eventually(listed)
    assert (past["code"], past["number"], past["players"]) == (code, 1, ["Нина", "Computer"])

    name = (await host.post(f"/api/rooms/{code}/games/1/review"))["id"]

    async def complete():
        found = await host.get(f"/api/reviews/{name}/notes")
        return found["players"] and found

    found, review = await eventually(complete, 90), await host.get(f"/api/reviews/{name}")
    assert len(found["notes"]) == plies == len(review["scenes"]) - 1
    assert "Нина" not in json.dumps(review, ensure_ascii=False)
    assert (await host.post("/api/reviews", **review["record"]))["id"] == name


async def test_shashki_may_be_played_on_from_a_position(server, clients):
    host = await clients.guest(server)
    socket = await host.sit(await host.create_room(fill_after=0, position="W:Wd4:Bc3"))
    assert (await socket.move("d4:b2"))["result"]["reason"] == "no_pieces"
    body = {"game": "shashki", "position": "W:Wd4:B"}
    assert (await host.request("POST", "/api/rooms", json=body)).status_code == 400


@pytest.mark.parametrize("ask", ["legal", "hint"])
async def test_the_engine_route_refuses_as_the_command_does(server, clients, ask):
    async def error(**fields):
        body = {"game": "shashki", "position": "W:Wc3:Bb8", "ask": ask} | fields
        response = await clients.stranger(server).request("POST", "/api/engine", json=body)
        assert response.status_code == 400
        return response.json()["error"]

    assert (await error(position="W:Wz9"))["code"] == "bad_position"
    refusal = await error(moves=["c3-c4"], lang="ru")
    assert refusal["code"] == "illegal_move"
    assert any("а" <= letter <= "я" for letter in refusal["message"])
