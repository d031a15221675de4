"""Typed messages at the table, and beside the finished game."""

from playwright.async_api import expect

from tests.browser.access import assert_accessible
from tests.browser.tables import join_programs, move, plate

MARKUP = "<img src=x onerror=alert(1)> {name}"


async def test_players_type_to_each_other_on_a_phone(people, clients, server):
    person, anna = await join_programs(people, clients, server)
    page, lines = person.page, person.page.locator(".talk-lines p")
    await move(person)
    board = await page.locator(".shashki").bounding_box()

    await anna.until(ply=1)
    await page.get_by_role("link", name="Dvorik").click()
    await expect(page.locator(".yours .home-tile")).to_be_visible()
    await anna.send("chat", text=MARKUP)
    await page.get_by_role("link", name="New message").click()
    await person.press("Messages: 1 new")
    field = page.get_by_role("textbox", name="Message")
    await field.fill("Привет")
    await field.press("Enter")
    await expect(page.locator(".talk-lines li:not(.unconfirmed) p")).to_have_text(
        [MARKUP, "Привет"]
    )
    await assert_accessible(page)
    assert await page.locator(".shashki").bounding_box() == board

    await field.fill("bell\a")
    await person.press("Send")
    await expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("control")
    await expect(field).to_have_value("bell\a")

    await page.get_by_label("Mute").check()
    await expect(lines).to_have_text(["Привет"])
    await anna.send("chat", text="Are you there?", id="muted")
    await anna.next("ack")
    await anna.send("say", remark="oops")
    await person.until(lambda state: "said" in state["seats"][1])
    await page.get_by_label("Mute").uncheck()
    await expect(lines).to_have_text([MARKUP, "Привет", "Are you there?"])

    assert "Oops" not in await plate(person, 1).text_content()
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await anna.send("resign")
    await page.reload()
    await expect(page.get_by_role("button", name="Messages", exact=True)).to_be_visible()
    await page.locator(".room-review").click()
    await expect(lines).to_have_text([MARKUP, "Привет", "Are you there?"])
