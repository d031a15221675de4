"""Clubs and tournaments, as programs use them."""

import asyncio

from tests.support.clients import PATIENCE


async def status(client, method, path, **body):
    return (await client.request(method, path, json=body or None)).status_code


async def open_club(organiser, *members, name="Courtyard"):
    """Returns the club's address in the API."""
    path = f"/api/clubs/{(await organiser.post('/api/clubs', name=name))['code']}"
    for member in members:
        assert (
            await status(member, "POST", f"{path}/members", key=await key_of(organiser, path))
            == 204
        )
    return path


async def key_of(organiser, club):
    return (await organiser.get(f"{club}/invitation"))["url"].partition("#")[2]


async def hold(organiser, players, start=True, **options):
    """Returns the tournament's address in the API."""
    body = {"name": "Sunday", "game": "shashki", "system": "swiss", "pause": 0, **options}
    path = f"/api/tournaments/{(await organiser.post('/api/tournaments', **body))['code']}"
    for player in players:
        assert await status(player, "POST", f"{path}/players") == 204
    if start:
        assert await status(organiser, "POST", f"{path}/start") == 204
    return path


async def until(client, path, holds):
    async with asyncio.timeout(PATIENCE):
        while not holds(found := await client.get(path)):
            await asyncio.sleep(0.05)
    return found


async def play_board(board, players):
    """Both sit down, a move is made, and the second seat resigns."""
    by_id = {player.guest["id"]: player for player in players}
    sockets = [await by_id[each].sit(board["room"]) for each in board["players"]]
    for socket in sockets:
        state = await socket.until(status="playing")
    await sockets[state["turn"]].move()
    await sockets[1].send("resign")
    await sockets[0].until(status="over")
    return sockets
