"""Games across days, and two people at one device."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from tests.browser import durak
from tests.browser.people import playing
from tests.browser.tables import from_menu, join_programs, move, plate

FAR_AWAY = "Asia/Kamchatka"


async def open_with(person, game, *choices, confirm):
    await person.choose(game, "Options")
    for name in choices:
        await person.page.get_by_role("radio", name=name, exact=True).check()
        rows = await person.page.locator(".ui-choice").count()
        await expect(person.page.get_by_role("radio", checked=True)).to_have_count(rows)
    await person.confirm(confirm)


async def test_a_host_sends_the_link_leaves_and_returns_to_what_was_played(people, clients, server):
    host = await people.arrive(timezone_id=FAR_AWAY)
    await open_with(host, "shashki", "Across days", "7", confirm="Invite")
    await expect(host.page.get_by_text("Send the link and leave")).to_be_visible()
    await expect(host.page.locator(".waiting")).not_to_contain_text("computer")
    code, seat = host.state["code"], host.state["you"]
    await host.page.get_by_role("link", name="Leave for now").click()

    anna = await (await clients.guest(server, name="Anna")).sit(code)
    await anna.until(status="playing")
    if seat == 0:
        await host.page.goto(f"/r/{code}")
        await move(host)
        await anna.until(ply=1)
        await host.page.goto("/")
    await anna.move()
    deadline = (await anna.until(turn=seat))["clock"]["deadline"]

    await host.page.goto(f"/r/{code}")
    await expect(host.status).to_contain_text("Since you leftAnna:")
    await host.page.locator(".room-table").click(position={"x": 5, "y": 5})
    await expect(host.status).to_contain_text("Your move")
    due = datetime.fromtimestamp(deadline / 1000, ZoneInfo(FAR_AWAY))
    await expect(host.page.locator(".room-facts")).to_contain_text(f"{due:%b %-d, %-I:%M %p}")
    await expect(plate(host, seat)).to_contain_text("7 d")


async def test_no_more_this_round_is_said_unsaid_and_obeyed(people, clients, server):
    person, anna = await join_programs(people, clients, server, "durak", clock={"days": 1})
    rng = random.Random(1)
    while not (anna.state["turn"] == 1 and anna.state["view"]["attacker"] == 0):
        step = anna.state["step"]
        if anna.state["turn"] == 1:
            await anna.move()
        else:
            await person.sees(step)
            state = await person.until(lambda state, step=step: state["step"] == step)
            await durak.play_a_move(person.page, state, rng)
        await anna.until(step=step + 1)
    switch = person.page.get_by_text("No more this round")
    for said in (True, False, True):
        await switch.click()
        await person.until(lambda state, said=said: state["passing_round"] is said)
    await anna.move("take")
    await person.until(lambda state: state["last"] == {"seat": 0, "move": "done"})
    await expect(switch).to_have_count(0)


async def test_two_share_a_board_that_stays_still_and_find_their_game_afterwards(people):
    both = await people.arrive()
    await open_with(both, "nardy", "Across days", "One device", confirm="Start")
    state, page = await both.until(playing), both.page
    for ply in (1, 2):
        side = ("White", "Black")[state["turn"]]
        await expect(both.status).to_contain_text(f"{side} to move")
        await expect(page.locator(".seats-near")).to_contain_text("White")
        await both.sees(state["step"])
        for _ in state["legal"][0].split():
            await page.locator(".nardy-point.movable").first.click()
        state = await both.until(lambda state, ply=ply: state["ply"] == ply)
    await both.press("Undo", page.locator(".room-actions"))
    state = await both.until(lambda state: state["ply"] == 1)
    await both.sees(state["step"])

    loser, winner = ("White", "Black")[:: -1 if state["turn"] else 1]
    await from_menu(both, "Resign")
    await both.confirm("Resign")
    await expect(both.status).to_have_text(f"{winner} won{loser} resigned")
    await expect(page.locator('.fair-chip[data-grade="passed"]')).to_be_attached()
    await page.goto("/games")
    await page.get_by_role("link", name=f"Two on one device {winner} won").click()
    await expect(page.locator(".review-heading")).to_contain_text(f"{winner} won")
