"""Giving a server a little of everything that people make, and reading it all back.

Only documented routes are used, so any release can be the server.
"""

import asyncio
import json
import random

from tests.support.clients import Client
from tests.support.processes import eventually

NEW_IN_LISTS = {"id", "guests", "deleted", "one_device", "bots", "void", "rated", "rating_change"}


async def rated_pair(first, second, game="durak"):
    async def seek(guest):
        while not (code := (await guest.post("/api/seeks", game=game, rated=True))["code"]):
            await asyncio.sleep(0.05)
        socket = await guest.sit(code)
        await socket.until(status="playing")
        return socket

    return await asyncio.gather(seek(first), seek(second))


async def play(sockets, plies):
    await asyncio.gather(*(socket.play_out(random.Random(1), plies) for socket in sockets))


async def resign(socket, *others):
    await socket.send("resign")
    for each in (socket, *others):
        await each.until(status="over")


async def rematch(*sockets):
    for socket in sockets:
        await socket.send("rematch")
    for socket in sockets:
        await socket.until(status="playing")


async def friends(host, friend, game="shashki", **options):
    code = await host.create_room(game, **options)
    sockets = [await host.sit(code), await friend.sit(code)]
    for socket in sockets:
        await socket.until(status="playing")
    return sockets


async def filed(guest, count, query=""):
    """The guest's games, once there are this many."""

    async def listed():
        games = (await guest.get(f"/api/me/games?{query}"))["games"]
        return len(games) >= count and games

    return await eventually(listed)


async def make_history(clients, server):
    """Returns what is needed to find it all again, as plain JSON."""
    anna, boris = [await clients.guest(server, name=name) for name in ("Анна", "Boris")]
    link = (await anna.post("/api/me/link"))["url"].partition("#")[2]
    phone = await clients.stranger(server).post("/api/devices", key=link)
    lesson = (await anna.get("/api/lessons/nardy"))["lessons"][0]["id"]
    await anna.request("PUT", f"/api/me/progress/nardy/{lesson}")

    rated = await rated_pair(anna, boris)
    await resign(*rated)
    await rated[0].until(lambda state: "rating_change" in state["seats"][0])
    twice = await friends(anna, boris)
    await play(twice, 4)
    await resign(*twice)
    await rematch(*twice)
    await play(twice, 2)
    await resign(*reversed(twice))
    live = await friends(boris, anna, "nardy", clock={"seconds": 3600})
    await play(live, 3)

    await filed(anna, 3), await filed(boris, 3)
    review = (await anna.post(f"/api/rooms/{twice[0].state['code']}/games/1/review"))["id"]

    async def reviewed():
        return (await anna.get(f"/api/reviews/{review}/notes"))["players"]

    await eventually(reviewed, timeout=90)
    return {
        "guests": [phone, boris.guest],
        "link": link,
        "review": review,
        "finished": twice[0].state["code"],
        "live": live[0].state["code"],
    }


async def read_history(clients, server, made):
    """All that its guests can see of it, in the fields that release 1 had."""
    seen = {}
    for guest in (Client(clients, server.url, each) for each in made["guests"]):
        games = (await guest.get("/api/me/games"))["games"]
        records = [await guest.get(f"/api/rooms/{g['code']}/games/{g['number']}") for g in games]
        seen[guest.guest["name"]] = {
            "me": await guest.get("/api/me"),
            "link": await guest.get("/api/me/link"),
            "progress": {"done": (await guest.get("/api/me/progress"))["done"]},
            "ratings": {
                game: (rating["rating"], rating["games"], rating["history"])
                for game, rating in (await guest.get("/api/me/ratings"))["ratings"].items()
            },
            "games": [{k: v for k, v in game.items() if k not in NEW_IN_LISTS} for game in games],
            "records": [record | {"tags": record["tags"]["Round"]} for record in records],
            "rooms": [
                (room["code"], room["step"], room["view"])
                for room in (await guest.get("/api/me/rooms"))["rooms"]
            ],
        }
    stranger = clients.stranger(server)
    seen["link"] = await stranger.post("/api/devices", key=made["link"], look=True)
    notes = (await stranger.get(f"/api/reviews/{made['review']}/notes"))["notes"]
    seen["review"] = [(note["verdict"], note["text"]) for note in notes]
    return json.loads(json.dumps(seen))


async def scores_in_history(clients, server, made):
    """The first guest's, against each of her people. Release 1 has no such route."""
    people = (await Client(clients, server.url, made["guests"][0]).get("/api/me/people"))["people"]
    return {person["name"]: person["scores"] for person in people}


async def play_on(clients, server, made):
    """The live game goes on, and the finished room has a rematch."""
    guests = [Client(clients, server.url, each) for each in made["guests"]]
    await play([await guest.open(made["live"]) for guest in guests], 5)
    sockets = [await guest.open(made["finished"]) for guest in guests]
    await rematch(*sockets)
    assert sockets[0].state["number"] == 3
