"""Dvorik can be installed, and asks nothing of anybody else."""

import json
import struct
from urllib.parse import urljoin, urlsplit

import pytest

from dvorik_engines import GAMES
from tests.browser.chromium import launch_with_profile
from tests.browser.people import Person, playing


@pytest.fixture
async def page(chromium, server, tmp_path):
    async with await launch_with_profile(chromium, tmp_path, base_url=server.url) as context:
        visitor = Person(context.pages[0])
        yield visitor.page
    assert not visitor.errors


async def test_chromium_finds_it_installable(page):
    await page.goto("/")
    devtools = await page.context.new_cdp_session(page)
    manifest = await devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    content = json.loads(manifest["data"])
    assert (content["display"], content["start_url"]) == ("standalone", "/")
    obstacles = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    assert obstacles == []

    icons = {urljoin(manifest["url"], icon["src"]): icon["sizes"] for icon in content["icons"]}
    icons[await page.locator("[rel=apple-touch-icon]").get_attribute("href")] = "180x180"
    for address, size in icons.items():
        png = await (await page.request.get(address)).body()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == size
    assert "maskable" in [icon.get("purpose") for icon in content["icons"]]


async def test_no_request_leaves_for_a_third_party(people, server, clients):
    person, asked = await people.arrive(None), []
    person.page.on("request", lambda request: asked.append(request.url))
    person.page.on("websocket", lambda socket: asked.append(socket.url))
    await person.page.goto("/")
    await person.page.get_by_placeholder("Room code").wait_for()
    host = await clients.guest(server)
    for game in GAMES:
        await host.sit(code := await host.create_room(game))
        await person.page.goto(f"/r/{code}")
        state = await person.until(
            lambda state, code=code: state["code"] == code and playing(state)
        )
        await person.sees(state["step"])
    # One that the content security policy stopped is a console error, which fails the test too.
    assert {urlsplit(url).netloc for url in asked} == {urlsplit(server.url).netloc}
