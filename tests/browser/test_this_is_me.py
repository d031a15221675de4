"""Being the same player in a second browser."""

from playwright.async_api import expect

from tests.browser.access import assert_accessible
from tests.browser.people import playing

MESSENGER = "Mozilla/5.0 (Linux; Android 13; Pixel 7; wv) AppleWebKit/537.36 Chrome/120.0 Mobile"


async def test_a_guest_is_carried_from_a_messenger_to_an_installed_app(people, clients, server):
    host = await clients.guest(server)
    await host.sit(code := await host.create_room())
    first = await people.arrive(f"/r/{code}", user_agent=MESSENGER)
    await first.press("Move…")
    await first.confirm("Copy my private link")
    field = first.page.get_by_role("textbox", name="Private link")
    await expect(field).not_to_have_value("")
    assert first.page.url.endswith(f"/r/{code}")

    app = await people.arrive(None, fresh=True)
    await app.page.add_init_script("navigator.standalone = true")
    await app.page.goto("/")
    await app.page.get_by_role("textbox", name="Private link").fill(await field.input_value())
    await app.confirm("Continue")
    await expect(app.page.get_by_role("heading", level=1)).to_contain_text("Continue as")
    await app.press("Continue")
    await app.page.wait_for_url("**/me")
    await app.page.goto(await field.input_value())
    assert (await app.until(playing))["you"] == 1


async def test_a_seat_is_asked_for_and_its_owner_takes_it_back(people, clients, server):
    host = await clients.guest(server)
    opponent = await host.sit(code := await host.create_room())
    first = await people.arrive(f"/r/{code}")
    name = (await first.until(playing))["seats"][1]["name"]
    await first.page.goto("about:blank")
    second = await people.arrive(f"/r/{code}")
    await second.press("This is me")
    await assert_accessible(second.page)
    await second.confirm(f"Ask for the seat: {name}")
    await expect(second.status).to_contain_text("Waiting for a player to agree")
    [request] = (await opponent.until(lambda state: state["second_devices"]))["second_devices"]
    await opponent.send("answer_seat", guest=request["guest"], accept=True)
    await second.until(playing)

    await first.page.goto(f"/r/{code}")
    await first.press("Not me")
    await first.confirm("Put it out")
    await expect(second.status).to_contain_text("The seat’s owner said no")
