"""At the table: ending a game, starting another, late friends and a connection that fails."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.browser.people import playing, sit_down_together
from tests.browser.tables import from_menu, join_programs, listed_moves, move


async def white_and_black(people, **options):
    pair = await sit_down_together(people, "shashki", **options)
    return sorted(pair, key=lambda person: person.state["you"])


async def test_a_reload_keeps_the_seat_and_a_rematch_keeps_the_score(people):
    white, black = await white_and_black(people)
    await move(white)
    opening = (await black.until(lambda state: state["ply"] == 1))["last"]["move"]
    await expect(listed_moves(white)).to_have_text([opening])
    await expect(black.page.get_by_role("log")).to_contain_text(opening[:2])

    await black.page.reload()
    await expect(black.status).to_contain_text("Your move")
    await expect(listed_moves(black)).to_have_text([opening])
    assert await black.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    await from_menu(black, "Resign")
    await black.confirm("Cancel")
    await move(black)
    await white.until(lambda state: state["ply"] == 2)
    await from_menu(black, "Resign")
    await black.confirm("Resign")
    await expect(black.status).to_contain_text("You resigned")
    await expect(white.status).to_contain_text("You won")

    await black.press("Rematch")
    await expect(white.page.locator(".seats-far")).to_contain_text("Wants a rematch")
    await white.press("Accept rematch")
    await expect(black.status).to_contain_text("Your move")
    await expect(listed_moves(black)).to_have_count(0)
    await expect(white.page.locator('.seats-near [data-seat="1"]')).to_contain_text("Score 1")


async def test_a_wish_to_play_again_is_put_as_a_question(people, clients, server):
    person, anna = await join_programs(people, clients, server)
    question = person.page.locator(".room-question")
    await anna.send("resign")
    await anna.send("rematch")
    await expect(question).to_contain_text("Anna wants to play again")
    await person.press("Not now")
    await expect(question).to_be_empty()
    await anna.until(lambda state: state["seats"][0].get("declined_rematch"))
    await anna.send("rematch")
    await person.press("Accept rematch")

    await anna.until(number=2)
    await anna.send("resign")
    await anna.send("rematch")
    await person.press("Accept")
    await anna.until(number=3)
    await expect(question).to_be_empty()


async def test_a_small_phone_shows_the_whole_result(people, clients, server):
    look = {"viewport": {"width": 360, "height": 640}, "locale": "ru-RU"}
    person, anna = await join_programs(people, clients, server, look=look)
    await move(person)
    await anna.until(ply=1)
    await anna.move()
    await anna.send("resign")
    headline = person.status.get_by_role("heading")
    await expect(headline).to_have_text("Вы победили")
    assert await headline.evaluate("(text) => text.scrollWidth <= text.clientWidth")


async def test_a_friend_who_comes_after_the_first_move_watches_until_let_in(people):
    host = await people.arrive()
    await host.choose("shashki", "Play the computer")
    await host.page.get_by_label("Easy").check()
    await host.page.get_by_label("Black").check()
    await host.confirm("Start")
    state = await host.until(playing)
    assert (state["level"], state["you"]) == ("easy", 1)
    await move(host)
    await host.until(lambda state: state["ply"] >= 2)

    friend = await people.arrive(name="Latecomer")
    await friend.page.goto(f"/r/{state['code']}")
    await expect(friend.status).to_contain_text("The host knows you are here")
    await expect(host.page.locator(".room-question")).to_contain_text("Latecomer is here")
    await host.press("Not now")
    await expect(friend.status).to_contain_text("The host says: not now")
    await host.page.goto("/")
    await expect(friend.status).to_contain_text("The host is away")
    await host.page.go_back()
    await from_menu(host, "Play with Latecomer")
    state = await friend.until(playing)
    assert [seat["kind"] for seat in state["seats"]] == ["human", "human"]
    await expect(host.page.locator(".seats-far")).to_contain_text("Latecomer")
    await expect(listed_moves(host)).to_have_count(0)


async def test_a_move_made_while_the_server_is_down_is_played_when_it_returns(people, start_server):
    node = await start_server("--thinkers", 0)
    white, black = await white_and_black(people, url=node.url)
    for person in (white, black):
        person.expect_error("WebSocket connection to")
    notice = white.page.get_by_text("Reconnecting…")

    await node.kill()
    await expect(notice).to_be_visible()
    await move(white)
    await node.start()

    await expect(black.status).to_contain_text("Your move")
    await expect(listed_moves(white)).to_have_count(1)
    await expect(notice).to_have_count(0)


@pytest.mark.parametrize("trouble", ["offline", "move"])
async def test_a_silence_is_shown_before_the_socket_is_given_up(people, clients, server, trouble):
    person, _ = await join_programs(people, clients, server)
    page, sockets, flowing = person.page, [], asyncio.Event()
    notice = page.get_by_text("Reconnecting…")

    def stall(page_side):
        sockets.append(server_side := page_side.connect_to_server())

        async def forward(frame):
            await flowing.wait()
            server_side.send(frame)

        page_side.on_message(forward)

    await page.route_web_socket("**/ws/*", stall)
    await page.reload()
    await expect(person.status).to_contain_text("Your move")
    if trouble == "offline":
        await page.evaluate("dispatchEvent(new Event('offline'))")
    else:
        await move(person)
    await expect(notice).to_be_visible()
    flowing.set()
    await expect(notice).to_have_count(0)
    assert len(sockets) == 1


async def test_a_refused_move_is_taken_back_and_one_that_met_an_outage_is_resent(people):
    white, black = await white_and_black(people)
    attempts = []

    def meddle(page_side):
        server_side = page_side.connect_to_server()

        def forward(frame):
            message = json.loads(frame)
            if message["type"] == "move":
                attempts.append(message)
                if len(attempts) == 1:
                    frame = json.dumps(message | {"move": "a1-b2"})
                elif len(attempts) == 2:
                    outage = {"type": "error", "code": "unavailable", "message": "One moment"}
                    return page_side.send(json.dumps(outage))
            return server_side.send(frame)

        page_side.on_message(forward)

    await white.page.route_web_socket("**/ws/*", meddle)
    await white.page.reload()
    await move(white)
    await expect(white.page.locator(".ui-toast")).to_contain_text("b2")
    await move(white)

    state = await black.until(lambda state: state["ply"] == 1)
    assert [attempt["move"] for attempt in attempts] == [state["last"]["move"]] * 3
