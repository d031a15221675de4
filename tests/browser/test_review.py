"""My finished games, and going over one with the coach."""

import json
import re
from urllib.parse import quote

import msgspec
from playwright.async_api import expect

from dvorik.services.games import PAGE_SIZE
from dvorik_engines import GAMES, Luck, Playthrough, Setup
from dvorik_engines.formats.records import record_of
from tests.browser.access import assert_accessible
from tests.browser.endings import lose_the_ending
from tests.browser.shashki import tap
from tests.browser.tables import plate

MARKUP = "<b>Anna</b>"


async def open_import(people, game, names, plies):
    """A stranger opens the review of a game's first moves. Returns them, and the game."""
    setup = Setup(seats=len(names))
    play = Playthrough.start(GAMES[game], setup, Luck.from_seed(1))
    for _ in range(plies):
        play = play.after(play.legal[0])
    person = await people.arrive(None)
    record = msgspec.to_builtins(record_of(play, setup, names, None))
    answer = await person.page.request.post("/api/reviews", data=record)
    await person.page.goto(f"/review/{(await answer.json())['id']}")
    return person, play


async def test_my_games_are_paged_and_one_is_stepped_through_and_retried(people, clients, server):
    me, anna = await clients.guest(server, name="Boris"), await clients.guest(server, name=MARKUP)
    oldest = await lose_the_ending(me, anna)
    for _ in range(PAGE_SIZE):
        await lose_the_ending(anna, me)
    person = await people.arrive(extra_http_headers=me.headers)
    page = person.page
    await person.press("Sections")
    await page.get_by_role("link", name="My games").click()
    rows = page.locator(".games-list a")
    await expect(rows.filter(has_text="Won")).to_have_count(PAGE_SIZE)
    await person.press("Show older games")
    await expect(rows.last).to_have_attribute("href", f"/r/{oldest}/1")
    await expect(rows.last).to_contain_text(f"{MARKUP}Lost")
    await rows.last.click()

    coach, mine = page.get_by_role("region", name="Coach"), page.get_by_role("region", name="Boris")
    await expect(mine).to_contain_text("1 blunder")
    await expect(coach).to_contain_text(re.compile("c3-b4.*Blunder.*Better: c3-d4"))
    await expect(page.locator('.shashki [data-tone="good"]')).to_have_count(1)
    await expect(page.get_by_role("list", name="Moves")).to_contain_text("Blunder")
    for part in (page.locator(".board-box"), page.get_by_role("button", name="Next move")):
        await expect(part).to_be_in_viewport(ratio=1)
    await assert_accessible(page)

    await person.press("Next move")
    await expect(coach).to_contain_text(f"{MARKUP}: a5:c3")
    await expect(coach).to_contain_text(f"The coach to {MARKUP}:")
    analysis = page.get_by_role("link", name="Open in analysis board")
    await expect(analysis).to_have_attribute(
        "href", f"/analysis?game=shashki&position={quote('B:Wb4:Ba5')}"
    )
    await page.keyboard.press("End")
    await expect(coach).to_contain_text(f"{MARKUP} won")
    await page.get_by_role("img", name="Winning chances: Boris").click(position={"x": 50, "y": 50})
    await expect(coach).to_contain_text("Boris: c3-b4")
    await person.press("Flip the board")
    await expect(page.locator(".seats-near")).to_contain_text(MARKUP)

    await person.press("Retry", mine)
    await expect(coach).to_contain_text("Find a better move")
    await tap(page, "c3", "d4")
    await expect(coach).to_contain_text(re.compile("Your try: c3-d4.*Best move"))
    await person.press("Back to review")
    await expect(coach).to_contain_text("Boris: c3-b4")

    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download").click()
    assert "1. c3-b4 a5xc3" in (await (await download.value).path()).read_text()


async def test_a_review_knows_my_seat_from_a_namesake(people, clients, server):
    namesake, me = [await clients.guest(server, name="Sasha") for _ in range(2)]
    code = await lose_the_ending(namesake, me)
    person = await people.arrive(f"/r/{code}/1", extra_http_headers=me.headers)
    coach = person.page.get_by_role("region", name="Coach")
    await expect(coach).to_contain_text(re.compile("c3-b4.*The coach to Sasha"))
    await person.press("Next move")
    await expect(coach).to_contain_text(re.compile("a5:c3.*Only move"))
    await expect(coach).not_to_contain_text("The coach to")


async def test_durak_shows_every_hand(people):
    person, play = await open_import(people, "durak", ["Anna", "", "Vera"], plies=1)
    page = person.page
    await expect(plate(person, 1)).to_contain_text("Player 2")
    await person.press("To the end")
    await person.press("See from the next seat")
    for seat, name in ((0, "Anna"), (2, "Vera")):
        cards = page.get_by_role("group", name=f"Cards held by {name}").get_by_role("img")
        await expect(cards).to_have_count(len(play.view(seat)["hand"]))
    await expect(page.get_by_role("img", name="Winning chances: Player 2")).to_be_visible()
    await assert_accessible(page)


async def test_nardy_tells_luck_from_skill(people):
    person, play = await open_import(people, "nardy", ["Anna", "Vera"], plies=2)
    for name in ("Anna", "Vera"):
        figures = person.page.get_by_role("region", name=name)
        await expect(figures).to_contain_text(re.compile(r"Luck\. \w.*Skill\. \w"))
    # The points are numbered as the coach's words are: for whoever is moving.
    head, places = person.page.locator(".nardy-number", has_text="24"), []
    for _ in play.moves:
        places.append(await head.bounding_box())
        await person.press("Next move")
    assert places[0] != places[1]
    async with person.page.expect_download() as download:
        await person.page.get_by_role("link", name="Download").click()
    saved = json.loads((await (await download.value).path()).read_text())
    assert [made["move"] for made in saved["moves"]] == list(play.moves)


async def test_an_unfinished_game_and_an_empty_list_explain_themselves(people, clients, server):
    white, _ = await clients.pair(server)
    person = await people.arrive(None)
    person.expect_error("404")
    await person.page.goto(f"/r/{white.state['code']}/1")
    await expect(person.page.get_by_role("main")).to_contain_text("once its game is over")
    await person.page.get_by_role("main").get_by_role("link", name="My games").click()
    await expect(person.page.get_by_role("heading", name="No finished games yet")).to_be_visible()
    await assert_accessible(person.page)
