"""What a host can do from the command line, and a server that is by invitation."""

import asyncio
import sys
from pathlib import Path

from tests.support.gatherings import open_club, status, until

DVORIK = Path(sys.executable).with_name("dvorik")


async def admin(server, *arguments):
    command = [DVORIK, "admin", *arguments, "--data", server.data]
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(*command, **pipes)
    printed, _ = await process.communicate()
    return process.returncode, printed.decode()


async def test_a_host_renames_bans_closes_and_counts(start_server, clients):
    server = await start_server("--thinkers", 0)
    white, black = await clients.pair(server, public=True)
    rude, code, club = white.client, white.state["code"], await open_club(black.client)
    other, _ = await clients.pair(server, public=True)
    await white.move()

    found, counted, missing, *done = await asyncio.gather(
        admin(server, "find", code),
        admin(server, "counts"),
        admin(server, "ban", "0" * 16),
        admin(server, "rename", rude.guest["id"], "Вежливый"),
        admin(server, "close-club", club.rpartition("/")[2]),
    )
    assert rude.guest["id"] in found[1]
    assert "4  guests\n" in counted[1]
    assert "2  games in progress" in counted[1]
    assert missing == (1, "dvorik: There is no guest with this id.\n")
    assert done == [(0, "")] * 2
    await black.until(lambda state: state["seats"][0]["name"] == "Вежливый")
    assert await status(black.client, "GET", club) == 404

    await asyncio.gather(
        admin(server, "ban", rude.guest["id"]), admin(server, "close-room", other.state["code"])
    )
    assert (await black.until(status="over"))["result"]["scores"] == [0, 1]
    assert await status(rude, "GET", "/api/me/rooms") == 401
    assert (await other.until(closed=True))["result"]["reason"] == "aborted"
    assert (await black.client.get("/api/rooms"))["rooms"] == []
    await admin(server, "unban", rude.guest["id"])
    await until(rude, "/api/me/games", lambda mine: mine["games"])


async def test_without_its_password_a_private_server_shows_only_its_name(start_server, clients):
    name = '<b>"Двор"'
    server = await start_server("--invitation", "сезам", "--site-name", name, "--thinkers", 0)
    stranger, guest = clients.stranger(server), await clients.guest(server, invitation=" сезам ")
    code = await guest.create_room(public=True)

    assert await status(stranger, "POST", "/api/guests", invitation="sesame") == 403
    for path in (
        "/api/rooms",
        f"/api/rooms/{code}",
        "/api/leaders/shashki",
        "/api/puzzles/shashki",
    ):
        assert (await status(stranger, "GET", path), await status(guest, "GET", path)) == (401, 200)
    assert (await (await stranger.connect_live()).receive())["code"] == "unauthorized"
    page = (await stranger.request("GET", f"/r/{code}")).text
    assert "<title>&lt;b&gt;&quot;Двор&quot;</title>" in page
    assert "сезам" not in page
    assert guest.guest["name"] not in page
