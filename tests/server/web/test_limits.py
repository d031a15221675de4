import asyncio
import contextlib
import random

from websockets.exceptions import ConnectionClosed

from dvorik.services.rooms import ROOMS_PER_GUEST
from dvorik.web.limits.rates import SOCKETS_PER_GUEST


async def first_refusal(client, method, path, tries):
    for _ in range(tries):
        if (response := await client.request(method, path)).status_code == 429:
            assert int(response.headers["retry-after"]) > 0
            assert response.json()["error"]["code"] == "rate_limited"
            return response.json()["error"]["message"]
    raise AssertionError(f"{tries} tries met no limit")


async def test_a_class_of_forty_arrives_at_once_and_meets_no_limit(home):
    """The same class's polling, for a whole lesson, is in `test_buckets`."""
    few_at_a_time = asyncio.Semaphore(4)

    async def pupil():
        async with few_at_a_time:
            guest = await home.guest()
            for path in ("/api/me", "/api/me/rooms", "/api/rooms?limit=1"):
                await guest.get(path)
            await guest.post("/api/seeks", game="nardy")
            for typo in ("222222", "22222"):
                assert (await guest.request("GET", f"/api/rooms/{typo}")).status_code == 404
            assert (await guest.open("222223")).messages[0]["code"] == "no_such_room"
            code = await guest.create_room()
            await guest.sit(code)
            assert (await guest.open(code)).state["you"] == 0

    await asyncio.gather(*(pupil() for _ in range(40)))


async def test_new_guests_are_rationed_by_forwarded_address(home, guarded, clients):
    assert "new guests" in await first_refusal(home.stranger(), "POST", "/api/guests", 300)
    assert (await clients.guest(guarded)).guest["token"]


async def test_guessing_is_throttled_but_locks_nobody_out_of_their_own_room(home, guarded, clients):
    pupil, guesser = await home.guest(), home.stranger()
    own, secret = await pupil.create_room(), await (await clients.guest(guarded)).create_room()
    assert "wrong room codes" in await first_refusal(guesser, "GET", "/api/rooms/222222", 300)

    async def answer_on_http():
        return (await guesser.request("GET", f"/api/rooms/{secret}")).json().get("error", {})

    async def answer_on_a_socket():
        return (await guesser.open(secret)).messages[0]

    for answer in (answer_on_http, answer_on_a_socket):
        # A token may come due between the two steps, though not every time.
        for _ in range(10):
            await first_refusal(guesser, "GET", "/api/rooms/222222", 300)
            if (await answer()).get("code") == "rate_limited":
                break
        else:
            raise AssertionError("A right code gave itself away")
    assert (await pupil.sit(own)).state["you"] == 0


async def test_guessing_by_socket_is_throttled(home):
    guest = await home.guest()
    answers = [(await guest.open("222222")).messages[0] for _ in range(45)]
    assert answers[0]["code"] == "no_such_room"
    assert any("wrong room codes" in answer["message"] for answer in answers)


async def test_rooms_asked_for_together_stop_at_the_cap(home):
    guest = await home.guest()
    for _ in range(ROOMS_PER_GUEST - 2):
        await guest.create_room()
    asked = (guest.request("POST", "/api/rooms", json={"game": "durak"}) for _ in range(5))
    assert sorted(r.status_code for r in await asyncio.gather(*asked)) == [201, 201, 429, 429, 429]
    seeking = await guest.request("POST", "/api/seeks", json={"game": "durak"})
    assert "open rooms: the limit is 50" in seeking.json()["error"]["message"]


async def test_a_guest_has_a_cap_on_sockets(home):
    guest = await home.guest()
    code = await guest.create_room()
    assert all([(await guest.open(code)).state for _ in range(SOCKETS_PER_GUEST)])
    extra = await guest.open(code)
    await extra.connection.wait_closed()
    assert (extra.messages[0]["code"], extra.connection.close_code) == ("rate_limited", 1013)


async def test_a_program_plays_the_computer_at_full_speed(home):
    guest = await home.guest()
    socket = await guest.sit(await guest.create_room("durak", fill_after=0, level="easy"))
    assert (await socket.play_out(random.Random(0)))["result"]["scores"]


async def test_a_flood_is_refused_before_it_is_read_and_then_closed(home):
    guest = await home.guest()
    socket = await guest.open(await guest.create_room())
    with contextlib.suppress(ConnectionClosed):
        for _ in range(200):
            for _ in range(25):
                await socket.connection.send("nonsense")
            for _ in range(25):
                await socket.receive()
    codes = [message["code"] for message in socket.messages[1:]]
    assert set(codes[:500]) == {"bad_message"}
    assert (codes[-1], socket.messages[-1]["retry_after"]) == ("rate_limited", 1)
    assert socket.connection.close_code == 1013
