"""Bringing a file of games to be reviewed."""

import re

from playwright.async_api import expect

from tests.browser.access import assert_accessible

MARKUP = "<img src=x>"
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "games.pdn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


async def test_games_are_pasted_dropped_or_chosen_and_one_is_opened_for_review(people):
    person = await people.arrive("/import")
    page, rows = person.page, person.page.locator(".import-list li")
    person.expect_error("400.*/api/imports")

    await page.get_by_label("Or paste the moves").fill("Dear diary")
    await person.press("Read the text")
    await expect(page.locator(".import-status")).to_contain_text("No games were found")

    await page.evaluate(DROP, f'[White "{MARKUP}"] 1. cd4 1-1  1. c3-c4 *')
    await expect(rows).to_contain_text([MARKUP, "Game 2, move 1. c3-c4"])
    await assert_accessible(page)

    games = "".join(f'[White "Ёлкин {n}"] [Black "Нина"] 1. cd4 0-2\r\n' for n in range(1, 61))
    file = {"name": "club.pdn", "mimeType": "text/plain", "buffer": games.encode("cp866")}
    await page.locator("input[type=file]").set_input_files(file)
    await expect(rows).to_have_count(50)
    await person.press("Show more")
    await expect(rows).to_have_count(60)
    await page.get_by_role("searchbox").fill("елкин 57")
    await expect(rows).to_contain_text([re.compile("Ёлкин 57 – Нина.*0–1")])

    await rows.get_by_role("button").click()
    await expect(page).to_have_url(re.compile("/review/[0-9a-f]+"))
    review = await (await page.request.get(page.url.replace("/review/", "/api/reviews/"))).json()
    assert review["record"]["players"] == ["Ёлкин 57", "Нина"]
    await page.go_back()
    await expect(rows).to_have_count(1)
