"""My games and a review say who played, and how it ended."""

import msgspec
import pytest
from playwright.async_api import expect

from dvorik_engines import GAMES, Luck, Playthrough, Setup
from dvorik_engines.formats.records import Forfeit, Result, record_of
from tests.browser.endings import lose_the_ending
from tests.browser.tables import plate
from tests.support.history import friends, play, resign
from tests.support.processes import eventually


async def filed(guest, count):
    async def all_there():
        return len((await guest.get("/api/me/games"))["games"]) == count

    await eventually(all_there)


async def test_a_name_makes_nobody_a_computer_or_a_deleted_player(people, clients, server):
    me = await clients.guest(server)
    namesake, dash, gone = [await clients.guest(server, name=n) for n in ("Computer", "—", "Vera")]
    codes = []
    for opponent in (gone, dash, namesake):
        codes.append(await lose_the_ending(me, opponent))
        await filed(me, len(codes))
    await filed(gone, 1)
    (await gone.request("DELETE", "/api/me")).raise_for_status()

    person = await people.arrive("/games", extra_http_headers=me.headers, locale="ru")
    page = person.page
    await expect(page.locator(".games-list h2")).to_have_text(["Computer", "—", "Удалённый игрок"])
    for code, name in ((codes[0], "Удалённый игрок"), (codes[2], "Computer")):
        await page.goto(f"/r/{code}/1")
        await expect(plate(person, 1)).to_contain_text(name)
        await expect(page.locator(".plate.computer")).to_have_count(0)


async def test_a_rated_game_and_a_drawn_one_are_marked(people, clients, server):
    me = await clients.guest(server)
    socket = await me.sit(await me.create_room(rated=True, fill_after=0))
    await socket.until(lambda state: state["legal"])
    await socket.move()
    await socket.until(lambda state: state["legal"])
    await socket.send("resign")
    state = await socket.until(lambda state: "rating_change" in state["seats"][state["you"]])
    change = state["seats"][state["you"]]["rating_change"]
    await filed(me, 1)

    async def add_a_drawn_game(route):
        answer = await me.get("/api/me/games")
        drawn = {"game": "durak", "number": 2, "players": ["A", "B", "C"], "you": 1}
        drawn |= {"rated": False, "rating_change": None}
        drawn |= {"result": {"scores": [1, 0.5, 0.5], "reason": "draw"}}
        await route.fulfill(json=answer | {"games": [*answer["games"], answer["games"][0] | drawn]})

    page = (await people.arrive(None, extra_http_headers=me.headers)).page
    await page.route("**/api/me/games*", add_a_drawn_game)
    await page.goto("/games")
    await expect(page.locator(".games-list strong")).to_have_text(["Lost", "Draw"])
    await expect(page.locator(".games-list p")).to_have_text(
        [f"Shashki · Medium · Rating −{-change}", "Durak · Medium"]
    )
    await page.locator(".games-list a").first.click()
    await expect(page.locator(".plate.computer")).to_contain_text("Computer")


@pytest.mark.parametrize(
    ("result", "heading"),
    [
        (
            Result((0, 1, 0), "timeout", (Forfeit(0, "resignation"), Forfeit(2, "timeout"))),
            "Boris won · Anna resigned. Vera ran out of time.",
        ),
        (
            Result((0, 0.5, 0.5), "too_long", (Forfeit(0, "abandonment"),)),
            "Boris and Vera drew · Anna left the table. The game reached the limit of moves.",
        ),
    ],
)
async def test_the_heading_names_whoever_forfeited(people, result, heading):
    setup = Setup(seats=3)
    play = Playthrough.start(GAMES["durak"], setup, Luck.from_seed(1))
    record = msgspec.to_builtins(record_of(play, setup, ["Anna", "Boris", "Vera"], result))
    page = (await people.arrive(None)).page
    answer = await page.request.post("/api/reviews", data=record)
    await page.goto(f"/review/{(await answer.json())['id']}")
    await expect(page.locator(".review-heading p")).to_have_text(heading)


async def test_a_signed_out_device_is_not_told_that_it_has_no_games(people, clients, server):
    me = await clients.guest(server)
    person = await people.arrive("/games", extra_http_headers=me.headers)
    await expect(person.page.get_by_role("main")).to_contain_text("No finished games yet")
    (await me.request("DELETE", "/api/me")).raise_for_status()
    await person.press("Sections")
    await person.page.get_by_role("link", name="My games").click()
    await expect(person.page.get_by_role("main")).to_contain_text("This device was signed out")


async def test_my_games_are_filtered_and_what_is_shown_is_downloaded(people, clients, server):
    me = await clients.guest(server)
    boris, vera = [await clients.guest(server, name=name) for name in ("Boris", "<b>Vera")]
    await lose_the_ending(me, boris)
    await filed(me, 1)
    mine, hers = await friends(me, vera, "nardy")
    await play([mine, hers], 1)
    await resign(hers, mine)
    await filed(me, 2)

    person = await people.arrive("/games", extra_http_headers=me.headers)
    page, opponents = person.page, person.page.locator(".games-list h2")
    await expect(opponents).to_have_text(["<b>Vera", "Boris"])
    await expect(page.locator(".games-downloads a")).to_have_text(["Download as JSON"])
    await page.get_by_label("Opponent").select_option(label="Boris")
    await expect(opponents).to_have_text(["Boris"])
    await page.reload()
    await expect(opponents).to_have_text(["Boris"])
    async with page.expect_download() as download:
        await page.get_by_text("Download as PDN").click()
    assert (await (await download.value).path()).read_text().count("[Event ") == 1

    await page.get_by_label("Result").select_option("won")
    await expect(page.get_by_text("You have no such games")).to_be_visible()
    person.expect_error("ERR_INTERNET_DISCONNECTED")
    await page.context.set_offline(True)
    await page.get_by_label("Result").select_option("lost")
    await expect(page.locator(".ui-toast")).to_be_visible()
    await expect(page.get_by_label("Result")).to_have_value("won")
