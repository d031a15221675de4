"""A guest is asked for a name on first sitting down with a person."""

from playwright.async_api import expect

from tests.browser.people import playing
from tests.browser.tables import move

QUESTION = "What’s your name?"


async def test_a_name_waits_for_my_move_and_is_seen_at_once(people, clients, server):
    anna = await clients.guest(server, name="Anna")
    host = await anna.sit(code := await anna.create_room(seat=0, clock={"seconds": 600}))
    person = await people.arrive(f"/r/{code}")
    field = person.page.get_by_role("textbox", name=QUESTION)
    await field.fill("Boris")
    await host.until(status="playing")
    await host.move()
    await move(person)
    await host.until(ply=2)
    await host.move()
    await expect(person.page.get_by_text("Move first")).to_be_visible()
    await expect(field).to_have_count(0)

    await person.until(lambda state: state["ply"] == 3)
    await move(person)
    await field.press("Enter")
    await host.until(lambda state: state["seats"][1]["name"] == "Boris")
    await expect(person.page.locator(".room-naming")).to_have_count(0)


async def test_a_host_who_skips_is_not_asked_again(people, clients, server):
    host = await people.arrive()
    code = await host.invite("shashki")
    await host.press("Skip")
    await (await clients.guest(server)).sit(code)
    await host.page.reload()
    await host.sees((await host.until(playing))["step"])
    await expect(host.status).to_be_visible()
    await expect(host.page.locator(".room-naming")).to_have_count(0)
