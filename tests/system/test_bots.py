from contextlib import closing

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.glicko import Rating
from dvorik.domain.ratings.standing import Standing
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import ratings
from dvorik.storage.sql.database import Database
from tests.support.processes import eventually


async def test_a_bot_is_shown_as_one_at_the_table_and_afterwards(server, clients):
    person, bot = await clients.guest(server), await clients.guest(server, bot=True)
    code = await person.create_room("durak", rated=True, fill_after=None)
    mine, theirs = await person.sit(code), await bot.sit(code)
    state = await mine.until(status="playing")
    assert [seat.get("bot") for seat in state["seats"]] == [None, True]
    await theirs.send("resign")

    async def filed():
        return [game["bots"] for game in (await person.get("/api/me/games"))["games"]] == [[1]]

    await eventually(filed)


async def test_a_bot_cannot_take_a_persons_public_rated_seat(server, clients):
    person, bot = await clients.guest(server), await clients.guest(server, bot=True)
    code = await person.create_room(rated=True, public=True, fill_after=None)
    assert (await (await bot.open(code)).refusal("sit"))["code"] == "not_allowed"


async def test_a_guest_who_declares_leaves_the_leaderboard_for_good(server, clients):
    guest = await clients.guest(server, name="Robbie")
    with closing(Database.from_settings("", server.data)) as archive, archive.writing() as sql:
        settled = Standing(Rating(2000, 80), games=20, at=wall_time())
        ratings.set_standing(sql, Guest(guest.guest["id"], ""), "nardy", settled)

    async def listed():
        return any(each["you"] for each in (await guest.get("/api/leaders/nardy"))["leaders"])

    assert await listed()
    await guest.request("PATCH", "/api/me", json={"bot": True})
    assert not await listed()
    assert (await guest.request("PATCH", "/api/me", json={"bot": False})).is_client_error
    assert (await guest.get("/api/me"))["guest"]["name"] == "Robbie"
    await guest.request("PATCH", "/api/me", json={"name": "Rob"})
    me = (await guest.get("/api/me"))["guest"]
    assert (me["name"], me["bot"]) == ("Rob", True)
