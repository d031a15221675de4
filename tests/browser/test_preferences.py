"""What the table does of its own accord: sounds, confirmation, forced moves, premoves, arrows."""

import pytest
from playwright.async_api import expect

from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.nardy.game import Nardy
from dvorik_engines.shashki.game import Shashki
from tests.browser.shashki import centre, square, tap
from tests.engines.durak.positions import game as durak

BLANK = """<!doctype html><link rel="icon" href="data:,">
<link rel="stylesheet" href="/static/ui/styles/tokens.css">
<link rel="stylesheet" href="/static/ui/styles/base.css">
<link rel="stylesheet" href="/static/ui/ui.css">
<link rel="stylesheet" href="/static/features/preferences/boards.css">"""

MOUNT = """async ([name, wishes, { live, attempts, guide }]) => {
  const { findGame } = await import("/static/games/registry.js");
  const { loadTable, Table } = await import("/static/features/table/table.js");
  Object.assign(window, await import("/static/features/preferences/index.js"));
  for (const wish of Object.entries(wishes)) setPreference(...wish);
  const space = document.createElement("div");
  space.style.height = "100vh";
  document.body.replaceChildren(space);
  window.sent = [];
  window.table = new Table(space, findGame(name), await loadTable(findGame(name)), {
    live,
    play: (move) => sent.push(move),
    guide: async () => guide,
    attempt: attempts ? (move) => sent.push(`tried ${move}`) : undefined,
  });
}"""

# Counts what reaches the speaker, which a test cannot hear.
LISTEN = """{
  window.voices = 0;
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (...when) {
    voices++;
    start.apply(this, when);
  };
}"""
PLAYER = {"name": "Guest", "note": "", "computer": False, "away": False, "score": None}


class LoneTable:
    """A table with no room around it, seen from seat 0, whose clock moves only when told to."""

    def __init__(self, page):
        self.page = page
        self.step = 0

    async def lay(self, play, *, live=True, attempts=False, guide=None, **wishes):
        options = {"live": live, "attempts": attempts, "guide": guide}
        await self.page.evaluate(MOUNT, [play.game.name, {"sound": False} | wishes, options])
        await self.show(play)

    async def show(self, play, *, steps=1, **changes):
        self.step += steps
        mover = list(play.history())[-2].turn if play.moves else None
        scene = {
            "view": play.view(0),
            "you": 0,
            "bottom": 0,
            "turn": play.turn,
            "legal": play.legal if play.turn == 0 else [],
            "last": {"seat": mover, "move": play.moves[-1]} if play.moves else None,
            "step": self.step,
        }
        await self.page.evaluate("(both) => table.show(...both)", [scene | changes, [PLAYER] * 2])

    async def sent(self, after_ms=0):
        """What has come from the table since the last time of asking."""
        await self.page.clock.run_for(after_ms)
        return await self.page.evaluate("sent.splice(0)")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)


async def open_blank(page):
    await page.route("/blank", lambda route: route.fulfill(content_type="text/html", body=BLANK))
    await page.goto("/blank")


@pytest.fixture
async def person(people):
    return await people.arrive(None)


@pytest.fixture
async def table(person):
    await person.page.clock.install(time=0)
    await person.page.clock.pause_at(3600)
    await person.page.add_init_script(LISTEN)
    await open_blank(person.page)
    return LoneTable(person.page)


def shashki(fen):
    return Playthrough.from_position(Shashki(), fen)


async def test_sounds_are_muted_from_another_tab(people, person, table):
    play = shashki("W:Wa1,c3:Bf6,h8")
    await table.lay(play, live=False, sound=True)
    await table.show(play.after("c3-d4"))
    await table.page.wait_for_function("voices > 0")

    other = await people.another_tab(person, None)
    await open_blank(other.page)
    await other.page.evaluate(
        "import('/static/features/preferences/open.js').then((m) => m.openPreferences())"
    )
    await other.page.get_by_role("switch", name="Sounds", exact=True).uncheck()
    await table.page.wait_for_function("!preferences.sound")
    before = await table.page.evaluate("voices")
    await table.show(play.after("c3-d4", "f6-e5"))
    assert await table.page.evaluate("voices") == before


async def test_a_move_waits_to_be_confirmed(table):
    page, play = table.page, shashki("W:Wa1,c3:Bf6,h8")
    await table.lay(play, confirmMoves=True)
    place = await centre(page, "a1")
    await tap(page, "c3", "d4")
    await expect(page.get_by_role("group", name="Your move: c3 to d4")).to_be_visible()
    assert await centre(page, "a1") == place
    await table.button("Cancel").click()
    await expect(square(page, "c3")).to_have_accessible_name("c3, white man, can move")
    await tap(page, "c3", "d4")
    await page.keyboard.press("Escape")
    assert await table.sent() == []

    await tap(page, "c3", "b4")
    await table.show(play, steps=0)
    await page.keyboard.press("Enter")
    assert await table.sent() == ["c3-b4"]
    await expect(square(page, "b4")).to_be_focused()

    await table.show(play)
    await tap(page, "c3", "b4")
    await table.show(play, steps=0, turn=None, legal=[])  # The opponent resigns.
    await expect(table.button("Confirm")).to_have_count(0)

    await table.lay(play, live=False)
    await tap(page, "c3", "b4")
    assert await table.sent() == ["c3-b4"], "only a live game asks"


async def test_a_forced_move_is_made_for_me_but_not_again_after_a_takeback(table):
    play = shashki("W:Wa1,c3:Bd4,h8")
    await table.lay(play)
    assert await table.sent(after_ms=5000) == []
    await table.page.evaluate("setPreference('autoForced', true)")
    await table.show(play, steps=0)
    assert await table.sent(after_ms=5000) == ["c3:e5"]

    await table.show(play.after("c3:e5"))
    await table.show(play)
    assert await table.sent(after_ms=5000) == []
    await table.show(shashki("W:Wc3:Bh8"))
    assert await table.sent(after_ms=5000) == [], "there are two moves"


async def test_a_forced_take_comes_after_a_varied_human_pause(table):
    await table.lay(durak("6H 7H|8D 9D"), autoForced=True)
    for attack, luck, pause in (("AD", 0, 800), ("AC", 0.999, 2498)):
        await table.page.evaluate("(luck) => { Math.random = () => luck }", luck)
        await table.show(durak("6H 7H|8D 9D", table=attack, attacker=1))
        assert await table.sent(after_ms=pause - 10) == []
        assert await table.sent(after_ms=20) == ["take"]


async def test_nardy_neither_confirms_nor_passes_twice(table):
    checkers = [{"24": 14, "1": 1}, {"24": 13, "6": 1, "9": 1}]
    stuck = Playthrough.from_position(Nardy(), {"checkers": checkers, "turn": 0, "dice": [6, 3]})
    await table.lay(stuck, autoForced=True, confirmMoves=True)
    assert await table.sent(after_ms=5000) == ["pass"]

    start = {"checkers": [{"24": 15}, {"24": 15}], "turn": 0, "dice": [6, 5]}
    forced = Playthrough.from_position(Nardy(), start)
    await table.show(forced)
    assert await table.sent(after_ms=5000) == forced.legal


async def test_a_premove_is_played_only_if_one_listed_move_matches(table):
    page, play = table.page, shashki("B:Wa1,c3:Be5,h8")
    await table.lay(play)
    for name in ("c3", "b4"):
        await square(page, name).press("Enter")
    await expect(square(page, "b4")).to_have_accessible_name("b4, empty, premove to here")
    await table.show(play, steps=0)
    assert await table.sent() == []
    await table.show(play.after("e5-f4"))
    assert await table.sent() == ["c3-b4"]

    await table.show(play)
    await tap(page, "c3", "b4")
    await table.show(play.after("e5-d4"))
    assert await table.sent() == [], "a capture is due instead"
    await expect(square(page, "b4")).to_have_accessible_name("b4, empty")

    await table.show(play)
    await page.mouse.move(*await centre(page, "c3"))
    await page.mouse.down()
    await page.mouse.move(*await centre(page, "e5"), steps=2)
    await page.mouse.up()
    await table.show(play.after("e5-d4"))
    assert await table.sent() == ["c3:e5"]

    two_ways = shashki("B:Wa1,Kd8:Ba5,c5,c7,g3")
    await table.show(two_ways)
    await tap(page, "d8", "h4")
    await table.show(two_ways.after("a5-b4"))
    assert await table.sent() == []


async def test_a_premove_can_be_called_off(table):
    page, earlier = table.page, shashki("B:Wa1,c3:Bf6,h8").after("f6-g5")
    play = earlier.after("a1-b2")
    await table.lay(play)
    for call_off in (
        lambda: tap(page, "g1"),
        lambda: page.mouse.click(5, 5),
        lambda: page.keyboard.press("Escape"),
        lambda: table.show(earlier),  # A takeback, after which c3-b4 is legal.
        lambda: page.evaluate("setPreference('premoves', false)"),
    ):
        await table.show(play)
        await tap(page, "c3", "b4")
        await expect(square(page, "b4")).to_have_accessible_name("b4, empty, premove to here")
        await call_off()
        await table.show(play.after("g5-h4"))
        assert await table.sent() == []


async def test_a_lesson_hears_of_wrong_moves_and_points_at_the_right_one(table):
    page, play = table.page, shashki("W:Wa1,c3:Bd4,f6,a7")
    await table.lay(play, live=False, attempts=True)
    await tap(page, "a1", "b2", "c3", "a1", "c3", "b4", "c3", "e5", "d6")
    assert await table.sent() == ["tried a1-b2", "tried c3-b4", "tried c3:e5:d6"]

    advice = {"moves": [{"move": "c3:e5:g7", "tone": "good"}], "marks": ["d4"]}
    drawing = page.get_by_role("img", name="Good move: c3, e5, g7. Look at d4")
    for clear in (lambda: page.evaluate("table.annotate()"), lambda: table.show(play)):
        await page.evaluate("(advice) => table.annotate(advice)", advice)
        await table.show(play, steps=0)
        bead = await drawing.locator("circle").last.bounding_box()
        middle = (bead["x"] + bead["width"] / 2, bead["y"] + bead["height"] / 2)
        assert middle == pytest.approx(await centre(page, "e5"), abs=1)
        await clear()
        await expect(page.locator(".shashki-annotations > *")).to_have_count(0)


async def test_a_premove_is_played_in_a_real_room(people, clients, server):
    host = await clients.guest(server)
    code = await host.create_room("shashki")
    white = await host.sit(code)
    black = await people.arrive(f"/r/{code}")
    await black.sees((await white.until(status="playing"))["step"])
    await tap(black.page, "f6", "g5")
    await white.move("c3-b4")
    assert (await white.until(ply=2))["last"]["move"] == "f6-g5"
