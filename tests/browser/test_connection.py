"""A connection that drops without a word, as a phone's does."""

import pytest
from playwright.async_api import expect

from tests.browser.line import Line
from tests.browser.tables import from_menu, join_programs, move, plate

LINGER_MS = 4000


async def resign_unheard(people, clients, server):
    person, anna = await join_programs(people, clients, server)
    await move(person)
    await anna.until(ply=1)
    line = await Line.of(person)
    line.go_silent()
    await from_menu(person, "Resign")
    await person.confirm("Resign")
    await expect(person.page.get_by_text("Reconnecting to resign…")).to_be_visible()
    return person, anna, line


@pytest.mark.parametrize("recovery", ["reconnect", "reload"])
async def test_a_resignation_outlasts_a_silent_drop(people, clients, server, recovery):
    person, anna, line = await resign_unheard(people, clients, server)
    if recovery == "reconnect":
        await line.mend()
    else:
        line.loses_up = line.loses_down = False
        await person.page.reload()
    assert (await anna.until(status="over"))["result"]["reason"] == "resignation"
    await expect(person.status).to_contain_text("You lost")


async def test_leaving_with_a_resignation_unsent_is_reported(people, clients, server):
    person, _, _ = await resign_unheard(people, clients, server)
    await person.page.clock.install()
    await person.page.evaluate("document.querySelector('.ui-brand').click()")
    await expect(person.page.locator(".home-game").first).to_be_visible()
    await person.page.clock.fast_forward(LINGER_MS)
    await expect(person.page.get_by_text("resignation may not have got through")).to_be_visible()


async def test_an_undo_whose_answer_was_lost_is_made_once(people):
    person = await people.arrive(None)
    request = person.page.request
    await request.post("/api/guests")
    wanted = {"game": "shashki", "seat": 0, "fill_after": 0, "level": "easy"}
    code = (await (await request.post("/api/rooms", data=wanted)).json())["code"]
    await person.page.goto(f"/r/{code}")
    for ply in (2, 4):
        await move(person)
        await person.until(lambda state, ply=ply: state["ply"] == ply)
    line = await Line.of(person)

    line.loses_down = True
    await person.press("Undo")
    await person.press("Undo")
    await expect(person.page.get_by_text("Reconnecting…")).to_be_visible()
    await line.mend()
    await person.page.wait_for_function(
        "() => !sessionStorage.getItem(`dvorik.commands.${location.pathname.slice(3)}`)"
    )
    assert line.sent.count("offer") == 2
    assert (await (await request.get(f"/api/rooms/{code}")).json())["ply"] == 2
    await expect(person.page.locator(".ui-toast")).to_have_count(0)


async def test_my_clock_runs_on_while_i_am_offline(people, clients, server):
    person, anna = await join_programs(people, clients, server, clock={"seconds": 300})
    await move(person)
    await anna.until(ply=1)
    await anna.move()
    await person.page.clock.install()
    line = await Line.of(person)
    line.go_silent()
    await line.close()
    await expect(person.page.get_by_text("Reconnecting…")).to_be_visible()
    await person.page.clock.fast_forward("02:00")
    await expect(plate(person, 0).get_by_role("timer")).to_contain_text("2:")


async def test_the_count_of_spectators_outlasts_a_reload(people, clients, server):
    person, anna = await join_programs(people, clients, server)
    await clients.stranger(server).open(anna.state["code"])
    count = person.page.get_by_title("1 spectator")
    await expect(count).to_be_visible()
    await person.page.reload()
    await expect(count).to_be_visible()
