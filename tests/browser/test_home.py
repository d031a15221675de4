"""The lists on the home page."""

from playwright.async_api import expect

from tests.browser.people import playing

MARKUP = "<img src=x>&amp;"


async def test_a_public_room_is_joined_watched_and_resumed_and_names_stay_text(people):
    host = await people.arrive(name=MARKUP)
    await expect(host.page.locator(".home-games").locator("a, button")).to_have_count(3)
    await host.open_ways("shashki")
    await host.page.get_by_label("List the game publicly").check()
    await host.page.get_by_role("button", name="Play a friend").click()
    code = await host.page.get_by_role("group", name="Room code").text_content()

    stranger = await people.arrive()
    tile = stranger.page.locator(f'.live a[href="/r/{code}"]')
    await expect(tile).to_contain_text(MARKUP)
    await tile.click()
    state = await stranger.until(playing)
    await expect(stranger.page.locator(".seats-far .plate-name")).to_have_text(MARKUP)

    white, black = (stranger, host) if state["you"] == 0 else (host, stranger)
    for person, turn in ((white, "Your move"), (black, "to move")):
        await person.page.get_by_role("link", name="Dvorik").click()
        await expect(person.page.get_by_role("region", name="Your games")).to_contain_text(turn)
    await white.page.get_by_role("region", name="Your games").get_by_role("link").click()
    await expect(white.status).to_contain_text("Your move")

    passer_by = await people.arrive()
    await passer_by.page.locator(f'.live a[href="/r/{code}?watch"]').click()
    await expect(passer_by.status).to_contain_text("You are watching")
    assert await passer_by.page.context.cookies() == [], "watching needs no guest"
