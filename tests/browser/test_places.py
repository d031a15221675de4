"""Back, a reload and a change of language all keep my place on a page."""

import re

from playwright.async_api import expect

from dvorik.services.games import PAGE_SIZE
from tests.browser.endings import lose_the_ending
from tests.browser.shashki import square, tap


async def scroll_down(page, top):
    await page.evaluate("(top) => scrollTo({ top, behavior: 'instant' })", top)
    await is_scrolled(page, top)


async def is_scrolled(page, top):
    await expect(page.locator("main > *").first).to_be_visible()
    await page.evaluate(
        """async (top) => {
            for (let frame = 0; frame < 600 && scrollY !== top; frame += 1) {
                await new Promise(requestAnimationFrame);
            }
        }""",
        top,
    )
    assert await page.evaluate("scrollY") == top


async def test_in_my_games_and_a_review(people, clients, server):
    me, anna = await clients.guest(server, name="Boris"), await clients.guest(server, name="Anna")
    for _ in range(PAGE_SIZE + 1):
        await lose_the_ending(me, anna)
    person = await people.arrive("/games", extra_http_headers=me.headers)
    page, rows = person.page, person.page.locator(".games-list a")
    await person.press("Show older games")
    await expect(rows).to_have_count(PAGE_SIZE + 1)
    await rows.last.scroll_into_view_if_needed()
    top = await page.evaluate("scrollY")
    await rows.last.click()

    coach, near = page.locator(".review-coach"), page.locator(".seats-near")
    await person.press("Retry", coach)
    await page.reload()
    await expect(coach).to_contain_text("Find a better move")
    await person.press("Next move")
    await person.press("Flip the board")
    await page.get_by_role("link", name="Open in analysis board").click()
    await expect(page.locator(".analysis")).to_be_visible()
    for come_back in (page.go_back, page.reload, lambda: person.press("Русский")):
        await come_back()
        await expect(coach).to_contain_text("Anna: a5:c3")
        await expect(near).to_contain_text("Anna")
    await expect(coach).to_contain_text("Тренер")

    await page.go_back()
    await expect(rows).to_have_count(PAGE_SIZE + 1)
    await is_scrolled(page, top)
    await rows.last.click()
    await expect(coach, "a new visit starts afresh").to_contain_text("Boris: c3-b4")


async def test_in_an_import(people):
    person = await people.arrive("/import")
    page, rows = person.page, person.page.locator(".import-list li")
    games = "".join(f'[White "Ёлкин {n}"] [Black "Нина"] 1. cd4 0-2\n' for n in range(60))
    games += '[White "Ёлкин"] 1. c3-c4 *\n[White "Other"] 1. cd4 *'
    file = {"name": "club.pdn", "mimeType": "text/plain", "buffer": games.encode("cp1251")}
    await page.get_by_label("Or paste the moves").fill("1. c3-d4")
    await page.locator("input[type=file]").set_input_files(file)
    await page.get_by_role("searchbox").press_sequentially("елкин")
    await person.press("Show more")
    await expect(rows.nth(50).get_by_role("button")).to_be_focused()
    await scroll_down(page, 2000)

    await page.reload()
    await expect(rows).to_have_count(61)
    await is_scrolled(page, 2000)
    await person.press("Русский")
    await expect(rows.last).to_contain_text(re.compile("Ёлкин.*Партия 61"))
    await expect(page.get_by_role("searchbox")).to_have_value("елкин")
    await expect(page.locator("textarea")).to_have_value("1. c3-d4")


async def test_on_the_analysis_board(people):
    person = await people.arrive("/analysis?moves=c3-d4")
    page = person.page
    await expect(square(page, "d4")).to_have_accessible_name(re.compile("white man"))
    await tap(page, "f6", "g5")
    await expect(page).to_have_url(re.compile("f6-g5$"))
    await person.press("Back a move")
    await expect(page).to_have_url(re.compile("c3-d4$"))
    await person.press("Flip the board")
    await page.get_by_role("link", name="Dvorik").click()
    for come_back in (page.go_back, page.reload):
        await come_back()
        await expect(page.locator(".analysis-notation button")).to_have_text(["1. c3-d4", "f6-g5"])
        await expect(page.locator(".analysis-move[aria-current]")).to_have_text("1. c3-d4")
        await expect(page.locator(".seats-near")).to_contain_text("Black")


async def test_in_the_rules_and_among_the_leaders(people):
    person = await people.arrive("/leaders")
    page = person.page
    await page.get_by_role("radio", name="Durak").check()
    await page.goto("/rules/durak#strategy")
    await expect(page.locator('[data-chapter="strategy"] h2')).to_be_in_viewport()
    await scroll_down(page, 1234)
    await page.reload()
    await is_scrolled(page, 1234)
    await page.go_back()
    await expect(page.get_by_role("radio", name="Durak")).to_be_checked()
    await page.go_forward()
    await is_scrolled(page, 1234)
