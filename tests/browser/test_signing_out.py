"""What a browser is told when it is no longer a guest, or cannot be one."""

import time

import pytest
from playwright.async_api import expect

from tests.browser.access import assert_accessible
from tests.browser.line import Line

SIGNED_OUT = "This device was signed out"
DAY = 24 * 60 * 60


async def second_device(people, owner, path, deaf=False):
    key = (await owner.post("/api/me/link"))["url"].partition("#")[2]
    person = await people.arrive(None)
    await person.page.request.post("/api/devices", data={"key": key})
    if deaf:
        await person.page.route_web_socket("**/ws*", lambda _socket: None)
    await person.page.goto(path, wait_until="networkidle" if deaf else "load")
    return person


@pytest.mark.parametrize("online", [True, False])
async def test_a_room_says_that_the_device_was_signed_out(people, clients, server, online):
    white, _ = await clients.pair(server)
    person = await second_device(people, white.client, f"/r/{white.state['code']}")
    # The line passes on the page's first words to a socket that the server has already closed.
    person.expect_error("already in CLOSING or CLOSED state")
    line = await Line.of(person)
    if not online:
        line.go_silent()
        await line.close()
    await white.client.request("DELETE", "/api/me/link")
    if not online:
        await line.mend()
    heading = person.page.get_by_role("heading", name=SIGNED_OUT)
    await expect(heading).to_be_visible()
    await assert_accessible(person.page)
    await person.page.reload()
    await expect(heading).to_be_visible()


async def test_a_signed_out_device_becomes_a_new_guest_only_by_consent(people, clients, server):
    owner = await clients.guest(server, name="Anna")
    # It learns from its own request, which a socket would forestall.
    person = await second_device(people, owner, "/me", deaf=True)
    page = person.page
    person.expect_error("401.*/api/me/link")
    await expect(page.get_by_text("Signed in on 2 devices.")).to_be_visible()
    await owner.request("DELETE", "/api/me/link")
    await person.press("Replace the link")
    await expect(page.get_by_role("heading", name=SIGNED_OUT)).to_be_visible()

    await page.goto("/")
    await person.choose("shashki", "Play a friend")
    await expect(page.get_by_role("dialog")).to_contain_text(SIGNED_OUT)
    await person.confirm("Cancel")
    assert (await (await page.request.get("/api/me")).json())["guest"] is None
    await person.choose("shashki", "Play a friend")
    await person.confirm("Start as a new guest")
    await expect(page.get_by_role("group", name="Room code")).to_be_visible()


async def test_a_private_link_keeps_its_key_through_a_change_of_language(people, clients, server):
    owner = await clients.guest(server, name="Anna")
    person = await people.arrive("/link#" + (await owner.post("/api/me/link"))["url"].split("#")[1])
    heading = person.page.get_by_role("heading", level=1)
    await expect(heading).to_have_text("Continue as Anna on this device?")
    await person.page.locator("header button[lang=ru]").click()
    await person.press("Продолжить")
    await expect(heading).to_have_text("Anna")
    assert "key" not in await person.page.evaluate("history.state")


async def test_any_visit_renews_the_cookie(people):
    person = await people.arrive(name="Anna")
    context = person.page.context
    (cookie,) = await context.cookies()
    await context.add_cookies([cookie | {"expires": time.time() + DAY}])
    await person.page.goto("/rules/shashki")
    await expect(person.page.get_by_role("button", name="Anna")).to_be_attached()
    (renewed,) = await context.cookies()
    assert renewed["value"] == cookie["value"]
    assert renewed["expires"] > time.time() + 364 * DAY


async def test_a_download_that_fails_says_why(people):
    person = await people.arrive("/me", name="Anna")
    person.expect_error("ERR_INTERNET_DISCONNECTED")
    await person.page.context.set_offline(True)
    await person.page.get_by_role("link", name="Download my data").click()
    await expect(person.page.get_by_text("The server is not answering")).to_be_visible()
