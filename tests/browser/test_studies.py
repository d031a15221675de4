"""Studies: from a file, shared, edited by two, and presented."""

import re

from playwright.async_api import expect

from tests.browser.access import assert_accessible
from tests.browser.shashki import square, tap
from tests.browser.test_analysis import listed

BOOK = """[White "Nina"] [Black "Oleg"] 1. cd4! {The centre} (1. gh4) ba5 1-0
[Event "Second"] 1. ab4 *"""


async def open_book(people):
    trainer = await people.arrive("/import", name="Trainer")
    await trainer.page.get_by_role("textbox").fill(BOOK)
    await trainer.page.locator(".import-paste button").click()
    await trainer.press("Open as a study")
    await trainer.page.get_by_role("dialog").get_by_role("textbox").fill("Openings")
    await trainer.confirm("Create")
    await expect(listed(trainer.page)).to_have_text(["1. c3-d4!", "1. g3-h4", "1… b6-a5"])
    return trainer


async def test_a_class_follows_the_presenter_until_it_steps_aside(people):
    trainer = await open_book(people)
    pupil = await people.arrive(trainer.page.url)
    board, status = pupil.page, pupil.page.locator(".study-status")
    await expect(board.get_by_text("The centre")).to_be_visible()
    await trainer.press("Present")
    await trainer.page.get_by_role("combobox").select_option(label="2. Second")
    await listed(trainer.page).filter(has_text="a3-b4").click()
    await expect(square(trainer.page, "b4")).to_have_accessible_name(re.compile("white man"))
    await tap(trainer.page, "b6", "a5")
    await expect(square(board, "a5")).to_have_accessible_name(re.compile("black man"))
    await expect(listed(board)).to_have_text(["1. a3-b4", "b6-a5"])
    await expect(status).to_have_text("You are following Trainer’s board.")
    await assert_accessible(board)

    await trainer.page.reload()
    await expect(trainer.page.get_by_role("button", name="Stop")).to_be_visible()
    await expect(status).to_have_text("You are following Trainer’s board.")
    await tap(board, "g3", "h4")
    await expect(status).to_contain_text("Trainer is presenting.")
    await tap(trainer.page, "e3", "f4")
    await expect(listed(board)).to_have_count(4)
    await expect(square(board, "h4")).to_have_accessible_name(re.compile("white man"))
    await pupil.press("Follow")
    await expect(square(board, "f4")).to_have_accessible_name(re.compile("white man"))
    await expect(listed(trainer.page)).to_have_count(3)


async def test_an_edit_made_offline_is_kept_and_joins_another_editors(people):
    trainer = await open_book(people)
    page = trainer.page
    await trainer.press("Share")
    await page.get_by_role("radio", name="To edit").check()
    helper = await people.arrive(
        await page.get_by_role("dialog").get_by_role("textbox").input_value()
    )
    await trainer.confirm("Close")
    await expect(helper.page).to_have_url(page.url)

    trainer.expect_error("ERR_FAILED|409")
    saves = re.compile("/chapters/")
    await page.route(saves, lambda route: route.abort())
    await tap(page, "a3", "b4")
    await expect(page.locator(".study-status")).to_contain_text("Not saved yet")
    await tap(helper.page, "e3", "f4")
    await expect(helper.page.locator(".study-status")).to_have_text("All changes are saved.")
    await page.unroute(saves)
    await page.reload()
    for each in (page, helper.page):
        await expect(listed(each).filter(has_text=re.compile("e3-f4|a3-b4"))).to_have_count(2)


async def test_a_presenter_is_told_when_the_class_has_not_heard(people):
    trainer = await open_book(people)
    page, status = trainer.page, trainer.page.locator(".study-status")
    trainer.expect_error("ERR_FAILED")
    for button, heard in (("Present", "sees your board"), ("Stop", "All changes are saved")):
        await page.route("**/presenter", lambda route: route.abort())
        await trainer.press(button)
        await expect(status).to_contain_text("The others do not see this yet.")
        await page.unroute("**/presenter")
        await expect(status).to_contain_text(heard)


async def test_a_chapter_is_added_once_though_the_first_answer_is_lost(people):
    trainer = await open_book(people)
    page = trainer.page

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    trainer.expect_error("ERR_FAILED|409")
    await trainer.press("Chapters and settings")
    await trainer.confirm("Add a chapter")
    await page.get_by_role("dialog").get_by_role("textbox").fill("Third")
    await page.route("**/chapters/*", lose_the_answer, times=1)
    await trainer.confirm("Add")
    await expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("server")
    await page.get_by_role("dialog").get_by_role("button", name="Add", exact=True).dblclick()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.get_by_role("option")).to_have_count(3)
    await expect(page.locator("option:checked")).to_have_text("3. Third")
