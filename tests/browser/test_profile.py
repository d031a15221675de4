"""Rated games, and what is kept about a guest: ratings, the private link, the data."""

import json

from playwright.async_api import expect

from tests.browser.access import assert_accessible
from tests.browser.people import playing, sit_down_together
from tests.browser.tables import move, plate, second_socket

MOST_GAMES_TO_SETTLE = 30


async def test_a_rated_game_is_played_unaided_and_its_loss_reaches_the_profile(people):
    person = await people.arrive()
    page = person.page
    await person.choose("shashki", "Rated game")
    await expect(page.get_by_role("button", name="Medium 1500")).to_be_visible()
    await assert_accessible(page)
    await person.confirm("Medium 1500")
    you = (await person.until(playing))["you"]
    await expect(page.locator(".room-facts")).to_contain_text("Rated")
    await expect(plate(person, 1 - you)).to_contain_text("Rating 1500")
    await expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    await move(person)
    await person.until(lambda state: state["ply"] >= 2)

    await person.press("Menu")
    offered = page.get_by_role("dialog").get_by_role("button")
    await expect(offered).to_have_text(
        ["Resign", "Rules", "Copy the room’s link", "Preferences", "Close"]
    )
    await person.confirm("Resign")
    await expect(page.get_by_role("dialog")).to_contain_text("lower your rating")
    await person.confirm("Resign")
    seat = (await person.until(lambda state: "rating_change" in state["seats"][you]))["seats"][you]
    rating, change = seat["rating"], f"−{1500 - seat['rating']}"
    await expect(page.get_by_text(f"Your rating is now {rating} ({change})")).to_be_visible()
    await expect(plate(person, you)).to_contain_text(f"{rating} {change}")
    await expect(page.get_by_role("link", name="Review", exact=True)).to_be_in_viewport(ratio=1)
    await assert_accessible(page)

    await person.press("Sections")
    await page.get_by_role("link", name="Profile").click()
    card = page.get_by_role("region", name="Shashki")
    await expect(card).to_contain_text("Provisional · 1 game")
    await expect(card.get_by_role("img", name=f"from 1500 to {seat['rating']}")).to_be_visible()
    await expect(page.get_by_role("region", name="Durak")).to_contain_text("No rated games yet")


async def test_a_rating_won_from_a_stranger_settles_and_joins_the_leaders(
    people, clients, start_server
):
    server = await start_server("--thinkers", 0)
    person = await people.arrive("/leaders?game=durak", url=server.url, name="Anna")
    page = person.page
    await expect(page.get_by_text("First place is open")).to_be_visible()
    await person.press("Play a rated game")
    await person.confirm("Play a stranger")
    await expect(page.get_by_role("timer")).not_to_be_empty()
    boris = await clients.guest(server, name="<b>Boris</b>")
    while not (code := (await boris.post("/api/seeks", game="durak", rated=True))["code"]):
        await page.wait_for_timeout(200)
    theirs = await boris.sit(code)
    assert (await person.until(playing))["rated"]

    mine = await second_socket(person, clients, server)
    await page.goto("/me")
    for number in range(1, MOST_GAMES_TO_SETTLE):
        await (mine, theirs)[number % 2].send("resign")
        await mine.until(lambda state: "rating_change" in state["seats"][0])
        if len((await boris.get("/api/leaders/durak"))["leaders"]) == 2:
            break
        for socket in (mine, theirs):
            await socket.send("rematch")
        for socket in (mine, theirs):
            await socket.until(number=number + 1)

    await page.reload()
    await expect(page.get_by_role("region", name="Durak")).to_contain_text("Settled")
    await page.goto("/leaders")
    await page.get_by_label("Durak").check()
    await expect(page.locator("tr[aria-current]")).to_contain_text("Anna You")
    await expect(page.get_by_role("cell", name="<b>Boris</b>")).to_be_visible()
    await assert_accessible(page)


async def test_a_private_link_carries_me_until_revoked_and_all_can_be_deleted(people):
    anna = await people.arrive("/me", name="Anna")
    page = anna.page
    await anna.press("Make a private link")
    link = await page.get_by_label("Your private link").input_value()
    await expect(page.get_by_text("Whoever has this link is you.")).to_be_visible()
    await assert_accessible(page)

    other = await people.arrive("/me", name="Boris")
    await other.page.goto(link)
    heading = other.page.get_by_role("heading", level=1)
    await expect(heading).to_have_text("Continue as Anna on this device?")
    await expect(other.page.get_by_text("This replaces Boris")).to_be_visible()
    assert "#" not in other.page.url
    await other.press("Continue")
    await expect(heading).to_have_text("Anna")
    await expect(other.page.get_by_text("Signed in on 2 devices.")).to_be_visible()

    await anna.press("Revoke")
    await anna.confirm("Revoke")
    await expect(page.get_by_text("You have no link. Signed in on 1 device.")).to_be_visible()
    await expect(page.get_by_label("Your private link")).to_have_count(0)
    other.expect_error("404.*/api/devices")
    await other.page.goto(link)
    await expect(heading).to_have_text("This link does not work")

    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download my data").click()
    assert json.loads((await (await download.value).path()).read_text())["guest"]["name"] == "Anna"

    await page.evaluate("localStorage.setItem('dvorik.level', 'hard')")
    await anna.press("Delete everything")
    await anna.confirm("Delete everything")
    await expect(page.get_by_role("heading", name="Everything is deleted")).to_be_visible()
    assert await page.evaluate("localStorage.length") == 0
    assert await (await page.request.get("/api/me")).json() == {"guest": None}


async def test_no_rematch_is_offered_once_the_opponent_has_deleted_their_data(people):
    host, friend = await sit_down_together(people, "shashki")
    await friend.page.request.delete("/api/me")
    await host.until(lambda state: state["status"] == "over")
    await expect(host.page.get_by_role("link", name="All games")).to_be_visible()
    await expect(host.page.get_by_role("button", name="Rematch")).to_be_hidden()
