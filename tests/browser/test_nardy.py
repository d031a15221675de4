import pytest
from playwright.async_api import expect

from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.nardy.game import Nardy
from tests.browser.nardy import (
    OFF,
    OPENING,
    board_with,
    middle_of,
    play_a_move,
    prefer,
    show,
    type_a_move,
)
from tests.browser.whole_games import play_to_the_end
from tests.support.processes import eventually

SHUT_IN = {
    "checkers": [{"24": 14, "1": 1}, {"24": 13, "6": 1, "9": 1}],
    "turn": 0,
    "dice": [6, 3],
}

BEARING_OFF = {"checkers": [{"6": 4, "5": 4}, {"6": 4, "5": 4}], "turn": 0, "dice": [6, 5]}


def point(page, label):
    return page.get_by_role("button", name=f"Point {label}", exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def drag(page, origin, target):
    await page.mouse.move(*await middle_of(page, origin))
    await page.mouse.down()
    await page.mouse.move(*await middle_of(page, target), steps=2)
    await page.mouse.up()


def pips_rolled(within):
    return within.get_by_role("row", name="Pips rolled").get_by_role("cell")


async def has_tallies(page):
    return (await (await page.request.get("/api/me/tallies")).json())["tallies"]


def middle_move(state, rng):
    """None once a side is a few turns from the end."""
    sides = state["view"]["checkers"]
    pips = (sum(int(point) * count for point, count in side.items()) for side in sides)
    return rng.choice(state["legal"]) if min(pips) > 36 else None


@pytest.mark.long
async def test_two_friends_play_to_the_end_while_a_third_watches(people, clients):
    host, _, spectator = await play_to_the_end(
        people, clients, "nardy", play_a_move, type_a_move, middle_move
    )
    assert host.state["result"]["reason"] in ("borne_off", "mars")
    winner = 0 if host.state["result"]["scores"][0] else 1
    await expect(spectator.page.locator(f".nardy-seat-{winner}.off")).to_have_count(15)

    # The spectator came late, so part of the list is the server's and part was seen.
    path = f"/api/rooms/{host.state['code']}/games/1"
    moves = (await (await host.page.request.get(path)).json())["moves"]
    pips = [0, 0]
    for move in moves:
        pips[move["seat"]] += sum(move["dice"]) * (2 if len(set(move["dice"])) == 1 else 1)
    await spectator.press("Rolls and moves")
    dialog = spectator.page.get_by_role("dialog")
    await expect(dialog.locator(".roll")).to_have_text(
        ["{}–{}".format(*move["dice"]) for move in reversed(moves)]
    )
    await expect(pips_rolled(dialog)).to_have_text([str(count) for count in pips])

    await eventually(lambda: has_tallies(host.page))
    mine = host.state["you"]
    await host.page.goto("/me")
    await expect(pips_rolled(host.page)).to_have_text([str(pips[mine]), str(pips[1 - mine])])


async def test_one_drag_plays_both_dice_and_can_be_undone_until_confirmed(people):
    page = await board_with(people, OPENING)
    await prefer(page, confirmMoves=True)

    await expect(point(page, "24: 15 white checkers, moves to 18")).to_be_visible()
    await drag(page, 24, 3)
    await expect(button(page, "Undo")).to_be_disabled()

    await drag(page, 24, 13)
    await expect(point(page, "13: 1 white checker")).to_be_visible()
    await expect(page.locator(".nardy-die.used")).to_have_count(2)
    await button(page, "Undo").click()
    await expect(point(page, "13: empty")).to_be_visible()

    await drag(page, 24, 19)
    await expect(button(page, "Confirm")).to_be_hidden()
    await drag(page, 19, 13)
    assert await page.evaluate("played") == []
    await button(page, "Confirm").click()
    assert await page.evaluate("played") == ["24/19 19/13"]

    await page.evaluate("table.reset()")
    await expect(point(page, "24: 15 white checkers, moves to 18")).to_be_visible()


async def test_a_turn_can_be_played_and_confirmed_by_keyboard(people):
    page = await board_with(people, OPENING)
    await prefer(page, confirmMoves=True)
    await point(page, "24: 15 white checkers, moves to 18").focus()
    for key in ("Tab", "Enter", "Shift+Tab", "Enter", "Enter", "Enter"):
        await page.keyboard.press(key)
    assert await page.evaluate("played") == ["24/19 19/13"]
    await expect(point(page, "24: 14 white checkers")).to_be_focused()


async def test_a_double_tap_is_two_steps_and_an_obvious_bear_off_plays_itself(people):
    page = await board_with(people, BEARING_OFF)
    await expect(point(page, "6: 4 white checkers, bears off")).to_be_visible()
    await page.mouse.dblclick(*await middle_of(page, 6))
    assert await page.evaluate("played") == ["6/off 6/1"]

    await page.clock.install()
    await prefer(page, autoForced=True)
    await show(page, Playthrough.from_position(Nardy(), BEARING_OFF), step=3)
    await expect(point(page, "6: 4 white checkers, bears off")).to_be_visible()
    await page.clock.fast_forward(5000)
    assert await page.evaluate("played") == ["6/off 6/1", "6/off 5/off"]


async def test_with_no_move_the_board_says_so_and_passes_once(people):
    page = await board_with(people, SHUT_IN)
    await expect(page.locator(".nardy-notice")).to_have_text("You have no move with 6–3")
    await expect(button(page, "Pass")).to_be_hidden()
    await page.mouse.click(*await middle_of(page, OFF))
    assert await page.evaluate("played") == ["pass"]


async def test_the_opponents_turn_is_replayed_and_their_roll_stays_in_sight(people):
    page = await board_with(people, OPENING | {"turn": 1}, reduced_motion="no-preference")
    moved = {"checkers": [{"24": 15}, {"24": 14, "13": 1}], "turn": 0, "dice": [2, 1]}
    await page.evaluate(
        """() => new MutationObserver((changes) => changes.forEach(
            ({ target }) => target.ariaLabel.includes("1 black")
                && played.push(target.dataset.point)
        )).observe(document.querySelector(".nardy-points"),
            { subtree: true, attributeFilter: ["aria-label"] })"""
    )
    last = {"seat": 1, "move": "24/18 18/13"}
    await show(page, Playthrough.from_position(Nardy(), moved), step=2, last=last)
    await expect(page.locator(".nardy-seat-1.past .nardy-pip")).to_have_count(6 + 5)
    assert list(dict.fromkeys(await page.evaluate("played"))) == ["6", "1"]


async def test_a_screen_reader_learns_the_position_and_the_dice_still_to_play(people):
    page = await board_with(people, OPENING)
    await expect(point(page, "12: 15 black checkers, their 24")).to_be_visible()
    await point(page, "24: 15 white checkers, moves to 18").press("Enter")
    await expect(page.locator(".nardy").get_by_role("status")).to_contain_text(
        ["White rolls 6–5", "Left to play: 5"]
    )
    await expect(page.locator(".nardy")).to_contain_text(
        "White: 14 on 24, 1 on 18. Borne off: 0. Pips to go: 354. Black: 15 on 12."
    )


async def test_a_coach_draws_each_step_and_hears_of_steps_that_are_not_allowed(people):
    page = await board_with(people, OPENING)
    moves = [{"move": "24/18 18/13", "tone": "good"}]
    await page.evaluate("(notes) => table.annotate(notes)", {"moves": moves, "marks": ["12"]})
    await expect(page.locator('[data-tone="good"] > .nardy-arrow')).to_have_count(2)
    await expect(page.locator(".nardy-marked")).to_have_count(1)
    await page.evaluate("table.annotate({})")
    await expect(page.locator(".nardy-advice, .nardy-marked")).to_have_count(0)

    await expect(point(page, "24: 15 white checkers, moves to 18")).to_be_visible()
    await drag(page, 24, 12)
    for _ in range(2):
        await page.mouse.click(*await middle_of(page, 24))
    assert await page.evaluate("attempted") == ["24/12", "24/18 24/19"]
