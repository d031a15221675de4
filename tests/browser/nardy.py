"""Playing nardy by clicks."""

import re
from weakref import WeakKeyDictionary

from tests.browser.people import appears, tab_to

OFF = 0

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
