"""Time at the table: clocks, the throw-in timer, and players who go away."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.browser.people import PATIENCE
from tests.browser.tables import from_menu, join_programs, move, plate, second_socket

GRACE_MS = 120_000


@pytest.fixture
async def node(start_server, redis):
    """A server whose time can be moved on."""
    node = await start_server("--redis", redis.url)
    node.skip = lambda ms: redis.ask("HINCRBY", "dvorik:{0}:clock", "now", ms)
    return node


async def hold_time(person):
    """Reload with a page clock that moves only when the test moves it."""
    await person.page.clock.set_fixed_time(0)
    await person.page.reload()
    await person.sees(person.state["step"])
    return person.page.clock.set_fixed_time


async def test_a_clock_runs_low_is_put_right_after_an_outage_and_runs_out(people, clients, node):
    person, anna = await join_programs(people, clients, node, clock={"seconds": 600})
    person.expect_error("WebSocket connection to")
    sent = []
    person.page.on("websocket", lambda ws: ws.on("framesent", lambda f: sent.append(json.loads(f))))
    set_seconds = await hold_time(person)
    mine, hers = (plate(person, seat).get_by_role("timer") for seat in (0, 1))
    await expect(hers).to_have_text("10:00")

    await set_seconds(7)
    await move(person)
    await anna.until(ply=1)
    await expect(hers).to_have_class(re.compile("running"))
    await anna.move()
    state = await person.until(lambda state: state["ply"] == 2)
    await person.sees(state["step"])
    assert [message["spent"] for message in sent if message["type"] == "move"] == [7000]

    place = await mine.bounding_box()
    await set_seconds(7 + (state["clock"]["times"][0] - 4250) / 1000)
    await expect(mine).to_have_text("0:04.2")
    await expect(mine).to_have_class(re.compile("low"))
    await expect(person.page.get_by_role("log")).to_contain_text("You are short of time")
    assert await mine.bounding_box() == place

    await node.kill()
    await expect(person.page.get_by_text("Reconnecting…")).to_be_visible()
    await set_seconds(5000)
    await expect(mine).to_have_text("0:00.0")
    await expect(mine).to_have_class(re.compile("estimated"))
    await expect(person.status).to_contain_text("Your move")

    await node.start()
    await expect(mine).to_have_text(re.compile(r"9:\d\d"))
    await expect(mine).not_to_have_class(re.compile("estimated"))
    await node.skip(600_000)
    await expect(person.status).to_contain_text("Your time ran out")
    await expect(mine).to_have_text("0:00.0")


async def outstay_the_grace(node, person, set_page_seconds):
    """The server learns of the skipped time at its next heartbeat."""
    await person.until(lambda state: not state["seats"][1]["online"])
    await node.skip(GRACE_MS)
    address = f"/api/rooms/{person.state['code']}"
    async with asyncio.timeout(PATIENCE):
        while (await (await person.page.request.get(address)).json())["seats"][1]["grace"]:
            await asyncio.sleep(0.1)
    await set_page_seconds()


async def test_one_who_is_away_is_waited_for_then_played_for_then_beaten(people, clients, node):
    person, anna = await join_programs(people, clients, node, clock={"seconds": 3600})
    set_seconds = await hold_time(person)
    question = person.page.locator(".room-question")
    await move(person)
    await anna.close()
    await expect(plate(person, 1)).to_contain_text(re.compile(r"Away[12]:\d\d"))
    await expect(question).to_be_empty()
    await outstay_the_grace(node, person, lambda: set_seconds(120))
    await expect(question).to_contain_text("Anna has not come back")
    await person.press("Wait")
    await expect(question).to_be_empty()
    await from_menu(person, "Stop waiting")
    await person.confirm("Let the computer play")
    await expect(plate(person, 1)).to_contain_text("The computer is playing")
    await person.until(lambda state: state["ply"] == 2)

    anna = await anna.client.open(person.state["code"])
    await expect(plate(person, 1)).to_contain_text("Online")
    await anna.close()
    await outstay_the_grace(node, person, lambda: set_seconds(240))
    await person.press("Decide")
    await person.confirm("Claim the win")
    await expect(person.status).to_have_text("You wonAnna left the game")


async def test_with_no_clock_an_absence_hurries_nobody(people, clients, node):
    person, anna = await join_programs(people, clients, node)
    set_seconds = await hold_time(person)
    await move(person)
    await anna.close()
    await expect(person.status).to_contain_text("The game will wait")
    await expect(plate(person, 1).locator(".plate-note")).to_have_text("Away")
    await outstay_the_grace(node, person, lambda: set_seconds(120))
    await person.press("Stop waiting")
    await expect(person.page.locator(".room-question")).to_be_empty()
    choices = person.page.locator(".room-menu > *")
    await expect(choices).to_have_text(["Let the computer play", "Leave for now"])


async def test_six_timed_seats_fit_a_phone_and_a_thrower_in_is_timed(people, clients, server):
    options = {"seats": 6, "clock": {"seconds": 600}}
    person, *others = await join_programs(people, clients, server, "durak", **options)
    await expect(person.page.locator(".plate-clock")).to_have_count(6)
    assert await person.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    overflowing = "plates => plates.filter((plate) => plate.scrollWidth > plate.clientWidth).length"
    assert await person.page.locator(".plate").evaluate_all(overflowing) == 0

    sockets = [await second_socket(person, clients, server), *others]
    state = person.state
    while state["passes_in"] is None:
        mover = sockets[state["turn"]]
        await mover.until(step=state["step"])
        state = await mover.move()
    await expect(person.status.get_by_role("timer")).to_have_text(re.compile(r"Pass in \d+"))

    await from_menu(person, "Resign")
    await person.confirm("Resign")
    await expect(person.status).to_contain_text("You resigned. The computer plays on.")
    await expect(plate(person, 0)).to_contain_text("Out of the game")
