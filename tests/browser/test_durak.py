import pytest
from playwright.async_api import expect

from tests.browser.durak import (
    CORNER,
    MOUNT,
    hasty_move,
    in_hand,
    play_a_move,
    scene_of,
    show,
    type_a_move,
)
from tests.browser.whole_games import play_to_the_end
from tests.engines.durak.positions import game


@pytest.fixture
async def page(people):
    """A phone with a Durak table alone, whose moves are kept in `played`."""
    page = (await people.arrive()).page
    await expect(page.locator(".home-game").first).to_be_visible()
    await page.evaluate(MOUNT)
    return page


def middle_move(state, rng):
    """None once the pack is all but gone."""
    return hasty_move(state, rng) if state["view"]["pack_size"] > 2 else None


@pytest.mark.long
async def test_two_friends_play_to_the_end_while_a_third_sees_only_the_duraks_cards(
    people, clients
):
    *_, spectator = await play_to_the_end(
        people, clients, "durak", play_a_move, type_a_move, middle_move
    )
    page, state = spectator.page, spectator.state
    losers = state.get("losers", [])  # None in a draw.
    await page.reload()
    await expect(page.locator(".durak.over")).to_be_visible()
    named = [f"{state['seats'][loser['seat']]['name']} is the durak" for loser in losers]
    await expect(page.locator(".durak-verdict:visible")).to_have_text(named)
    shown = page.locator(".durak [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")
    assert set(await shown) == {card for loser in losers for card in loser["view"]["hand"]}


async def test_every_card_of_a_long_hand_can_be_tapped_and_the_buttons_stay_put(page):
    await show(page, game("6H | 7H"))
    place = await page.get_by_role("button", name="Take").bounding_box()
    hand = [rank + suit for suit in "HDS" for rank in "89TJQKA"]
    await show(page, game(f"{' '.join(hand)} | 6C 7C"))
    assert await page.get_by_role("button", name="Several cards").bounding_box() == place

    in_order = [rank + suit for rank in "89TJQKA" for suit in "HD"] + hand[-7:]
    for card in await page.locator(".durak-hand button").all():
        await card.click(position=CORNER)
        await page.evaluate("table.reset()")
    assert await page.evaluate("played") == in_order


async def test_a_card_is_played_by_a_drag_to_the_table_but_not_by_a_slip(page):
    await show(page, game("6H 9D AS | 7H 8C"))
    for card, rise in (("6H", 15), ("9D", 150)):
        box = await in_hand(page, card).bounding_box()
        x, y = box["x"] + 20, box["y"] + 50
        await page.mouse.move(x, y)
        await page.mouse.down()
        await page.mouse.move(x + 10, y - rise, steps=3)
        await page.mouse.up()
    assert await page.evaluate("played") == ["9D"]
    await expect(page.get_by_role("img", name="9 of diamonds")).to_be_visible()


async def test_the_keyboard_chooses_between_beating_and_transferring(page):
    await show(page, game("6D 7S | 8C 9C TC", table="7H", attacker=1, perevodnoy=True))
    await page.get_by_role("button", name="6 of diamonds").press("Enter")
    await expect(page.get_by_text("That does not beat the 7 of hearts")).to_be_visible()
    for key in ("ArrowRight", "Enter", "Escape"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("group", name="Beat or transfer?")).to_be_hidden()
    for key in ("Enter", "Tab", "Enter"):
        await page.keyboard.press(key)
    assert await page.evaluate("played") == ["transfer 7S"]
    await expect(in_hand(page, "6D")).to_be_focused()


async def test_the_card_that_closes_a_round_is_seen_before_the_table_is_cleared(page):
    play = game("6H 9D | 7H")
    await page.clock.install(time=0)
    await page.clock.pause_at(3600)
    for moment in play.after("6H", "7H").history():
        await show(page, moment)
    cover = page.get_by_role("img", name="7 of hearts, beating the 6 of hearts")
    await expect(cover).to_be_visible()
    await page.clock.run_for(2000)
    await expect(cover).to_have_count(0)


async def test_a_screen_reader_learns_the_table_the_pack_and_the_cards_drawn(page):
    play = game("6H 9D | 7H 8C", pack="KD 6S").after("6H")
    await show(page, play)
    for name in ("6 of hearts, not beaten", "Pack: 2 cards. Turned up: 6 of spades"):
        await expect(page.get_by_role("img", name=name)).to_be_visible()
    for move in ("7H", "done"):
        await show(page, play := play.after(move))
    await expect(page.locator(".durak").get_by_role("status")).to_have_text(
        "New in your hand: king of diamonds, 6 of spades. The pack is gone."
    )


async def test_the_focus_stays_in_a_hand_that_has_run_out(page):
    await show(page, game("6H | 7H 8C"))
    await page.get_by_role("button", name="6 of hearts").press("Enter")
    await expect(page.get_by_role("group", name="Your hand")).to_be_focused()


async def test_a_coach_rings_cards_and_buttons_until_the_next_step_and_hears_of_a_slip(page):
    play = game("6D 9H | 8C 9C", table="7H", attacker=1)
    await page.evaluate("table.destroy(); window.board = mountBoard((move) => played.push(move))")
    await page.evaluate("(scene) => board.show(scene)", scene_of(play))
    moves = [{"move": "9H", "tone": "good"}, {"move": "take", "tone": "bad"}]
    await page.evaluate("(notes) => board.annotate(notes)", {"moves": moves, "marks": ["7H"]})
    await expect(page.locator('[data-marks~="good"]')).to_have_accessible_name("9 of hearts")
    await expect(page.locator('[data-marks~="bad"]')).to_have_accessible_name("Take")
    await expect(page.locator('[data-marks~="plain"]')).to_have_attribute("data-card", "7H")

    await in_hand(page, "6D").press("Enter")
    assert await page.evaluate("played") == ["6D"]
    await page.evaluate("(scene) => board.show(scene)", scene_of(play.after("9H")))
    ringed = '[data-marks~="good"], [data-marks~="bad"], [data-marks~="plain"]'
    await expect(page.locator(ringed)).to_have_count(0)
