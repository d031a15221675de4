"""The People page, a challenge on any page, and adding a stranger after a game."""

from playwright.async_api import expect

from tests.browser.people import playing
from tests.support.history import filed, friends, play, resign


async def test_one_tap_challenges_and_the_answer_comes_from_any_page(people, clients, server):
    anna, boris = [await clients.guest(server, name=name) for name in ("Anna", "<b>Boris</b>")]
    host = await people.arrive("/people", extra_http_headers=anna.headers)
    await expect(host.page.get_by_text("Nobody here yet")).to_be_visible()
    sockets = await friends(boris, anna)
    await play(sockets, 4)
    await resign(*sockets)
    friend = await people.arrive("/leaders", extra_http_headers=boris.headers)
    notice = friend.page.get_by_role("region", name="Anna challenges you")
    challenge = "Challenge <b>Boris</b> to Shashki. The score is 1 : 0"

    await expect(host.page.get_by_text("Here now")).to_be_visible()
    await host.press(challenge)
    await expect(host.page.locator(".waiting h1")).to_contain_text("<b>Boris</b>")
    await friend.press("Decline", notice)
    await expect(host.page.get_by_role("heading", name="<b>Boris</b> has declined")).to_be_visible()
    await expect(notice).to_have_count(0)

    await host.page.get_by_role("link", name="Back to people").click()
    await host.press(challenge)
    await notice.get_by_role("link", name="Accept").click()
    assert (await friend.until(playing))["code"] == (await host.until(playing))["code"]

    await host.page.goto("/people")
    await host.page.get_by_role("link", name="Our games").click()
    await expect(host.page.get_by_label("Opponent")).to_have_value(boris.guest["id"])


async def test_a_stranger_is_added_after_a_game_and_can_be_blocked(people, clients, server):
    anna, boris = [await clients.guest(server, name=name) for name in ("Anna", "Boris")]
    sockets = await friends(boris, anna, public=True)
    await resign(*sockets)
    await filed(anna, 1)
    person = await people.arrive(f"/r/{sockets[0].state['code']}", extra_http_headers=anna.headers)
    tie = person.page.get_by_role("dialog").get_by_role("status")
    await person.press("Add to people")
    await person.confirm("Add")
    await expect(tie).to_have_text("Waiting for them to agree")
    await boris.request("PUT", f"/api/me/people/{anna.guest['id']}")
    await expect(tie).to_have_text("One of your people")

    await person.page.goto("/people")
    await person.press("More about Boris")
    await person.confirm("Block")
    await person.press("Block", person.page.get_by_role("dialog", name="Block Boris?"))
    await expect(person.page.get_by_role("button", name="Unblock")).to_be_visible()
    await expect(person.page.locator(".people-person")).to_have_count(0)
