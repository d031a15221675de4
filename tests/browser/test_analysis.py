"""The analysis board: exploring a position, setting one up, and playing on from it."""

import re

from playwright.async_api import expect

from tests.browser.access import assert_accessible
from tests.browser.people import playing
from tests.browser.shashki import square, tap

POSITION = "B:Wa1,c3,e3,g1:Bc5,d6,f6,h8"


def rounds(page):
    return page.get_by_role("list", name="Moves").get_by_role("listitem")


def listed(page):
    return page.get_by_role("group", name="Moves").get_by_role("button")


async def from_menu(person, action):
    await person.press("More")
    await person.confirm(action)


async def test_a_position_is_explored_for_both_sides_and_played_on(people):
    person = await people.arrive(f"/analysis?position={POSITION}&moves=h8-g7")
    page = person.page
    person.expect_error("400")
    await expect(listed(page)).to_have_text(["1… h8-g7"])
    await tap(page, "e3", "d4")
    await expect(page.get_by_role("region", name="Coach")).to_contain_text("Blunder")
    await expect(page.get_by_role("list", name="Best lines")).to_contain_text("c5:e3")
    chances = page.get_by_role("group", name="Winning chances")
    await expect(chances).to_contain_text(re.compile(r"Black ([6-9]\d|100)%"))
    assert page.url.endswith("moves=h8-g7,e3-d4")
    await assert_accessible(page)

    await tap(page, "g7", "h6")
    await expect(page.get_by_text("You must capture")).to_be_visible()

    await person.press("Back a move")
    await expect(square(page, "e3")).to_have_accessible_name(re.compile("white man"))
    await person.press("Forward a move")
    await expect(square(page, "d4")).to_have_accessible_name(re.compile("white man"))
    await expect(listed(page)).to_have_text(["1… h8-g7", "2. e3-d4"])
    await person.press("Flip the board")
    await expect(page.locator(".seats-near")).to_contain_text("Black")

    await from_menu(person, "Play on against the computer")
    await person.confirm("Start")
    state = await person.until(playing)
    assert (state["you"], state["legal"]) == (1, ["c5:e3"])
    await person.sees(state["step"])
    await tap(page, "c5", "e3")
    await expect(rounds(page), "White's answer opens the second round").to_have_count(2)
    await expect(rounds(page).first).to_have_text("c5:e3")


async def test_a_position_is_set_up_or_pasted(people):
    person = await people.arrive(None)
    page = person.page
    person.expect_error("400")
    await page.goto("/analysis?position=W:Wa2:Bb8")
    await expect(page.get_by_text("a2 is a light square")).to_be_visible()

    await from_menu(person, "Set up a position")
    dialog, fen = page.get_by_role("dialog"), page.get_by_label("Position as FEN")
    await person.confirm("Clear")
    await square(dialog, "b8").click()
    await dialog.get_by_role("radio", name="black king").check()
    await square(dialog, "h6").click()
    await expect(fen).to_have_value("W:Wb8:BKh6")
    await person.confirm("Analyse")
    await expect(dialog.get_by_role("alert")).to_contain_text("b8 would have become a king")
    await assert_accessible(page)

    await fen.fill("W:Wd4:Bc3")
    await expect(square(dialog, "d4")).to_have_accessible_name("d4, white man")
    await person.confirm("Analyse")
    await expect(dialog).to_have_count(0)
    await tap(page, "d4", "b2")
    await expect(page.get_by_text("White wins.")).to_be_visible()
    await person.press("More")
    await expect(page.get_by_role("button", name="Play on")).to_have_count(0)


async def test_a_tree_is_grown_by_touch_walked_by_keys_and_kept_through_a_reload(people):
    person = await people.arrive("/analysis?moves=c3-d4,b6-a5")
    page = person.page
    await page.get_by_role("radio", name="Off").check()
    await person.press("Back a move")
    await expect(page).to_have_url(re.compile("moves=c3-d4$"))
    await tap(page, "f6", "g5")
    await person.press("Comment")
    await page.get_by_role("dialog").get_by_role("textbox").fill("<b>Sharper</b>")
    await page.get_by_role("radio", name="!?", exact=True).check()
    await person.confirm("Save")
    await person.press("Draw arrows and circles")
    await tap(page, "d4", "c5", "g5", "g5")
    await square(page, "a1").press("Enter")
    await square(page, "h8").press("Enter")
    await from_menu(person, "Make this the main line")

    await page.reload()
    await expect(listed(page)).to_have_text(["1. c3-d4", "f6-g5!?", "1… b6-a5"])
    await expect(page.get_by_text("<b>Sharper</b>")).to_be_visible()
    drawn = "Arrow d4-c5, Circle on g5, Arrow a1-h8"
    await expect(page.get_by_role("img", name=drawn)).to_be_visible()
    await page.evaluate("window.print = () => {}")
    await from_menu(person, "Print a diagram")
    await page.emulate_media(media="print")
    await expect(page.get_by_role("figure")).to_contain_text("White to move<b>Sharper</b>")
    await expect(page.get_by_role("main")).to_be_hidden()
    await page.emulate_media(media="screen")

    await page.keyboard.press("ArrowDown")
    await expect(page).to_have_url(re.compile("moves=c3-d4,b6-a5$"))
    await from_menu(person, "Delete from this move")
    await expect(listed(page)).to_have_text(["1. c3-d4", "f6-g5!?"])


async def test_nardy_is_analysed_for_a_roll_that_is_set_and_played_on(people):
    person = await people.arrive("/analysis?game=nardy")
    page = person.page
    await person.press("Set the roll")
    await person.confirm("6–5")
    await page.get_by_role("list", name="Best lines").get_by_role("button").first.click()
    await expect(listed(page)).to_have_text(["1. 6–5", re.compile("24/.*/13")])
    await from_menu(person, "Play on against the computer")
    await person.confirm("Start")
    state = await person.until(playing)
    assert (state["you"], state["view"]["checkers"][0]) == (1, {"24": 14, "13": 1})
