"""A token that is revoked or deleted stops working at once, on sockets that are open too."""

import asyncio
import contextlib

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import PATIENCE, Client


async def another_device(clients, owner, node):
    key = (await owner.post("/api/me/link"))["url"].partition("#")[2]
    return Client(clients, node.url, await clients.stranger(node).post("/api/devices", key=key))


async def assert_signed_out(socket):
    async with asyncio.timeout(PATIENCE):
        with contextlib.suppress(ConnectionClosed):
            while True:
                await socket.receive()
    assert (socket.messages[-1]["code"], socket.connection.close_code) == ("unauthorized", 4401)


async def test_sockets_close_on_another_node_with_no_help_from_pub_sub(
    start_server, redis, clients
):
    flags = ("--redis", redis.url, "--thinkers", 0)
    here, there = await asyncio.gather(start_server(*flags), start_server(*flags))
    white, black = await clients.pair(here)
    owner, code = white.client, white.state["code"]
    revoked = await (await another_device(clients, owner, there)).open(code)
    kept = await owner.at(there).open(code)
    await redis.ask("CLIENT", "KILL", "TYPE", "pubsub")

    await owner.request("DELETE", "/api/me/link")
    await assert_signed_out(revoked)
    await kept.move()

    await owner.request("DELETE", "/api/me")
    await asyncio.gather(assert_signed_out(white), assert_signed_out(kept))
    await black.until(status="over")


async def test_a_device_cannot_resign_in_the_instant_after_it_is_revoked(server, clients):
    white, _ = await clients.pair(server)
    owner, code = white.client, white.state["code"]
    socket = await (await another_device(clients, owner, server)).open(code)
    await owner.request("DELETE", "/api/me/link")
    with contextlib.suppress(ConnectionClosed):
        await socket.send("resign")
    await assert_signed_out(socket)
    assert (await owner.get(f"/api/rooms/{code}"))["status"] == "playing"


async def test_a_new_link_leaves_devices_signed_in(server, clients):
    owner = await clients.guest(server)
    laptop = await another_device(clients, owner, server)
    await another_device(clients, owner, server)
    assert await laptop.get("/api/me/link") == {"active": True, "devices": 3}


@pytest.mark.parametrize("path", ["/api/me/link", "/api/me"])
async def test_a_signed_out_browser_is_told_so(server, clients, path):
    owner, browser = await clients.guest(server), clients.stranger(server)
    laptop = await another_device(clients, owner, server)
    browser.headers = {"cookie": f"dvorik={laptop.guest['token']}"}
    await owner.request("DELETE", path)
    assert await browser.get("/api/me") == {"guest": None, "signed_out": True}
    refused = await browser.request("POST", "/api/me/link")
    assert refused.status_code == 401
    assert refused.json()["error"]["message"] == "This device was signed out"
