"""How many taps a turn of nardy takes, in whole games in a browser against a program.

Both sides play what the simple computer player would, whatever that costs in taps. The person taps
the dice only when no step of the chosen move can be made with the leading die, and never drags.
"""

import argparse
import asyncio
import contextlib
import random
import tempfile
from collections import Counter
from pathlib import Path

from playwright.async_api import async_playwright

from dvorik_engines import GAMES, Level, Playthrough
from dvorik_engines.errors import RulesError
from tests.browser.chromium import launch_shell
from tests.browser.nardy import middle_of, prefer
from tests.browser.people import People, appears
from tests.browser.tables import join_programs
from tests.support.clients import Clients
from tests.support.processes import Node

GAME = GAMES["nardy"]
WISHES = {"default": {}, "automatic turns": {"autoForced": True}}

_OFFERS = """() => [...document.querySelectorAll(".nardy-point.movable")].map((point) => {
    const to = point.ariaLabel.match(/moves to ([0-9]+)$/)?.[1] ?? "off";
    return `${point.dataset.point}/${to}`;
})"""


def position_of(state):
    return Playthrough.from_position(GAME, state["view"])


def sensible_move(state, rng):
    return position_of(state).chosen_by(GAME.simple_player, Level.HARD, rng.getrandbits(32))


def plays_itself(state, wishes):
    if state["legal"] == ["pass"]:
        return True
    no_choice = len(state["legal"]) == 1 or "obvious" in GAME.guide(position_of(state).state)
    return no_choice and "autoForced" in wishes


def may_come_next(state, made, step, left):
    try:
        position_of(state).after(" ".join([*made, step, *without(left, step)]))
    except RulesError:
        return False
    return True


def without(steps, step):
    place = steps.index(step)
    return steps[:place] + steps[place + 1 :]


async def tap_out(page, state, move):
    """Returns the number of taps."""
    await appears(page, ".nardy-point.movable")
    made, left, taps = [], move.split(), 0
    while left:
        place = "dice"
        for step in await page.evaluate(_OFFERS):
            if step in left and may_come_next(state, made, step, left):
                made, left, place = [*made, step], without(left, step), step.partition("/")[0]
                break
        await page.mouse.click(*await middle_of(page, place))
        taps += 1
    return taps


async def play(people, clients, node, wishes, rng):
    person, program = await join_programs(people, clients, node, "nardy")
    await prefer(person.page, **wishes)
    await person.page.reload()  # The page has its own copy of the preferences.
    counts, state = Counter(), person.state
    while state["status"] == "playing":
        step = state["step"]
        if state["turn"] != state["you"]:
            await program.move(sensible_move(await program.until(step=step), rng))
        elif plays_itself(state, wishes):
            counts.update(turns=1, untouched=1)
        else:
            await person.sees(step)
            counts.update(
                turns=1, taps=await tap_out(person.page, state, sensible_move(state, rng))
            )
        state = await person.until(lambda state, step=step: state["step"] > step)
    await person.page.close()
    return counts


async def measure(games):
    async with contextlib.AsyncExitStack() as stack:
        node = Node(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        stack.push_async_callback(node.close)
        await node.start()
        playwright = await stack.enter_async_context(async_playwright())
        browser = await stack.enter_async_context(await launch_shell(playwright.chromium))
        people, clients = People(browser, node.url), await stack.enter_async_context(Clients())
        for name, wishes in WISHES.items():
            played = [play(people, clients, node, wishes, random.Random(n)) for n in range(games)]
            total = sum(await asyncio.gather(*played), Counter())
            print(
                f"{name:16} {total['taps'] / total['turns']:.2f} taps a turn: {total['taps']} in"
                f" {total['turns']} turns, of which {total['untouched']} played themselves"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="how many to play side by side")
    asyncio.run(measure(parser.parse_args().games))


if __name__ == "__main__":
    main()
