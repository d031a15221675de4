"""Clubs, tournaments and watching, in a browser."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.people import DESKTOP, playing
from tests.browser.reach import out_of_reach
from tests.support.gatherings import hold


async def test_a_trainer_opens_a_club_and_a_pupil_is_taken_from_a_card_to_the_board(people):
    trainer = await people.arrive("/clubs")
    page = trainer.page
    await trainer.press("New club")
    await page.get_by_role("textbox", name="Name", exact=True).fill("<b>School 5")
    await page.get_by_role("textbox", name="Your name").fill("Olga")
    await trainer.confirm("Create")
    await expect(page.get_by_role("heading", level=1)).to_have_text("<b>School 5")

    await trainer.press("Cards for children")
    await page.get_by_role("textbox", name="Names").fill("Masha\n\n")
    await trainer.confirm("Issue")
    pupil = await people.arrive(await page.locator(".club-address").text_content())
    await pupil.press("Continue")
    await trainer.press("Done")
    await trainer.confirm("Put them away")

    await trainer.press("Set a task")
    await page.get_by_role("combobox").select_option(index=3)
    await trainer.confirm("Set")
    await pupil.page.locator(".club-task a").click()
    await expect(
        pupil.page.get_by_role("button", name="Begin")
    ).to_be_visible()  # And not its lock.

    await expect(page.get_by_text("Has a card · Here now")).to_be_visible()
    await trainer.press("Pair off")
    await trainer.confirm("Start")
    assert (await pupil.until(playing))["origin"] == "class"
    await expect(page.locator(".wall li")).to_contain_text("Masha")
    assert await out_of_reach(page) == []


async def test_a_player_enters_by_link_and_is_taken_to_each_board(people, server, clients):
    organiser, other = await clients.guest(server), await clients.guest(server, name="Boris")
    path = await hold(organiser, [other], start=False, system="round_robin", double=True)
    address = f"/t/{path.rpartition('/')[2]}"
    anna, wall = await asyncio.gather(
        people.arrive(address), people.arrive(f"{address}/boards", viewport=DESKTOP)
    )
    await anna.press("Take part")
    await anna.page.get_by_role("textbox").fill("Anna")
    await anna.confirm("Take part")
    await expect(wall.page.locator(".boards-standings")).to_contain_text("Anna")
    await organiser.request("POST", f"{path}/start")

    rooms = set()
    for _ in range(2):
        state = await anna.until(lambda state: state["code"] not in rooms)
        rooms.add(state["code"])
        await (socket := await other.sit(state["code"])).until(status="playing")
        await expect(wall.page.locator('.wall [data-status="playing"]')).to_contain_text("Boris")
        await socket.send("resign")
    await expect(wall.page.get_by_text("Winner: Anna")).to_be_visible()
    await anna.page.get_by_role("link", name="To the tournament").click()
    await expect(anna.page.locator(".crosstable tbody tr").first).to_contain_text("Anna2×11")
    assert await out_of_reach(anna.page) == []


async def test_there_is_always_something_to_watch(people, start_server, clients):
    server = await start_server()
    watcher = await people.arrive("/watch", url=server.url)
    heading, status = (
        watcher.page.get_by_role("heading", level=1),
        watcher.page.locator(".watch-status"),
    )
    await expect(heading).to_have_text("Two computers")

    white, black = await clients.pair(server, public=True)
    await expect(heading).to_have_text("Live now")
    await white.move("c3-d4")
    await black.until(ply=1)
    await black.move("b6-a5")
    await expect(
        watcher.page.get_by_role("button", name=re.compile("^a5.*black", re.I))
    ).to_be_attached()
    await watcher.press("Back a move")
    await expect(status).to_have_text("Move 1 of 2")
    await white.until(ply=2)
    await white.move()
    await expect(status).to_have_text("Move 1 of 3")
    await watcher.press("Back to the present")
    await expect(status).to_contain_text("to move")
