"""What open home pages cost while nobody touches them."""

import asyncio
import contextlib
import time

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from bench.load import servers
from bench.load.servers import Server
from dvorik.web.realtime.transport import IDLE_PING_SECONDS
from tests.support.clients import Clients, Socket

PAGES = 10_000
ARRIVING_AT_ONCE = 50
TOPICS = ("rooms", "live:12", "seeks")
"""What a guest's home page subscribes to."""
PAGE_PING_SECONDS = 180
"""As in `client/net/socket.js`."""
SECONDS_A_MOVE = 2


async def _open_page(server: Server, clients: Clients) -> ClientConnection:
    # A connection that was kept could be timed out just as the next request took it.
    made = await clients.stranger(server.fronts[0]).request(
        "POST", "/api/guests", {"connection": "close"}
    )
    headers = {"authorization": f"Bearer {made.json()['token']}"}
    address = f"ws{server.urls[0].removeprefix('http')}/ws"
    # A browser answers pings, and sends none of its own.
    page = await connect(address, additional_headers=headers, proxy=None, ping_interval=None)
    clients.connections.append(page)
    for topic in TOPICS:
        await Socket(page).send("subscribe", topic=topic)
    await Socket(page).topic("rooms")
    return page


async def _read(page: ClientConnection) -> None:
    with contextlib.suppress(ConnectionClosed):
        async for _ in page:
            pass


async def _ask_for_signs_of_life(pages: list[ClientConnection]) -> None:
    began = time.monotonic()
    for index, page in enumerate(pages):
        await asyncio.sleep(began + index * PAGE_PING_SECONDS / len(pages) - time.monotonic())
        await Socket(page).send("ping")


async def _play(white: Socket, black: Socket) -> None:
    for ply in range(int(IDLE_PING_SECONDS) // SECONDS_A_MOVE):
        mover = (white, black)[ply % 2]
        if (await mover.until(lambda state: state["legal"] or state["result"]))["result"]:
            return
        await mover.move()
        await asyncio.sleep(SECONDS_A_MOVE)


async def _percent_of_a_core(server: Server, seconds: float) -> float:
    before, began = server.cpu_seconds(), time.monotonic()
    await asyncio.sleep(seconds)
    return 100 * (server.cpu_seconds() - before) / (time.monotonic() - began)


async def home_pages() -> None:
    """Each measure lasts one whole round of the server's pings."""
    async with servers.dvorik() as server, Clients() as clients:
        print(f"With nobody there: {await _percent_of_a_core(server, 10):.1f}% of a core.")
        pages: list[ClientConnection] = []
        tasks: list[asyncio.Task[None]] = []
        while len(pages) < PAGES:
            opening = (_open_page(server, clients) for _ in range(ARRIVING_AT_ONCE))
            pages += (arrived := await asyncio.gather(*opening))
            tasks += [asyncio.create_task(_read(page)) for page in arrived]
        await asyncio.sleep(IDLE_PING_SECONDS / 2)  # A socket's first ping comes early.
        pinging = asyncio.create_task(_ask_for_signs_of_life(pages))
        quiet = await _percent_of_a_core(server, IDLE_PING_SECONDS)
        print(f"{PAGES:,} guests' idle home pages: {quiet:.1f}% of a core.")
        game = await clients.pair(server.fronts[0], public=True)
        busy, _ = await asyncio.gather(_percent_of_a_core(server, IDLE_PING_SECONDS), _play(*game))
        print(f"With a public game that moves every {SECONDS_A_MOVE} s: {busy:.1f}%.")
        assert not any(task.done() for task in tasks), "a page was disconnected"
        for task in (pinging, *tasks):
            task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(pinging, *tasks)
