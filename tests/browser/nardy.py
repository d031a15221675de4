"""Playing nardy by clicks."""

from weakref import WeakKeyDictionary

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


async def play_a_move(page, state, rng):
    """Make one whole turn, given the page's latest `state` message."""
    move = rng.choice(state["legal"])
    if move == "pass":
        # The board passes by itself if this tap is slow, and then the tap does nothing.
        await page.mouse.click(*await middle_of(page, OFF))
        return
    await page.locator(_READY).first.wait_for(state="attached")
    for journey in _journeys(move):
        for point in journey:
            await page.mouse.click(*await middle_of(page, point))
    await page.mouse.click(*await middle_of(page, "confirm"))
