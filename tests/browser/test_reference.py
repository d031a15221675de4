"""The reference pages, and the rules beside a game."""

import pytest
from playwright.async_api import expect

from dvorik_engines import GAMES, IllegalMoveError
from tests.browser.access import assert_accessible
from tests.browser.people import DESKTOP, PHONE
from tests.browser.tables import from_menu, join_programs, move

WORDS = {
    "shashki": ["шашки", "шашка", "дамка", "flying king", "большак", "турецкий удар"],
    "durak": ["дурак", "козырь", "подкидной", "переводной", "бито"],
    "nardy": ["нарды", "голова", "марс"],
}

_DIAGRAMS = """async (game) => {
    const entry = document.querySelector("script[type=module]").src;
    return (await import(new URL(`../games/${game}/reference/diagrams.js`, entry))).diagrams;
}"""
_FITS = "() => document.documentElement.scrollWidth <= innerWidth"


def check(game, diagram):
    state = game.parse_position(diagram["position"])
    assert game.outcome(state) is None
    assert game.turn(state) == 0, "the reader is to move"
    for text in diagram.get("legal", []):
        game.parse_move(state, text)
    for text in diagram.get("forbidden", []):
        with pytest.raises(IllegalMoveError):
            game.parse_move(state, text)


async def test_each_game_has_a_page_whose_diagrams_the_engine_agrees_with(people, subtests):
    page = (await people.arrive("/rules/shashki")).page
    for name, game in GAMES.items():
        tab = page.get_by_role("navigation", name="Games").locator(f'[href="/rules/{name}"]')
        await tab.click()
        await expect(tab).to_have_attribute("aria-current", "page")
        lessons = page.get_by_role("link", name="Learn by playing")
        await expect(lessons).to_have_attribute("href", f"/learn/{name}")
        glossary = await page.locator('[data-chapter="glossary"]').text_content()
        assert [word for word in WORDS.get(name, []) if word not in glossary.lower()] == []

        diagrams = await page.evaluate(_DIAGRAMS, name)
        assert diagrams
        await expect(page.locator("figure > [role=img][aria-label]")).to_have_count(len(diagrams))
        for title, diagram in diagrams.items():
            with subtests.test(game=name, diagram=title):
                check(game, diagram)
        assert await page.evaluate(_FITS)
    await assert_accessible(page)


async def test_the_contents_lead_to_a_chapter_whose_address_can_be_shared(people):
    page = (await people.arrive("/rules/durak", locale="ru-RU")).page
    await page.get_by_role("link", name="Словарик").click()
    heading = page.get_by_role("heading", name="Словарик")
    await expect(heading).to_be_focused()
    await expect(heading).to_be_in_viewport()
    address = page.url
    await page.goto("/rules/chess")
    await expect(page.get_by_role("heading", name="Такой страницы нет")).to_be_visible()
    await page.goto(address)
    await expect(heading).to_be_in_viewport()


async def test_the_rules_open_beside_a_game_that_goes_on(people, clients, server):
    person, _ = await join_programs(people, clients, server, look={"viewport": DESKTOP})
    page, step = person.page, person.state["step"]
    rules = page.get_by_role("dialog", name="Rules: Shashki")
    await from_menu(person, "Rules")
    await expect(rules.get_by_role("heading", name="The Turkish strike")).to_be_attached()
    board, drawer = await page.locator(".board-box").bounding_box(), await rules.bounding_box()
    assert board["x"] + board["width"] <= drawer["x"]
    await move(person)
    await person.sees(step + 1)
    await page.keyboard.press("Escape")
    await expect(rules).to_have_count(0)

    await page.set_viewport_size(PHONE)
    await from_menu(person, "Rules")
    await expect(page.locator(".reference-drawer:modal .reference")).to_be_focused()
    await assert_accessible(page)
    await page.keyboard.press("Escape")
    await expect(rules).to_have_count(0)
    await expect(page.get_by_role("button", name="Menu", exact=True)).to_be_focused()


async def test_back_closes_the_rules_sheet_and_stays_in_the_game(people):
    person = await people.arrive()
    page = person.page
    await person.choose("shashki", "Play the computer")
    await person.confirm("Start")
    board = await page.locator(".board-box").element_handle()
    rules = page.get_by_role("dialog", name="Rules: Shashki")
    await from_menu(person, "Rules")
    await expect(rules).to_be_visible()
    await page.go_back()
    await expect(rules).to_have_count(0)
    assert await board.evaluate("(board) => board.isConnected"), "the game was not drawn afresh"

    # A sheet that is closed by its button leaves nothing for Back to stop at.
    await from_menu(person, "Rules")
    await expect(rules).to_be_visible()
    async with page.expect_event("framenavigated"):
        await person.press("Close", rules)
    assert await board.evaluate("(board) => board.isConnected")
    await page.go_back()
    await expect(page.locator(".home-game").first).to_be_visible()
