"""Whose an imported game's review is, and when it goes."""

from dvorik_engines import GAMES, Playthrough


async def test_an_imported_review_goes_with_the_last_guest_who_sent_it(server, clients):
    nina, oleg = await clients.guest(server), await clients.guest(server)
    start, moves = Playthrough.start(GAMES["shashki"]).position, [{"seat": 0, "move": "c3-d4"}]

    async def send(client, *players):
        record = {"game": "shashki", "players": players, "position": start, "moves": moves}
        return f"/api/reviews/{(await client.post('/api/reviews', **record))['id']}"

    async def statuses(path):
        get = clients.stranger(server).request
        return {(await get("GET", path + part)).status_code for part in ("", "/notes", "/file")}

    own, shared = await send(nina, "Nina", "Vera"), await send(nina, "Nina", "Oleg")
    assert await send(oleg, "Nina", "Oleg") == shared
    await nina.request("DELETE", "/api/me")
    assert (await statuses(own), await statuses(shared)) == ({404}, {200})
    await oleg.request("DELETE", "/api/me")
    assert await statuses(shared) == {404}
