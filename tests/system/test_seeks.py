from tests.support.history import rated_pair
from tests.support.processes import eventually
from tests.support.seeks import lose_patience


async def seeking(guest, topic):
    socket = await guest.connect_live()
    socket.answer = await socket.subscribe(topic)
    return socket


async def paired(socket, topic):
    return (await socket.topic(topic, lambda answer: answer["code"]))["code"]


async def playing_the_computer(guest, redis, game, rated):
    await guest.post("/api/seeks", game=game, rated=rated)
    await lose_patience(redis, game, rated)
    socket = await guest.sit((await guest.post("/api/seeks", game=game, rated=rated))["code"])
    await socket.until(status="playing")
    return socket


async def test_a_seeker_on_a_socket_meets_one_who_polls_but_not_one_who_left(server, clients):
    quitter, first, second = [await clients.guest(server) for _ in range(3)]
    onlooker = await clients.stranger(server).connect_live()
    left = await seeking(quitter, "seek:nardy")
    assert "nardy" in (await onlooker.subscribe("seeks"))["casual"]
    assert (await left.refusal("subscribe", topic="seek:chess"))["code"] == "not_found"
    await left.close()
    await onlooker.topic("seeks", lambda waiting: "nardy" not in waiting["casual"])

    socket = await seeking(first, "seek:nardy")
    assert socket.answer["code"] is None
    code = (await second.post("/api/seeks", game="nardy"))["code"]
    assert await paired(socket, "seek:nardy") == code
    await first.sit(code)
    await (await second.sit(code)).until(status="playing")


async def test_a_blocked_guest_is_not_paired_and_a_bot_only_unrated(server, clients):
    me, blocked = await clients.guest(server), await clients.guest(server)
    bot, other_bot = await clients.guest(server, bot=True), await clients.guest(server, bot=True)
    await rated_pair(me, blocked, "shashki")
    (await me.request("PUT", f"/api/me/blocks/{blocked.guest['id']}")).raise_for_status()

    async def code_for(guest, rated):
        answer = await guest.post("/api/seeks", game="shashki", rated=rated, wait=False)
        return answer["code"]

    await seeking(me, "seek:shashki:rated")
    assert [await code_for(guest, rated=True) for guest in (blocked, bot)] == [None, None]
    await seeking(bot, "seek:shashki:rated")
    assert await code_for(other_bot, rated=True)
    await seeking(me, "seek:shashki")
    assert await code_for(blocked, rated=False) is None
    assert await code_for(bot, rated=False)


async def test_one_who_plays_the_computer_meets_a_later_seeker_and_loses_nothing(
    start_server, redis, clients
):
    server = await start_server("--redis", redis.url, "--bot-pause", 0)
    for rated in (False, True):
        await meet_a_minute_apart(server, redis, clients, rated)


async def meet_a_minute_apart(server, redis, clients, rated):
    early, late = await clients.guest(server), await clients.guest(server)
    topic = "seek:shashki:rated" if rated else "seek:shashki"
    table = await playing_the_computer(early, redis, "shashki", rated)
    await table.until(lambda state: state["legal"])
    await table.move()

    impatient = await seeking(late, topic)
    assert impatient.answer["called"]
    await table.until(lambda state: state["seeker"])
    await impatient.send("unsubscribe", topic=topic)
    await table.until(seeker=None)
    assert await early.post("/api/seeks", game="shashki", rated=rated, wait=False) == {"code": None}

    socket = await seeking(late, topic)
    await table.until(lambda state: state["seeker"])
    code = (await early.post("/api/seeks", game="shashki", rated=rated, wait=False))["code"]
    assert await paired(socket, topic) == code
    state = await table.until(lambda state: state["clock"]["kind"] == "days" and state["legal"])
    assert (state["clock"]["days"], state["seeker"]) == (7 if rated else None, None)
    assert (await table.move())["result"] is None
    assert "called" not in await late.post("/api/seeks", game="shashki", rated=rated)


async def test_a_seek_does_not_stand_for_one_who_has_left_the_table(start_server, redis, clients):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    early, late = await clients.guest(server), await clients.guest(server)
    table = await playing_the_computer(early, redis, "shashki", rated=False)
    await table.close()

    async def away():
        room = await early.get(f"/api/rooms/{table.state['code']}")
        return not all(seat["online"] for seat in room["seats"])

    await eventually(away)
    assert "called" not in await late.post("/api/seeks", game="shashki")
