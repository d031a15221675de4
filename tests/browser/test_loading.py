"""What did not come is not counted as loaded, can be tried again, and is nobody's fault."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.endings import lose_the_ending
from tests.browser.shashki import square, tap

UNREACHABLE = "The server is not answering"


@pytest.mark.parametrize(
    "file", ["analysis/analysis.css", "analysis/commentary.js", "shashki/editor.css"]
)
async def test_a_page_whose_file_did_not_come_opens_at_the_next_try(people, file):
    person = await people.arrive(None, fresh=True)
    page = person.page
    person.expect_error("ERR_FAILED")
    await page.route(f"**/{file}", lambda route: route.abort())
    # The other files must have come, or going offline would fail them too.
    await page.goto("/analysis", wait_until="networkidle")
    await expect(page.get_by_role("main")).to_contain_text(UNREACHABLE)

    person.expect_error("ERR_INTERNET_DISCONNECTED")
    await page.context.set_offline(True)
    await person.press("Try again")
    await expect(page.get_by_role("main")).to_contain_text(UNREACHABLE)

    await page.context.set_offline(False)
    await page.unroute_all()
    await person.press("Try again")
    await expect(page.locator(".analysis")).to_have_css("display", "grid")
    await expect(square(page, "c3")).to_be_visible()


async def test_a_review_offline_keeps_its_board_and_says_what_failed(people, clients, server):
    me, anna = await clients.guest(server), await clients.guest(server)
    code = await lose_the_ending(me, anna)
    person = await people.arrive(f"/r/{code}/1", fresh=True, extra_http_headers=me.headers)
    page, coach = person.page, person.page.get_by_role("region", name="Coach")
    person.expect_error("ERR_INTERNET_DISCONNECTED")
    await expect(page.locator(".review-player")).to_have_count(2)

    await page.context.set_offline(True)
    await page.get_by_role("link", name="Download").click()
    await expect(page.locator(".ui-toast")).to_contain_text(UNREACHABLE)
    await person.press("Retry", coach)
    await expect(coach).to_contain_text(UNREACHABLE)
    await expect(square(page, "c3")).to_have_accessible_name(re.compile("white man"))

    await page.context.set_offline(False)
    await person.press("Try again")
    await expect(coach).to_contain_text("Find a better move")
    await page.context.set_offline(True)
    async with page.expect_event("requestfailed"):
        await tap(page, "c3", "d4")
    await expect(square(page, "c3")).to_have_accessible_name(re.compile("white man"))
    await page.context.set_offline(False)
    await tap(page, "c3", "d4")
    await expect(coach).to_contain_text("You found it")
