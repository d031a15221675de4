"""The measures of arriving: the lists, the first page, and the server's own start."""

import asyncio
import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.async_api import Request, async_playwright
from redis.asyncio import Redis

from bench.load import servers
from bench.load.servers import Server
from dvorik.domain.rooms.codes import new_code
from dvorik.storage.redis import keys
from dvorik_engines import GAMES
from tests.browser.people import People
from tests.support.clients import Client, Clients
from tests.support.processes import Node

REQUESTS = 500


async def _store_copies(redis: Redis, code: str, count: int) -> None:
    """The worst case: every one of them is public and live, and so is in the list's index."""
    record = json.loads(await redis.hget(keys.room(code), "data") or "")
    async with redis.pipeline(transaction=False) as pipeline:
        for index in range(count):
            record["room"]["code"] = copy = new_code()
            pipeline.hset(
                keys.room(copy), mapping={"head": record["commits"][0], "data": json.dumps(record)}
            )
            pipeline.zadd(keys.listed(keys.shard_of(copy)), {copy: index + 1})
        await pipeline.execute()


async def _visitor(server: Server, clients: Clients, stored: int) -> Client:
    assert server.redis
    white, _ = await clients.pair(server.fronts[0], public=True)
    await white.move()
    # No rewrite of the log may run on into the measurement.
    await server.redis.ask("CONFIG", "SET", "auto-aof-rewrite-percentage", 0)
    async with Redis.from_url(server.redis.url, socket_timeout=60) as redis:
        await _store_copies(redis, white.state["code"], stored - 1)
    return white.client


async def lists() -> None:
    async with servers.dvorik() as small, servers.dvorik() as large, Clients() as clients:
        stores = {100: small, 100_000: large}
        visitors = [await _visitor(server, clients, stored) for stored, server in stores.items()]
        await asyncio.sleep(2)
        before = {stored: server.cpu_seconds() for stored, server in stores.items()}
        for visitor in visitors * REQUESTS:
            for path in ("/", "/api/me/rooms", "/api/rooms"):
                (await visitor.request("GET", path)).raise_for_status()
        for stored, server in stores.items():
            ms = (server.cpu_seconds() - before[stored]) * 1000 / REQUESTS
            print(f"With {stored:,} games stored, the home page and lists cost {ms:.2f} ms of CPU.")


async def first_visit() -> None:
    """From an empty cache, through the home page, to a game against the computer."""
    async with servers.dvorik(thinkers=1) as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for game in GAMES:
            person = await People(browser, server.urls[0]).arrive(None)
            requests: list[Request] = []
            person.page.on("requestfinished", lambda request, to=requests: to.append(request))
            await person.page.goto("/")
            await person.choose(game, "Play a friend")
            await person.press("Play the computer now")
            await person.page.wait_for_selector('.room[data-status="playing"]')
            await asyncio.sleep(1)
            sizes = [await request.sizes() for request in requests]
            total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
            print(f"First visit to {game}: {total / 1000:.0f} KB in {len(sizes)} responses.")
            await person.page.close()


async def start() -> None:
    with tempfile.TemporaryDirectory() as folder:
        node, seconds = Node(Path(folder)), []
        for _ in range(6):
            began = time.monotonic()
            await node.start()
            seconds.append(time.monotonic() - began)
            await node.stop()
    print(f"`dvorik serve` is healthy after {statistics.median(seconds[1:]):.2f} s.")
