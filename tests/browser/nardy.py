"""Playing nardy by clicks and keys, and its board alone."""

import re
from weakref import WeakKeyDictionary

from dvorik_engines import GAMES, Playthrough
from tests.browser.people import appears, tab_to

OFF = 0
OPENING = {"checkers": [{"24": 15}, {"24": 15}], "turn": 0, "dice": [6, 5]}

_MEASURE = """() => Object.fromEntries(
    [...document.querySelectorAll(".nardy-point, .nardy-buttons .primary")].map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return [button.dataset.point ?? "confirm", [x + width / 2, y + height / 2]];
    }))"""
_READY = ".nardy-point.movable"

# Measured once a page, which also proves that nothing on the board moves during a game.
_middles = WeakKeyDictionary()


async def middle_of(page, name):
    """Where to click for a point, `OFF` or "confirm"."""
    if page not in _middles:
        _middles[page] = await page.evaluate(_MEASURE)
    return _middles[page][str(name)]


def _journeys(move):
    """One checker's consecutive steps take one gesture, unless the last of them bears it off."""
    journeys = []
    for step in move.split():
        origin, target = (OFF if name == "off" else int(name) for name in step.split("/"))
        if journeys and journeys[-1][1] == origin and target != OFF:
            origin = journeys.pop()[0]
        journeys.append((origin, target))
    return journeys


def _choose(state, rng):
    """Any of the moves that take the fewest gestures, since gestures are what a game costs."""
    gestures = {move: len(_journeys(move)) for move in state["legal"] if move != "pass"}
    fewest = min(gestures.values(), default=0)
    return rng.choice([move for move in gestures if gestures[move] == fewest] or ["pass"])


async def play_a_move(page, state, rng):
    """Make one whole turn, given the page's latest `state` message."""
    move = _choose(state, rng)
    if move == "pass":
        # The board passes by itself if this tap is slow, and then the tap does nothing.
        await page.mouse.click(*await middle_of(page, OFF))
        return
    await appears(page, _READY)
    for journey in _journeys(move):
        for point in journey:
            await page.mouse.click(*await middle_of(page, point))
    await page.mouse.click(*await middle_of(page, "confirm"))


async def type_a_move(page, state, rng):
    move = _choose(state, rng)
    if move == "pass":
        await page.keyboard.press("Enter")  # On any point, this hurries the pass.
        return
    for origin, target in _journeys(move):
        await tab_to(page, re.compile(f"^Point {origin}:.*can move$"))
        landing = "Borne off" if target == OFF else f"Point {target}"
        await tab_to(page, re.compile(f"^{landing}:.*move here$"))
    await page.keyboard.press("Enter")  # The focus has gone to Confirm.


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
    window.table = new Table(space, game, await loadTable(game), moves);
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
