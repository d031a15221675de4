import random

import pytest
from playwright.async_api import expect

from tests.browser.access import assert_accessible, assert_high_contrast
from tests.browser.nardy import play_a_move
from tests.browser.people import DESKTOP, playing


async def check_dialog(page, opener, returns_to=None):
    """Open a dialog from the keyboard, check it, and see Escape give the focus back."""
    await opener.press("Enter")
    await expect(page.get_by_role("dialog")).to_be_visible()
    await assert_accessible(page)
    await page.keyboard.press("Escape")
    await expect(returns_to or opener).to_be_focused()


async def test_the_home_page_its_dialogs_and_the_waiting_room(people, clients, server):
    first, _ = await clients.pair(server, public=True)
    person = await people.arrive()
    page = person.page
    await expect(page.get_by_role("link").filter(has_text="Watch").first).to_be_visible()
    await assert_accessible(page)
    await assert_high_contrast(page)
    await first.send("resign")  # Other tests expect the public list to be theirs.
    await check_dialog(page, page.get_by_role("button", name="Your name"))
    play = page.get_by_role("button", name="Play: Durak")
    await check_dialog(page, play)
    for name in ("Play the computer", "Play anyone", "Options"):
        await play.click()
        await check_dialog(page, page.get_by_role("button", name=name), returns_to=play)
    await person.invite("durak")
    await assert_accessible(page)


@pytest.mark.parametrize(
    ("game", "seats", "screen"),
    [("shashki", 2, {"viewport": DESKTOP}), ("durak", 6, {})],
)
async def test_a_table_in_play(people, clients, server, game, seats, screen):
    host = await clients.guest(server)
    code = await host.create_room(game, seats=seats)
    others = [await host.sit(code)]
    others += [await (await clients.guest(server)).sit(code) for _ in range(seats - 2)]
    person = await people.arrive(f"/r/{code}", **screen)
    state = await person.until(playing)
    for step in range(state["step"], state["step"] + 2):
        state = await person.until(lambda state, step=step: state["step"] == step)
        if state["turn"] == state["you"]:
            break
        mover = next(other for other in others if other.state["you"] == state["turn"])
        await mover.until(status="playing", step=step)
        await mover.move()
    await expect(person.page.locator(".board-box button").first).to_be_visible()
    await assert_accessible(person.page)


async def test_the_dialogs_of_a_room_and_the_result(people, clients, server):
    host = await clients.guest(server)
    code = await host.create_room("nardy")
    other = await host.sit(code)
    person = await people.arrive(f"/r/{code}")
    page = person.page
    await person.sees((await person.until(playing))["step"])
    await assert_accessible(page)
    await check_dialog(page, page.get_by_role("button", name="Messages"))
    menu = page.get_by_role("button", name="Menu")
    await check_dialog(page, menu)
    for item in ("Preferences", "Resign"):
        await menu.press("Enter")
        await check_dialog(page, page.get_by_role("dialog").get_by_role("button", name=item), menu)

    for _ in range(2):
        state = await other.until(status="playing")
        if state["legal"]:
            await other.move()
        else:
            await person.sees(state["step"])
            await play_a_move(page, person.state, random.Random(1))
            await other.until(lambda now, state=state: now["step"] > state["step"])
    await other.send("resign")
    await expect(page.locator(".room-status.result")).to_be_visible()
    await assert_accessible(page)
    await assert_high_contrast(page)
    await check_dialog(page, page.locator("button[data-grade=passed]:visible").first)


async def test_a_dead_end_and_that_the_check_can_fail(people):
    person = await people.arrive(None)
    person.expect_error("404")
    await person.page.goto("/r/ZZZZZZ")
    await expect(person.page.get_by_role("link", name="Choose a game")).to_be_visible()
    await assert_accessible(person.page)
    await person.page.evaluate("document.body.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        await assert_accessible(person.page)
    await person.page.get_by_role("heading").evaluate("(title) => (title.style.color = '#777')")
    with pytest.raises(AssertionError, match="color-contrast-enhanced"):
        await assert_high_contrast(person.page)
