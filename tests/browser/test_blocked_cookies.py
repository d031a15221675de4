"""A browser whose own settings block cookies, and with them all storage."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.chromium import launch_with_profile
from tests.browser.people import PHONE, Person

BLOCKED = {"profile": {"default_content_setting_values": {"cookies": 2}}}
EXPLANATION = "Cookies are blocked, so you cannot play"


@pytest.fixture
async def visitor(chromium, server, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps(BLOCKED))
    context = await launch_with_profile(
        chromium, tmp_path, base_url=server.url, viewport=PHONE, locale="en-GB"
    )
    person = Person(context.pages[0])
    yield person
    await context.close()
    assert not person.errors


async def test_a_visitor_can_watch_and_read_and_is_told_what_they_cannot_do(
    visitor, clients, server
):
    page = visitor.page
    await page.goto("/")
    assert await page.evaluate("() => { try { localStorage } catch { return true } }")
    await visitor.choose("shashki", "Play a friend")
    await expect(page.get_by_text(EXPLANATION)).to_be_visible()

    white, _ = await clients.pair(server)
    await page.goto(f"/r/{white.state['code']}")
    await expect(page.get_by_text(EXPLANATION)).to_be_visible()
    await page.get_by_role("link", name="Just watch").click()
    await visitor.sees((await white.move())["step"])

    key = (await white.client.post("/api/me/link"))["url"].partition("#")[2]
    await page.goto(f"/link#{key}")
    await visitor.press("Continue")
    await expect(page.get_by_text(EXPLANATION)).to_be_visible()

    for path in ("/learn", "/puzzles", "/analysis", "/games", "/leaders", "/me", "/rules/durak"):
        await page.goto(path)
        await expect(page.locator("main")).not_to_be_empty()
    await page.locator("header button[lang=ru]").click()
    await expect(page.locator("html")).to_have_attribute("lang", "ru")
