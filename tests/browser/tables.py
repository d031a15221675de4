"""One person in a browser, at a table with programs."""

import random

from tests.browser.people import playing
from tests.browser.shashki import play_a_move


async def join_programs(people, clients, node, game="shashki", *, seats=2, look=None, **options):
    """Returns the person, in seat 0, and the other seats' sockets, named Anna, Boris and so on."""
    person = await people.arrive(None, url=node.url, **look or {})
    request = person.page.request
    await request.post("/api/guests", data={"name": "Host"})
    wanted = {"game": game, "seat": 0, "seats": seats, **options}
    code = (await (await request.post("/api/rooms", data=wanted)).json())["code"]
    sockets = []
    for name in ("Anna", "Boris", "Vera", "Gleb", "Dasha")[: seats - 1]:
        client = await clients.guest(node, name=name)
        sockets.append(socket := await client.sit(code))
        socket.client = client
    await person.page.goto(f"/r/{code}")
    await person.sees((await person.until(playing))["step"])
    for socket in sockets:
        await socket.until(status="playing")
    return person, *sockets


async def second_socket(person, clients, node):
    """A socket in this person's own seat, to move with where the board is not the point."""
    cookies = await person.page.context.cookies()
    headers = {"cookie": "; ".join(f"{each['name']}={each['value']}" for each in cookies)}
    return await clients.stranger(node).open(person.state["code"], headers=headers)


async def move(person):
    """Make some move in shashki, once it is this person's turn."""
    state = await person.until(lambda state: state["legal"])
    await person.sees(state["step"])
    await play_a_move(person.page, state, random.Random(1))


async def from_menu(person, item):
    await person.press("Menu")
    await person.confirm(item)


def listed_moves(person):
    return person.page.get_by_role("list", name="Moves").locator("span")


def plate(person, seat):
    return person.page.locator(f'.plate[data-seat="{seat}"]')
