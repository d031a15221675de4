"""Every page on the smallest phones and zoomed in, in Russian, whose words are the longer."""

import msgspec
import pytest
from playwright.async_api import expect

from dvorik_engines import GAMES, Luck, Playthrough, Setup
from dvorik_engines.coaching.lessons import puzzles_of
from dvorik_engines.formats.records import record_of
from tests.browser.endings import lose_the_ending
from tests.browser.reach import SMALL_SCREENS, out_of_reach
from tests.browser.tables import join_programs

RUSSIAN = {"locale": "ru-RU"}
# Each address, and something that is there once the page has been drawn.
PAGES = {
    "/": ".home-game",
    "/learn": "main a",
    "/learn/shashki": ".learn-stone",
    "/puzzles": "main select",
    f"/puzzles/{puzzles_of(GAMES['shashki'])[0].id}": ".board-box button",
    "/rules/shashki": ".reference",
    "/rules/durak": ".reference",
    "/rules/nardy": ".reference",
    "/leaders": "main h1",
    "/people": ".people-person",
    "/games": ".games-list a",
    "/import": "main textarea",
    "/analysis": ".board-box button",
    "/analysis?game=nardy": ".board-box button",
    "/studies": "main h1",
    "/me": "main button",
    "/link": "main h1",
    "/nowhere": ".ui-dead-end",
}


async def visit(page, path, drawn):
    await page.goto(path)
    await page.locator(drawn).first.wait_for()
    return await out_of_reach(page)


async def in_dialog(page, opener):
    await opener.click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    faults = await out_of_reach(page)
    await page.keyboard.press("Escape")
    return faults


@pytest.mark.long
async def test_every_page_is_within_reach(people, clients, server):
    me = await clients.guest(server, name="Вячеслав Щербаков")
    code = await lose_the_ending(me, await clients.guest(server, name="Александра Ильинична"))
    person = await people.arrive(None, extra_http_headers=me.headers, **RUSSIAN)
    person.expect_error("404")
    pages = PAGES | {f"/r/{code}": ".room-status.result", f"/r/{code}/1": ".review-stepper"}
    book = "1. cd4! {Белые занимают центр.} (1. gh4 ba5 (1... fe5)) ba5".encode()
    made = await me.request("POST", "/api/imports/study?name=Дебюты для младших", content=book)
    pages[f"/s/{made.json()['code']}"] = ".analysis-move"
    for game in ("durak", "nardy"):
        play = Playthrough.start(GAMES[game], Setup(), Luck.from_seed(1))
        record = record_of(play.after(play.legal[0]), Setup(), ["Вера", "Глеб"], None)
        answer = await person.page.request.post("/api/reviews", data=msgspec.to_builtins(record))
        pages[f"/review/{(await answer.json())['id']}"] = ".review-stepper"
    faults = []
    for path, drawn in pages.items():
        faults += await visit(person.page, path, drawn)
    assert not faults, "\n".join(faults)


async def test_lessons_are_within_reach(people):
    person = await people.arrive(None, **RUSSIAN)
    faults = []
    for lesson in ("shashki/moving", "durak/beating", "nardy/track", "shashki/quiz"):
        faults += await visit(person.page, f"/learn/{lesson}", ".learn-intro")
        await person.page.locator(".learn-sheet .primary").click()
        await person.page.locator(".board-box, .learn-asking").first.wait_for()
        faults += await out_of_reach(person.page)
    assert not faults, "\n".join(faults)


async def test_the_dialogs_and_the_waiting_room_are_within_reach(people):
    person = await people.arrive("/analysis", **RUSSIAN)
    page = person.page
    faults = await in_dialog(page, page.get_by_role("button", name="Комментарий"))
    await person.press("Ещё")
    faults += await in_dialog(page, page.get_by_role("button", name="Расставить"))
    await page.goto("/")
    for name in ("Ваше имя", "Играть:"):
        faults += await in_dialog(page, page.get_by_role("button", name=name).first)
    await person.choose("shashki", "С компьютером")
    faults += await in_dialog(page, page.get_by_role("radio", name="Мастер"))
    await person.choose("durak", "Играть с другом")
    await page.locator(".waiting-qr svg").wait_for()
    await page.set_viewport_size({"width": 360, "height": 640})
    await expect(page.locator(".waiting-choices")).to_be_in_viewport(ratio=1)
    faults += await out_of_reach(page)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("game", "seats"), [("shashki", 2), ("durak", 6), ("nardy", 2)])
async def test_a_table_and_its_menu_are_within_reach(people, clients, server, game, seats):
    person, *_ = await join_programs(people, clients, server, game, seats=seats, look=RUSSIAN)
    faults = await out_of_reach(person.page)
    faults += await in_dialog(person.page, person.page.get_by_role("button", name="Меню"))
    assert not faults, "\n".join(faults)


async def test_the_check_finds_what_is_cut_off_too_wide_or_too_small(people):
    page = (await people.arrive(None)).page
    box = '<div style="height: 50px; overflow: {}"><p style="height: 90px"></p><button>{}</button>'
    await page.set_content(
        f"{box.format('auto', 'Scrolled')}</div>{box.format('hidden', 'Cut')}</div>"
        '<p style="width: 330px">Wide</p><p class="fine" style="font-size: 13.5px">Fine print</p>'
        '<svg class="shrunk" viewBox="0 0 200 40" width="100"><text y="30" font-size="20">1</text>'
    )
    faults = "\n".join(await out_of_reach(page))
    assert faults.count('"Cut" is hidden') == len(SMALL_SCREENS)
    assert faults.count("px wide") == sum(width < 338 for width, *_ in SMALL_SCREENS)
    assert '"Cut" is cut off' in faults
    assert '"fine" is 13.5 px' in faults
    assert '"shrunk" is 10.0 px' in faults
    assert "Scrolled" not in faults
