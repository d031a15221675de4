"""Real fingers: they come down twice, they slide, and they are wider than a card's corner."""

import time

import pytest
from playwright.async_api import expect

from tests.browser import durak, nardy
from tests.browser.durak import in_hand
from tests.browser.shashki import square
from tests.browser.tables import join_programs, listed_moves
from tests.engines.durak.positions import game

SMALL_PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True}
# A button over the whole header, which goes when it is pressed. No click gets any further.
COVER = """() => {
    const cover = Object.assign(document.createElement("button"), { textContent: "Decline" });
    cover.style.cssText = "position: fixed; top: 0; z-index: 99; width: 100%; height: 60px";
    document.body.append(cover);
    window.pressed = [];
    const note = (event) => {
        event.stopPropagation();
        pressed.push(event.target.textContent);
        cover.remove();
    };
    document.addEventListener("click", note, { capture: true });
}"""
RESIZE_SPACE = """async (height) => {
    document.body.firstChild.style.height = `${height}px`;
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
}"""


class Finger:
    """Touches carry their own times, so that a busy machine cannot stretch a double tap."""

    def __init__(self, session):
        self._session = session
        self._now = time.time()

    @classmethod
    async def on(cls, page):
        return cls(await page.context.new_cdp_session(page))

    async def tap(self, spot, *, after=1.0, slide=0):
        self._now += after
        x, y = spot
        await self._send("touchStart", {"x": x, "y": y})
        if slide:
            await self._send("touchMove", {"x": x + slide, "y": y})
        await self._send("touchEnd")

    async def double_tap(self, spot):
        await self.tap(spot)
        await self.tap(spot, after=0.2)

    async def _send(self, kind, *points):
        touch = {"type": kind, "touchPoints": points, "timestamp": self._now}
        await self._session.send("Input.dispatchTouchEvent", touch)


async def spot_on(locator, across=0.5, down=0.5):
    box = await locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


@pytest.fixture
async def table(people):
    page = (await people.arrive(**SMALL_PHONE)).page
    await expect(page.locator(".home-game").first).to_be_visible()
    await page.evaluate(durak.MOUNT)
    return page


async def test_a_second_tap_does_not_throw_in_the_card_that_closed_the_gap(table):
    play = game("6H 6D 6C 6S | 7H 8C 9C TC")
    await durak.show(table, play)
    finger = await Finger.on(table)
    spot = await spot_on(in_hand(table, "6D"), 0.6)
    await finger.tap(spot)
    [first] = await table.evaluate("played")
    await durak.show(table, game("6H 6C 6S | 7H 8C 9C TC").after("6H", "7H"))
    await finger.tap(spot, after=0.2)
    assert await table.evaluate("played") == [first]
    await finger.tap(spot)
    assert len(await table.evaluate("played")) == 2


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
async def test_a_second_tap_does_not_press_what_was_underneath(people, pointer):
    page = (await people.arrive(**SMALL_PHONE)).page
    spot = await spot_on(page.get_by_role("button", name="Русский"))
    await page.evaluate(COVER)
    if pointer == "finger":
        await (await Finger.on(page)).double_tap(spot)
    else:
        await page.mouse.dblclick(*spot)
    await expect(page.get_by_role("button", name="Decline")).to_have_count(0)
    assert await page.evaluate("pressed") == ["Decline"]


async def test_a_double_tap_on_decline_leaves_the_language_alone(people, clients, server):
    person, anna = await join_programs(people, clients, server, look=SMALL_PHONE)
    page = person.page
    await anna.send("offer", kind="draw")
    spot = await spot_on(page.get_by_role("button", name="Decline"))
    await (await Finger.on(page)).double_tap(spot)
    await expect(page.locator(".room-question")).to_be_empty()
    await person.press("Menu")
    await expect(page.get_by_role("button", name="Offer a draw")).to_be_visible()


async def test_every_quick_tap_counts_on_a_button_that_stays(people):
    page = (await people.arrive(**SMALL_PHONE)).page
    finger, sections = await Finger.on(page), page.get_by_role("button", name="Sections")
    await expect(sections).to_be_visible()
    for shown in (1, 0, 1):
        await finger.tap(await spot_on(sections), after=0.2)
        await expect(page.get_by_role("link", name="Puzzles", exact=True)).to_have_count(shown)
    await page.keyboard.press("Escape")
    await expect(sections).to_have_attribute("aria-expanded", "false")


async def test_a_double_tap_leaves_open_the_dialog_that_it_opened(people):
    page = (await people.arrive(**SMALL_PHONE)).page
    finger = await Finger.on(page)
    await finger.double_tap(spot := await spot_on(page.get_by_role("button", name="Your name")))
    await expect(page.get_by_role("dialog")).to_be_visible()
    await finger.tap(spot)
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_tap_that_slides_plays_a_card(table):
    await durak.show(table, game("6H 9D | 7H 8C"))
    await (await Finger.on(table)).tap(await spot_on(in_hand(table, "9D")), slide=8)
    assert await table.evaluate("played") == ["9D"]


@pytest.mark.parametrize("slide", [5, 8])
async def test_a_tap_that_slides_counts_once(people, clients, server, slide):
    person, _ = await join_programs(people, clients, server, look=SMALL_PHONE)
    finger = await Finger.on(person.page)
    for name in ("c3", "d4"):
        await finger.tap(await spot_on(square(person.page, name)), slide=slide)
    await expect(listed_moves(person)).to_have_text(["c3-d4"])


@pytest.mark.parametrize("count", [17, 27])
async def test_in_a_crowded_hand_a_card_is_drawn_out_before_it_is_played(table, count):
    hand = [rank + suit for suit in "HDS" for rank in "6789TJQKA"][:count]
    await durak.show(table, game(f"{' '.join(hand)} | 6C 7C"))
    finger = await Finger.on(table)
    for card in hand:
        await finger.tap(await spot_on(in_hand(table, card), 0.2, 0.15))
        await expect(table.locator('[data-marks~="chosen"]')).to_have_attribute("data-card", card)
    assert await table.evaluate("played") == []
    await expect(table.get_by_text("tap again to play")).to_be_visible()
    await finger.tap(await spot_on(in_hand(table, hand[-1]), 0.2, 0.15))
    assert await table.evaluate("played") == hand[-1:]


@pytest.mark.parametrize(("screen", "on_end"), [((390, 844), 1), ((375, 553), 0)])
async def test_the_nardy_box_turns_with_the_screen_and_not_with_its_space(people, screen, on_end):
    width, height = screen
    page = await nardy.board_with(
        people, nardy.OPENING, viewport={"width": width, "height": height}
    )
    for space in (380, 700):
        await page.evaluate(RESIZE_SPACE, space)
        await expect(page.locator(".nardy-case.tall")).to_have_count(on_end)
    await page.set_viewport_size({"width": height, "height": width})
    await expect(page.locator(".nardy-case.tall")).to_have_count(0)
