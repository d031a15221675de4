"""Playing shashki by hand."""

import asyncio
import re


def square(page, name):
    return page.locator(f'.shashki [data-square="{name}"]')


async def centre(page, name):
    box = await square(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def tap(page, *names):
    for place in await asyncio.gather(*(centre(page, name) for name in names)):
        await page.mouse.click(*place)


async def play_a_move(page, state, rng):
    """Click through one of the legal moves, hop by hop."""
    await tap(page, *re.split("[-:]", rng.choice(state["legal"])))
