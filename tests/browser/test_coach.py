"""The coach in a room: verdicts, demonstrations, another try, hints, and asking for it."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.access import assert_accessible
from tests.browser.people import playing
from tests.browser.shashki import square, tap
from tests.browser.tables import from_menu, join_programs, listed_moves, second_socket

# After f2-e3 every move is forced: f4:d2:b4, a3:c5 and b6:d4 cost White three men for one.
SHOT = "W:Wa1,a3,b2,c1,c3,e1,f2,g1,h2:Ba7,b6,b8,c7,d8,e7,f4,f8,h8"
FITS = "document.documentElement.scrollHeight <= innerHeight"


async def against_the_computer(people, game="shashki", **options):
    person = await people.arrive(None)
    await person.page.request.post("/api/guests", data={})
    wanted = {"game": game, "seat": 0, "fill_after": 0, "level": "easy", **options}
    room = await (await person.page.request.post("/api/rooms", data=wanted)).json()
    await person.page.clock.install()
    await person.page.goto(f"/r/{room['code']}")
    await person.until(playing)
    await my_turn(person)
    return person


async def my_turn(person, ply=0):
    state = await person.until(lambda state: state["legal"] and state["ply"] >= ply)
    await person.sees(state["step"])


def card(person):
    return person.page.get_by_role("region", name="Coach")


async def test_a_blunder_is_explained_shown_and_taken_back(people, clients, server):
    person = await against_the_computer(people, position=SHOT)
    page, opening = person.page, person.state["view"]
    place = await page.locator(".board-box").bounding_box()
    await tap(page, "f2", "e3")
    await expect(card(person)).to_contain_text(re.compile("Blunder.*f2-e3.*Better: "))
    await my_turn(person, ply=2)
    await assert_accessible(page)

    # A demonstration moves on by itself, unless the page's clock stands still.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 10)
    await person.press("Show me")
    await expect(square(page, "f2")).to_have_accessible_name("f2, white man")
    await expect(page.locator('.shashki-annotations [data-tone="bad"]')).to_have_count(1)
    await expect(page.locator(".shashki .liftable")).to_have_count(0)
    await (await second_socket(person, clients, server)).move("a3:c5")
    await expect(listed_moves(person)).to_have_count(4)
    await expect(square(page, "f2")).to_have_accessible_name("f2, white man")
    while "What was better" not in await card(person).text_content():
        await expect(card(person)).to_contain_text("What")
        await page.clock.fast_forward(1000)
    await expect(page.locator('.shashki-annotations [data-tone="good"]')).to_have_count(1)
    await person.press("Back to the game")
    await page.clock.resume()
    await expect(square(page, "d4")).to_have_accessible_name("d4, black man")
    await expect(card(person)).to_contain_text("Earlier, f2-e3.")

    await person.press("Try again")
    await expect(card(person)).to_contain_text("Look for a stronger move")
    assert (person.state["ply"], person.state["view"]) == (0, opening)
    assert await page.locator(".board-box").bounding_box() == place


async def test_the_verdict_on_a_blunder_that_ends_the_game_stays(people):
    person = await against_the_computer(people, position="W:Wc3:Be5,h8")
    await tap(person.page, "c3", "d4")
    await person.sees((await person.until(lambda state: state["result"]))["step"])
    await expect(card(person)).to_contain_text(re.compile("Blunder.*e5:c3"))


async def test_a_verdict_waits_beneath_a_hint_even_if_it_comes_late(people):
    person = await against_the_computer(people, position="W:Wa1,c3,g1:Bc5,h8")
    page, held = person.page, asyncio.Queue()
    await page.route("**/coach", held.put, times=1)
    await tap(page, "c3", "d4")
    await my_turn(person, ply=2)
    await person.press("Hint")
    await person.press("Which move?")
    async with page.expect_response("**/coach"):
        await (await held.get()).continue_()
    await expect(card(person)).to_contain_text("Hint: ")
    await person.press("Verdict")
    await expect(card(person)).to_contain_text("After c3-d4")
    await person.press("Try again")
    await expect(card(person)).to_contain_text("Look for a stronger move")


@pytest.mark.parametrize("game", ["shashki", "durak", "nardy"])
async def test_a_hint_comes_in_two_steps_and_moves_nothing(people, game):
    person = await against_the_computer(people, game)
    page = person.page
    place = await page.locator(".board-box").bounding_box()
    async with page.expect_response("**/coach") as asked:
        await person.press("Hint")
    hint = await (await asked.value).json()
    await expect(card(person).locator("p")).to_have_text(hint["where"])
    await person.press("Which move?")
    await expect(card(person).locator("p")).to_have_text(hint["why"])
    if game == "shashki":
        await expect(page.locator(".shashki-annotations")).to_have_accessible_name(
            re.compile(hint["move"].replace("-", ", "))
        )
    assert await page.locator(".board-box").bounding_box() == place
    assert await page.evaluate(FITS)


async def test_a_busy_coach_says_so_and_a_late_answer_is_dropped(people):
    person = await against_the_computer(people, position=SHOT)
    page, held = person.page, asyncio.Queue()
    person.expect_error("503")
    await page.route("**/coach", held.put)
    await tap(page, "f2", "e3")
    await (await held.get()).fulfill(status=503, json={"error": {"message": "Overloaded"}})
    await expect(card(person)).to_contain_text("I am busy just now")

    await person.press("Ask again")
    late = await held.get()
    answer = await late.fetch()
    await person.press("Undo")
    await expect(card(person)).to_contain_text("Make a move")
    async with page.expect_event("requestfinished"):
        await late.fulfill(response=answer)
    await from_menu(person, "Preferences")
    await expect(card(person)).to_contain_text("Make a move")

    await page.get_by_role("switch", name="Coach").uncheck()
    await person.confirm("Close")
    await expect(card(person)).to_be_hidden()


async def test_between_people_the_coach_needs_consent(people, clients, server):
    person, anna = await join_programs(people, clients, server)
    await from_menu(person, "Ask for the coach")
    await expect(person.page.get_by_text("Coach suggested…")).to_be_visible()
    await anna.send("answer", kind="coach", accept=False)
    await expect(person.page.get_by_text("The game goes on without the coach")).to_be_visible()
    await expect(card(person)).to_have_count(0)

    await anna.send("offer", kind="coach")
    await expect(person.page.get_by_text("Anna suggests the coach")).to_be_visible()
    await person.press("Accept")
    await expect(card(person)).to_be_visible()
    await tap(person.page, "c3", "d4")
    await expect(card(person).locator(".coach-verdict")).to_be_visible()

    await anna.send("resign")
    review = person.page.get_by_role("link", name="Review", exact=True)
    await expect(review).to_have_attribute("href", f"/r/{person.state['code']}/1")
