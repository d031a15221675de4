"""The people whom a guest knows: scores, challenges, strangers, removing and blocking."""

import pytest

from dvorik.services.challenges import UNANSWERED_FROM_ONE
from tests.support.history import filed, friends, play, resign
from tests.support.processes import eventually


def id_of(guest):
    return guest.guest["id"]


async def people_of(guest):
    return await guest.get("/api/me/people")


async def known_to(guest):
    return [person["id"] for person in (await people_of(guest))["people"]]


async def rooms_of(guest):
    return [room["code"] for room in (await guest.get("/api/me/rooms"))["rooms"]]


async def change(guest, method, kind, other):
    return (await guest.request(method, f"/api/me/{kind}/{id_of(other)}")).status_code


async def challenge(host, other):
    wanted = {"game": "shashki", "invite": id_of(other)}
    return await host.request("POST", "/api/rooms", json=wanted)


async def lose(loser, winner, game="shashki", **options):
    before = len((await loser.get("/api/me/games"))["games"])
    sockets = await friends(loser, winner, game, **options)
    await play(sockets, 4)
    await resign(*sockets)
    await filed(loser, before + 1)
    return sockets[0].state["code"]


@pytest.fixture
async def acquainted(server, clients):
    anna, boris = [await clients.guest(server, name=name) for name in ("Анна", "Boris")]
    await lose(boris, anna)
    return anna, boris


async def test_those_who_play_by_invitation_know_each_other_and_keep_score(acquainted):
    anna, boris = acquainted
    await lose(boris, anna)
    await lose(anna, boris, "durak")
    drawn = await friends(anna, boris)
    await play(drawn, 4)
    await drawn[0].send("offer", kind="draw")
    await drawn[1].until(lambda state: state["offer"])
    await drawn[1].send("answer", kind="draw", accept=True)
    await filed(anna, 4)

    (person,) = (await people_of(anna))["people"]
    scores = {"shashki": [2.5, 0.5], "durak": [0, 1]}
    assert (person["id"], person["name"], person["scores"]) == (id_of(boris), "Boris", scores)
    assert (await people_of(boris))["people"][0]["scores"]["shashki"] == [0.5, 2.5]
    assert (await anna.get("/api/me/data"))["people"]["people"][0]["scores"] == scores
    await boris.request("DELETE", "/api/me")
    assert await people_of(anna) == {"people": [], "strangers": [], "blocked": []}


async def test_a_person_is_online_while_they_have_a_socket(server, clients):
    anna, boris = await clients.guest(server), await clients.guest(server)
    sockets = await friends(anna, boris)
    await resign(*sockets)
    await filed(anna, 1)

    async def is_online(wanted):
        return (await people_of(anna))["people"][0]["online"] == wanted

    await eventually(lambda: is_online(True))
    await sockets[1].close()
    await eventually(lambda: is_online(False))


async def test_strangers_are_added_only_if_both_agree(server, clients):
    anna, boris, unmet = [await clients.guest(server) for _ in range(3)]
    code = await lose(anna, boris, public=True)
    assert (await anna.get(f"/api/rooms/{code}/opponents"))["opponents"][0]["id"] == id_of(boris)
    assert await unmet.get(f"/api/rooms/{code}/opponents") == {"opponents": []}
    assert await change(unmet, "PUT", "people", anna) == 409
    for _ in range(2):
        assert await change(anna, "PUT", "people", boris) == 204
    (stranger,) = (await people_of(boris))["strangers"]
    assert (stranger["i_offered"], stranger["they_offered"]) == (False, True)
    assert await known_to(anna) == await known_to(boris) == []
    assert (await challenge(anna, boris)).status_code == 404

    await change(boris, "PUT", "people", anna)
    assert (await known_to(anna), await known_to(boris)) == ([id_of(boris)], [id_of(anna)])
    assert (await people_of(anna))["strangers"] == []
    assert (await challenge(anna, boris)).status_code == 201


async def test_a_challenge_is_declined_without_opening_its_room(server, clients, acquainted):
    anna, boris = acquainted
    code = await anna.create_room(invite=id_of(boris))
    waiting = await anna.sit(code)
    for other in (anna, await clients.guest(server)):
        assert (await other.request("POST", f"/api/rooms/{code}/decline")).status_code == 409
    for _ in range(2):
        assert (await boris.request("POST", f"/api/rooms/{code}/decline")).status_code == 204
    await waiting.until(closed=True, declined=True)
    assert await rooms_of(anna) == await rooms_of(boris) == []

    withdrawn = await anna.sit(await anna.create_room(invite=id_of(boris)))
    await withdrawn.send("cancel")
    await withdrawn.until(closed=True, declined=False)


async def test_unanswered_challenges_are_limited(acquainted):
    anna, boris = acquainted
    codes = [await anna.create_room(invite=id_of(boris)) for _ in range(UNANSWERED_FROM_ONE)]
    assert "yet to answer" in (await challenge(anna, boris)).json()["error"]["message"]
    assert (await challenge(boris, anna)).status_code == 201
    await boris.sit(codes[0])
    assert (await challenge(anna, boris)).status_code == 201


@pytest.mark.parametrize(("method", "kind"), [("DELETE", "people"), ("PUT", "blocks")])
async def test_being_removed_and_being_blocked_look_alike(acquainted, method, kind):
    anna, boris = acquainted
    waiting = await boris.sit(await boris.create_room(invite=id_of(anna)))
    await anna.create_room(invite=id_of(boris))
    assert await change(anna, method, kind, boris) == 204

    await waiting.until(closed=True)
    assert await rooms_of(anna) == await rooms_of(boris) == await known_to(anna) == []
    assert "among your people" in (await challenge(boris, anna)).json()["error"]["message"]
    assert await change(boris, "PUT", "people", anna) == 204
    stranger = {"id": id_of(anna), "name": "Анна", "i_offered": True, "they_offered": False}
    assert await people_of(boris) == {"people": [], "strangers": [stranger], "blocked": []}


async def test_a_blocked_guest_takes_no_seat_until_unblocked(acquainted):
    anna, boris = acquainted
    begun = await friends(anna, boris)
    await change(anna, "PUT", "blocks", boris)
    await resign(*begun)
    await filed(anna, 2)
    blocked = [{"id": id_of(boris), "name": "Boris"}]
    assert await people_of(anna) == {"people": [], "strangers": [], "blocked": blocked}

    for host, other in ((anna, boris), (boris, anna)):
        await host.sit(code := await host.create_room(fill_after=0))
        socket = await other.open(code)
        for action in ("sit", "knock"):
            assert (await socket.refusal(action))["code"] == "room_full"
    await change(anna, "DELETE", "blocks", boris)
    await lose(anna, boris)
    assert await known_to(anna) == [id_of(boris)]


async def test_only_another_guest_can_be_blocked(server, clients):
    anna = await clients.guest(server)
    for other in (id_of(anna), "0" * 16, "computer", "%00"):
        assert (await anna.request("PUT", f"/api/me/blocks/{other}")).status_code == 404


async def test_a_blocked_guest_cannot_ask_for_a_seat_in_a_challenge(server, clients, acquainted):
    anna, boris = acquainted
    vera = await clients.guest(server)
    await change(anna, "PUT", "blocks", vera)
    white, _ = await friends(anna, boris, invite=id_of(boris))
    socket = await vera.open(white.state["code"])
    assert (await socket.refusal("ask_seat", seat=0))["code"] == "room_full"


async def test_a_rematch_that_was_asked_for_before_a_block_cannot_be_taken_up(acquainted):
    anna, boris = acquainted
    white, black = await friends(anna, boris, clock={"days": 3})
    await resign(white, black)
    await white.send("rematch")
    await black.until(lambda state: state["seats"][0]["rematch"])
    await white.close()
    await black.until(lambda state: not state["seats"][0]["online"])
    await change(anna, "PUT", "blocks", boris)
    assert (await black.refusal("rematch"))["code"] == "not_allowed"
    await change(anna, "DELETE", "blocks", boris)
    await black.send("rematch")
    await black.until(number=2)


async def test_a_public_challenge_is_listed_only_once_it_is_accepted(acquainted):
    anna, boris = acquainted

    async def is_listed():
        return code in [room["code"] for room in (await anna.get("/api/rooms"))["rooms"]]

    waiting = await anna.sit(code := await anna.create_room(invite=id_of(boris), public=True))
    assert not await is_listed()
    await boris.sit(code)
    await waiting.until(status="playing")
    assert await is_listed()
