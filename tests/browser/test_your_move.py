"""The games that wait for me: on the home page, in the title, and one after another."""

from playwright.async_api import expect

from tests.browser.tables import move


async def test_the_games_that_wait_come_first_and_one_leads_to_the_next(people, clients, server):
    person = await people.arrive(None)
    page = person.page
    me = await (await page.request.post("/api/guests", data={})).json()
    await page.add_init_script("navigator.setAppBadge = async (count) => { self.badge = count }")
    myself = clients.stranger(server)
    myself.headers = {"authorization": f"Bearer {me['token']}"}
    friends = {}
    for days in (7, 3):
        code = await myself.create_room(clock={"days": days})
        await (await myself.sit(code)).close()
        friends[days] = await (await clients.guest(server, name="Anna")).sit(code)
        await friends[days].until(status="playing")

    await page.goto("/")
    tiles = page.locator(".home > :first-child .home-tile")
    await expect(tiles).to_contain_text(["Your move · 3 days left", "Your move · 7 days left"])
    await expect(page).to_have_title("(2) Dvorik")
    await tiles.first.click()
    await move(person)
    await expect(page).to_have_title("(1) Shashki · Dvorik")
    await page.get_by_role("link", name="Next game").click()
    await person.until(lambda state: state["code"] == friends[7].state["code"])
    await move(person)
    await expect(page).to_have_title("Shashki · Dvorik")
    await expect(page.get_by_role("link", name="Next game")).to_have_count(0)

    await page.get_by_role("link", name="Dvorik").click()
    await expect(page.get_by_role("region", name="Your games")).to_contain_text("Anna to move")
    requests = []
    page.on("request", requests.append)
    await friends[3].until(ply=1)
    await friends[3].move()
    await expect(page.locator(".yours .invites")).to_contain_text("Your move")
    await expect(page).to_have_title("(1) Dvorik")
    assert await page.evaluate("self.badge") == 1
    assert [each.url for each in requests if "/rooms" in each.url] == []
