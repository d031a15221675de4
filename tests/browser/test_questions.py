"""What the table asks and tells is what happened, and never hides who is playing."""

from playwright.async_api import expect

from tests.browser.endings import lose_the_ending
from tests.browser.people import playing
from tests.browser.tables import from_menu, join_programs, move, plate, second_socket
from tests.support.history import play

LONGEST_NAME = "Александра Константинопольская Ж"
# No long timer fires, so a notice stays however slow the machine is.
KEEP_NOTICES = """() => {
    const set = setTimeout;
    window.setTimeout = (act, ms) => (ms > 4000 ? 0 : set(act, ms));
}"""


async def overlap(first, second):
    """Whether two elements share any of the page's height."""
    a, b = await first.bounding_box(), await second.bounding_box()
    return a["y"] < b["y"] + b["height"] and b["y"] < a["y"] + a["height"]


async def test_an_offer_and_a_rematch_can_be_withdrawn_and_a_refusal_is_told_as_one(
    people, clients, server
):
    person, anna = await join_programs(people, clients, server)
    await from_menu(person, "Resign")
    await expect(person.page.get_by_role("dialog")).to_contain_text("will be called off")
    await person.confirm("Cancel")

    await from_menu(person, "Offer a draw")
    await person.press("Withdraw")
    await anna.until(
        events=[{"type": "offer_ended", "kind": "draw", "seat": 0, "how": "withdrawn"}]
    )
    await move(person)
    await from_menu(person, "Ask to take back")
    await anna.until(lambda state: state["offer"])
    await anna.move()
    await expect(person.page.get_by_text("your offer lapsed")).to_be_visible()

    await anna.send("resign")
    await person.press("Rematch")
    await person.press("Withdraw")
    await person.press("Rematch")
    await expect(person.page.get_by_role("button", name="Withdraw")).to_be_visible()
    await anna.send("decline_rematch")
    await expect(person.page.get_by_text("Anna says: not now")).to_be_visible()
    await expect(plate(person, 1)).to_contain_text("Not now")


async def test_a_question_shows_the_longest_name_whole_and_covers_no_plate(people, clients, server):
    look = {"viewport": {"width": 320, "height": 553}, "locale": "ru-RU"}
    person, anna = await join_programs(people, clients, server, look=look, clock={"seconds": 600})
    await anna.client.request("PATCH", "/api/me", json={"name": LONGEST_NAME})
    await anna.close()
    await person.until(lambda state: not state["seats"][1]["online"])
    anna = await anna.client.open(person.state["code"])
    await anna.send("offer", kind="draw")
    question = person.page.locator(".room-question .ui-panel")
    await expect(question).to_contain_text(LONGEST_NAME)
    bar, text = await question.bounding_box(), await question.locator("p").bounding_box()
    assert text["height"] <= bar["height"]
    assert bar["y"] + bar["height"] <= (await plate(person, 1).bounding_box())["y"]


async def test_a_notice_covers_neither_a_name_nor_a_question(people, clients, server):
    look = {"viewport": {"width": 360, "height": 640}, "locale": "ru-RU"}
    person, anna, boris = await join_programs(people, clients, server, "durak", seats=3, look=look)
    page = person.page
    await play([await second_socket(person, clients, server), anna, boris], 1)
    await person.sees(anna.state["step"])
    await page.evaluate(KEEP_NOTICES)
    await anna.send("resign")
    notice = page.locator(".ui-toast")
    await expect(notice).to_contain_text("Anna сдаётся")
    assert not await overlap(notice, plate(person, 1).get_by_text("Anna"))
    await expect(plate(person, 1).locator(".plate-name .ui-icon")).to_be_visible()

    await boris.send("resign")
    await anna.until(status="over")
    await anna.send("rematch")
    question = page.locator(".room-question .ui-panel")
    await expect(question).to_be_visible()
    assert not await overlap(notice, question)
    assert not await overlap(notice, plate(person, 1))
    await expect(page.get_by_role("button", name="Переписка")).to_be_visible()


async def test_a_challenge_covers_no_plate(people, clients, server):
    anna, boris = [await clients.guest(server, name=name) for name in (LONGEST_NAME, "Boris")]
    await lose_the_ending(anna, boris)
    code = await boris.create_room(clock={"seconds": 600}, fill_after=0, seat=0)
    person = await people.arrive(f"/r/{code}", extra_http_headers=boris.headers)
    await person.sees((await person.until(playing))["step"])
    host = await people.arrive("/people", extra_http_headers=anna.headers)
    await host.page.get_by_role("button", name="Challenge Boris to Shashki").click()
    notice = person.page.locator(".people-notice .ui-panel")
    await expect(notice.get_by_role("link", name="Accept")).to_be_visible()
    for width, height in ((360, 640), (260, 563)):
        await person.page.set_viewport_size({"width": width, "height": height})
        assert not await overlap(notice, plate(person, 1))


async def test_cancel_closes_a_waiting_room_for_everyone(people):
    host = await people.arrive()
    code = await host.invite("shashki")
    watcher = await people.arrive(f"/r/{code}?watch")
    await watcher.until(lambda state: state["status"] == "waiting")
    await host.press("Cancel")
    await expect(watcher.page.get_by_role("heading", name="This room is closed")).to_be_visible()
    await expect(host.page).to_have_url("/")
    assert (await (await host.page.request.get("/api/me/rooms")).json())["rooms"] == []


async def test_the_host_is_told_when_a_late_friend_brings_a_new_deal(people, clients, server):
    host = await people.arrive()
    await host.choose("durak", "Play the computer")
    await host.confirm("Start")
    await host.sees((await host.until(playing))["step"])
    await (await clients.guest(server, name="Anna")).sit(host.state["code"])
    await expect(
        host.page.get_by_text("Anna has joined, so the game starts afresh")
    ).to_be_visible()
