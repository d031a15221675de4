"""Playing shashki by hand."""

import re

from tests.browser.people import MOST_TABS, appears

FILES = "abcdefgh"
_CENTRES = """(names) => names.map((name) => {
    const square = document.querySelector(`.shashki [data-square="${name}"]`);
    const { x, y, width, height } = square.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""


def square(page, name):
    return page.locator(f'.shashki [data-square="{name}"]')


async def centre(page, name):
    box = await square(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def tap(page, *names):
    await appears(page, ".shashki [data-square]")
    for place in await page.evaluate(_CENTRES, list(names)):
        await page.mouse.click(*place)


async def play_a_move(page, state, rng):
    """Click through one of the legal moves, hop by hop."""
    await tap(page, *re.split("[-:]", rng.choice(state["legal"])))


async def type_a_move(page, state, rng):
    """Walk the arrow keys from the square whose name is heard to each square of a move."""
    here = await _focused_square(page)
    for name in re.split("[-:]", rng.choice(state["legal"])):
        for key in _arrows(here, name, state["you"]):
            await page.keyboard.press(key)
        here = await _focused_square(page)
        assert here == name
        await page.keyboard.press("Enter")


async def _focused_square(page):
    for _ in range(MOST_TABS):
        name = await page.evaluate("document.activeElement.ariaLabel")
        if re.match("[a-h][1-8], ", name or ""):
            return name[:2]
        await page.keyboard.press("Tab")
    raise AssertionError("Tab never reaches the board")


def _arrows(start, end, seat):
    """Up and down stay within a pair of files, and left and right go from pair to pair."""
    way = -1 if seat else 1
    up = way * (int(end[1]) - int(start[1]))
    right = way * (FILES.index(end[0]) // 2 - FILES.index(start[0]) // 2)
    return ["ArrowUp"] * up + ["ArrowDown"] * -up + ["ArrowRight"] * right + ["ArrowLeft"] * -right
