"""The ways into a game: a friend, a stranger, the computer, and a link that leads nowhere."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.people import playing
from tests.support.seeks import lose_patience


def kinds(state):
    return sorted(seat["kind"] for seat in state["seats"])


async def test_the_computer_sits_down_when_the_countdown_ends(people):
    host = await people.arrive(name="Host")
    room = await host.page.request.post("/api/rooms", data={"game": "shashki", "fill_after": 1})
    await host.page.goto(f"/r/{(await room.json())['code']}")

    assert kinds(await host.until(playing)) == ["computer", "human"]
    await expect(host.page.locator(".seats-far")).to_contain_text("Computer")
    await expect(host.page.locator(".seats-near")).to_contain_text("Host")


async def test_a_host_may_stop_the_countdown_and_a_late_friend_replaces_the_computer(people):
    host = await people.arrive()
    code = await host.invite("shashki")
    timer = host.page.get_by_role("timer")
    await expect(timer).to_have_text(re.compile(r"The computer sits down in 1:\d\d"))
    await expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    await expect(host.page.get_by_label("Link to this room")).to_have_value(
        f"{people.url}/r/{code}"
    )

    await host.press("Keep waiting")
    await expect(timer).to_have_text("Waiting for as long as it takes")
    await host.press("Play the computer now")
    assert kinds(await host.until(playing)) == ["computer", "human"]

    friend = await people.arrive(name="Latecomer")
    await friend.type_code(f" {code[:3]} {code[3:]}".lower())
    assert kinds(await friend.until(playing)) == ["human", "human"]
    await expect(host.page.locator(".seats-far")).to_contain_text("Latecomer")


async def test_play_anyone_pairs_two_people_but_not_one_who_cancelled(people):
    quitter, *pair = await asyncio.gather(*(people.arrive() for _ in range(3)))
    await quitter.choose("durak", "Play anyone")
    await expect(quitter.page.get_by_role("timer")).to_have_text(re.compile(r"\d+"))
    sought = pair[0].page.locator("[data-game=durak] [data-sought]")
    await expect(sought).to_be_visible()
    await quitter.confirm("Cancel")
    await expect(sought).to_have_count(0)

    await asyncio.gather(*(person.choose("durak", "Play anyone") for person in pair))
    first, second = [await person.until(playing) for person in pair]
    assert first["code"] == second["code"]
    assert kinds(first) == ["human", "human"]
    await expect(pair[0].page.get_by_role("dialog")).to_have_count(0)
    assert quitter.state is None


async def test_one_who_got_the_computer_is_called_to_a_later_seeker(people, start_server, redis):
    server = await start_server("--redis", redis.url, "--thinkers", 0)
    early, late = [await people.arrive(url=server.url) for _ in range(2)]
    await early.choose("nardy", "Play anyone")
    await expect(early.page.get_by_role("timer")).to_have_text(re.compile(r"\d+"))
    await lose_patience(redis, "nardy")
    assert kinds(await early.until(playing)) == ["computer", "human"]

    await late.choose("nardy", "Play anyone")
    await expect(late.page.get_by_role("dialog")).to_contain_text("We have called them")
    await early.press("Play")
    code = (await late.until(playing))["code"]
    assert kinds(await early.until(lambda state: state["code"] == code and playing(state))) == [
        "human",
        "human",
    ]


async def test_two_tabs_opened_at_once_are_one_guest(people):
    host = await people.arrive()
    code = await host.invite("shashki")
    first = await people.arrive(None, fresh=True)
    second = await people.another_tab(first, None)
    created = []
    first.page.context.on(
        "request", lambda request: request.url.endswith("/guests") and created.append(request)
    )

    await asyncio.gather(*(tab.page.goto(f"/r/{code}") for tab in (first, second)))
    seats = {(await tab.until(playing))["you"] for tab in (first, second)}
    assert len(seats) == len(created) == 1


async def test_an_unknown_code_is_explained_in_either_language(people):
    person = await people.arrive()
    person.expect_error("status of 404")
    await person.type_code("nope")
    await expect(person.page.get_by_role("alert")).to_contain_text("No room has this code")

    await person.page.goto("/r/222222")
    await expect(person.page.get_by_role("heading")).to_have_text("Nobody is at this table")
    await person.press("Русский")
    await expect(person.page.get_by_role("heading")).to_have_text("За этим столом никого нет")
    await person.page.get_by_role("link", name="Выбрать игру").click()
    await expect(person.page.get_by_role("heading", name="Длинные нарды").first).to_be_visible()


async def test_options_are_remembered_and_computers_fill_a_large_table(people):
    host = await people.arrive(name="Host")
    await host.choose("durak", "Options")
    for answer in ("4", "30s"):
        await host.page.get_by_label(answer, exact=True).check()
    await host.page.get_by_role("button", name="House rules").click()
    await host.page.get_by_role("switch", name="Perevodnoy").check()
    await host.press("Close")
    await host.press("Set another clock")
    await host.page.get_by_label("Seconds for each move").fill("45")
    await host.press("Set")
    await expect(host.page.get_by_label("45s")).to_be_checked()
    await host.confirm("Invite")
    await expect(host.page.get_by_text("Durak · Perevodnoy · 45 s a move")).to_be_visible()

    await host.page.go_back()
    await host.open_ways("durak")
    await expect(host.page.get_by_text("4 players · Perevodnoy · 45 s a move")).to_be_visible()
    await host.confirm("Close")
    code = await host.invite("durak")
    friend = await people.arrive(f"/r/{code}")
    await expect(friend.page.get_by_role("definition")).to_contain_text("may pass the attack on")
    assert friend.state["you"] is None
    await friend.press("Sit down")
    seats = friend.page.get_by_role("list", name="At the table")
    await expect(seats).to_contain_text("Host")
    await expect(seats.get_by_text("Free seat")).to_have_count(2)
    await expect(friend.page.get_by_role("button", name="Start with computers")).to_have_count(0)

    await host.press("Start with computers")
    state = await host.until(playing)
    assert (state["variants"], state["clock"]["per_move"]) == (["perevodnoy"], 45)
    named = re.compile(r"(Pixel|Bolt|Spark|Cog) \(Computer\)")
    await expect(host.page.locator(".seats-far .plate", has_text=named)).to_have_count(2)
