"""The moves that house rules add, made as a person makes them."""

import random

from playwright.async_api import expect

from tests.browser.durak import CORNER, MOUNT, in_hand, show
from tests.browser.nardy import play_a_move
from tests.browser.reach import out_of_reach
from tests.browser.tables import join_programs, plate
from tests.engines.durak.positions import game


async def test_several_cards_are_led_and_beaten_in_any_order_and_a_trump_is_shown(people):
    person = await people.arrive()
    page = person.page
    await page.evaluate(MOUNT)

    async def tap(*cards):
        for card in cards:
            await in_hand(page, card).click(position=CORNER)

    await show(page, game("7C 7H AD | 9H 8C KD"))
    await person.press("Several cards")
    await tap("7H")
    await expect(in_hand(page, "AD")).to_have_attribute("aria-disabled", "true")
    await tap("7C")
    await person.press("Play 2")

    await page.evaluate("table.cut()")
    await show(page, game("9H 8S | AD", table="7C 7H", attacker=1))
    await page.locator('.durak-table [data-card="7H"]').click()
    await tap("8S")

    await page.evaluate("table.cut()")
    await show(page, game("7S | AD", table="7H", attacker=1, variants=["perevodnoy", "show_trump"]))
    await tap("7S")
    await expect(page.get_by_role("button", name="Transfer", exact=True)).to_have_count(0)
    await person.press("Show")
    assert await page.evaluate("played") == ["7H 7C", "8S on 7H", "show 7S"]


async def test_the_dice_roll_by_themselves_unless_the_cube_is_pressed(people, clients, server):
    person, anna = await join_programs(people, clients, server, "nardy", variants=["cube"])
    cube = person.page.locator(".nardy-cube")

    async def anna_plays():
        while (await anna.until(lambda s: s["legal"]))["legal"][0] == "roll":
            await anna.move("roll")
        await anna.move()

    async def i_play():
        step = anna.state["step"]  # The page may not have heard yet that its last turn is over.
        state = await person.until(lambda s: s["step"] >= step and s["legal"] and s["view"]["dice"])
        await person.sees(state["step"])
        await play_a_move(person.page, state, random.Random(0))
        await anna.until(lambda s: s["step"] > state["step"])

    if person.state["turn"] == 0:
        await i_play()
    await anna_plays()
    await i_play()
    await cube.click()
    await anna_plays()
    await person.press("Double to 2")
    await anna.until(legal=["take", "drop"])
    await anna.move("take")
    await expect(plate(person, 1)).to_contain_text("×2")
    await i_play()
    await anna.until(legal=["roll", "double"])
    await anna.move("double")
    await expect(person.page.get_by_role("button", name="Take at 4")).to_be_visible()
    assert await out_of_reach(person.page) == []
    await person.press("Drop, lose 2")
    await expect(person.status).to_contain_text("The double was dropped. 2 points.")
    await expect(person.page.locator(".fair-chip")).to_have_attribute("data-grade", "passed")
