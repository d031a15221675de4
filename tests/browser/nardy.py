"""Playing nardy by clicks and keys, and its board alone."""

import re
from weakref import WeakKeyDictionary

from dvorik_engines import GAMES, Playthrough
from tests.browser.people import appears, tab_to

OFF = 0
OPENING = {"checkers": [{"24": 15}, {"24": 15}], "turn": 0, "dice": [6, 5]}

_MEASURE = """() => Object.fromEntries(
    [...document.querySelectorAll(".nardy-point, .nardy-swap")].map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return [button.dataset.point ?? "dice", [x + width / 2, y + height / 2]];
    }))"""
_PREFER = """async (wishes) => {
    const { setPreference } = await import("/static/features/preferences/index.js");
    for (const wish of Object.entries(wishes)) setPreference(...wish);
}"""
_LABEL = "(point) => document.querySelector(`[data-point='${point}']`).ariaLabel"
_READY = ".nardy-point.movable"

# Measured once a page, which also proves that nothing on the board moves during a game.
_middles = WeakKeyDictionary()


async def middle_of(page, name):
    """Where to click for a point, `OFF` or "dice"."""
    if page not in _middles:
        _middles[page] = await page.evaluate(_MEASURE)
    return _middles[page][str(name)]


def _steps(move):
    return [step.split("/") for step in move.split()]


async def _needs_other_die(page, origin, target):
    label = await page.evaluate(_LABEL, origin)
    return not label.endswith("bears off" if target == "off" else f"moves to {target}")


async def tap_out(page, move):
    """Tap each step's checker, after the dice if the wrong one leads."""
    await appears(page, _READY)
    for origin, target in _steps(move):
        if await _needs_other_die(page, origin, target):
            await page.mouse.click(*await middle_of(page, "dice"))
        await page.mouse.click(*await middle_of(page, origin))


async def play_a_move(page, state, rng):
    """Make one whole turn, given the page's latest `state` message."""
    move = rng.choice(state["legal"])
    if move == "pass":
        # The board passes by itself if this tap is slow, and then the tap does nothing.
        await page.mouse.click(*await middle_of(page, OFF))
    else:
        await tap_out(page, move)


async def type_a_move(page, state, rng):
    move = rng.choice(state["legal"])
    if move == "pass":
        await page.keyboard.press("Enter")  # On any point, this hurries the pass.
        return
    await appears(page, _READY)
    for origin, target in _steps(move):
        if await _needs_other_die(page, origin, target):
            await tab_to(page, re.compile("^Swap the dice"))
        await tab_to(page, re.compile(f"^Point {origin}:"))


async def prefer(page, **wishes):
    await page.evaluate(_PREFER, wishes)


# The board alone, so that a test can choose the dice. What it plays is collected in `played`.
MOUNT = """async (guide) => {
    const { findGame } = await import("/static/games/registry.js");
    const { loadTable, Table } = await import("/static/features/table/table.js");
    const game = findGame("nardy");
    const space = document.createElement("div");
    space.style.height = "100vh";
    document.body.replaceChildren(space);
    window.played = [];
    const moves = { play: (move) => played.push(move), guide: async () => guide };
    moves.attempt = (move) => attempted.push(move);
    window.attempted = [];
    window.table = new Table(space, game, await loadTable(game), { ...moves, live: true });
}"""


async def show(page, play, step=1, last=None):
    legal = play.legal if play.turn == 0 else []
    scene = {"view": play.position, "turn": play.turn, "legal": legal, "last": last, "step": step}
    players = [{"name": name, "note": "", "score": None} for name in ("Me", "Them")]
    await page.evaluate("(both) => table.show(...both)", [scene | {"you": 0, "bottom": 0}, players])


async def board_with(people, position, **options):
    page = (await people.arrive(**options)).page
    play = Playthrough.from_position(GAMES["nardy"], position)
    await page.locator(".home-game").first.wait_for()
    await page.evaluate(MOUNT, play.game.guide(play.state))
    await show(page, play)
    return page
