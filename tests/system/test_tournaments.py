"""Tournaments, through a real server."""

import asyncio
import csv
import io

import pytest

from tests.support.gatherings import hold, open_club, play_board, status, until


async def crowd(clients, server, count):
    return [await clients.guest(server, name=f"Player {n}") for n in range(count)]


async def test_a_swiss_runs_to_its_end_through_a_killed_server(start_server, clients, database):
    server = await start_server("--database", database, "--thinkers", 0)
    organiser, *players = await crowd(clients, server, 6)
    path = await hold(organiser, players, rounds=2, name="Sunday «Cup»")

    first, second, bye = (await organiser.get(path))["rounds"][0]
    assert (bye["room"], len(bye["players"]), bye["scores"]) == (None, 1, [1])
    await play_board(first, players)
    await server.kill()
    await server.start()
    await play_board(second, players)
    for board in (await until(organiser, path, lambda t: len(t["rounds"]) == 2))["rounds"][1][:2]:
        await play_board(board, players)

    table = await until(clients.stranger(server), path, lambda t: t["status"] == "over")
    assert table["rounds"][0][0] == first | {"scores": [1, 0]}
    points = [player["points"] for player in table["players"]]
    assert (sum(points), points) == (6, sorted(points, reverse=True))
    text = (await organiser.request("GET", f"{path}/table.csv")).content.decode("utf-8-sig")
    names = [row[1] for row in csv.reader(io.StringIO(text))]
    assert names[1:] == [player["name"] for player in table["players"]]
    pdn = (await organiser.request("GET", f"{path}/games?format=pdn")).text
    assert (pdn.count('[Event "Sunday «Cup»"]'), pdn.count('[Round "2"]')) == (4, 2)
    assert len(await organiser.get(f"{path}/games")) == 4

    assert await status(players[0], "DELETE", "/api/me") == 204
    after = await organiser.request("GET", path)
    assert players[0].guest["id"] not in after.text
    assert "Player 1" not in after.text
    assert [player["points"] for player in after.json()["players"]] == points


async def test_a_no_show_a_withdrawal_a_latecomer_and_a_correction(server, clients):
    organiser, late, *players = await crowd(clients, server, 8)
    by_id = {player.guest["id"]: player for player in players}
    path = await hold(organiser, players, pause=None, wait=2)
    missed, conceded, stopped = (await organiser.get(path))["rounds"][0]
    sockets = [await by_id[each].sit(stopped["room"]) for each in stopped["players"]]
    await by_id[missed["players"][1]].sit(missed["room"])
    leaver = by_id[conceded["players"][0]]

    assert await status(leaver, "DELETE", f"{path}/players") == 204
    assert await status(late, "POST", f"{path}/players") == 204
    assert await status(organiser, "POST", f"{path}/start") == 409
    assert await status(late, "PUT", f"{path}/rounds/1/3", scores=[1, 0]) == 403
    assert await status(organiser, "PUT", f"{path}/rounds/1/3", scores=[1, 1]) == 400
    assert await status(organiser, "PUT", f"{path}/rounds/1/3", scores=[0.5, 0.5]) == 204
    assert (await sockets[0].until(closed=True))["result"]["reason"] == "aborted"

    table = await until(organiser, path, lambda t: all(b["scores"] for b in t["rounds"][0]))
    found = [(b["scores"], b["walkover"], b["corrected"]) for b in table["rounds"][0]]
    assert found == [([0, 1], True, False), ([0, 1], True, False), ([0.5, 0.5], False, True)]
    assert table["next_round_in"] is None
    starts = (status(organiser, "POST", f"{path}/start", round=2) for _ in range(2))
    assert await asyncio.gather(*starts) == [204, 204]
    (_, second) = (await organiser.get(path))["rounds"]
    paired = {each for board in second for each in board["players"]}
    assert paired == {*by_id, late.guest["id"]} - {leaver.guest["id"]}


async def test_the_computer_fills_the_odd_place_and_no_hand_goes_on_the_wall(server, clients):
    players = await crowd(clients, server, 3)
    path = await hold(players[0], players, game="durak", system="round_robin", computer="easy")
    table = await players[0].get(path)
    against, between = table["rounds"][0]
    assert against["players"][1] == "computer"
    state = await (await players[0].sit(against["room"])).until(status="playing")
    assert (state["level"], state["seats"][1]["kind"], state["coach"]) == (
        "easy",
        "computer",
        False,
    )
    await play_board(between, players)

    projector = await players[0].connect_live()
    wall = (await projector.subscribe(f"round_boards:{table['code']}"))["rooms"]
    assert [room["status"] for room in wall] == ["playing", "over"]
    assert [(room["view"]["hand"], "losers" in room) for room in wall] == [(None, False)] * 2


async def test_a_clubs_tournament_is_its_members_alone(server, clients):
    organiser, member, outsider = await crowd(clients, server, 3)
    club = await open_club(organiser, member)
    code = club.rpartition("/")[2]
    body = {"name": "Cup", "game": "nardy", "system": "knockout", "club": code}
    assert await status(member, "POST", "/api/tournaments", **body) == 403
    path = await hold(organiser, [organiser, member], **body)
    for rest in ("", "/table.csv", "/games", "/invitation"):
        assert await status(outsider, "GET", path + rest) == 404
    assert await status(outsider, "POST", f"{path}/players") == 404
    topic = f"tournament:{path.rpartition('/')[2]}"
    refusal = await (await outsider.connect_live()).refusal("subscribe", topic=topic)
    assert refusal["code"] == "not_found"

    await (socket := await member.connect_live()).subscribe(topic)
    assert await status(organiser, "DELETE", f"{club}/members/{member.guest['id']}") == 204
    await socket.topic(topic, lambda data: data is None)
    table = await until(organiser, path, lambda t: t["status"] == "over")
    assert table["players"][0]["id"] == organiser.guest["id"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"name": " "}, "needs a name"),
        ({"system": "ladder"}, "ladder"),
        ({"system": "knockout", "rounds": 3}, "Only a Swiss"),
        ({"match_to": 3}, "no matches"),
        ({"game": "durak", "variants": ["teams"]}, "4"),
    ],
)
async def test_impossible_terms_are_refused_with_their_cause(server, clients, body, cause):
    body = {"name": "Cup", "game": "shashki", "system": "swiss", **body}
    answer = await (await clients.guest(server)).request("POST", "/api/tournaments", json=body)
    assert answer.status_code == 400
    assert cause in answer.json()["error"]["message"]
