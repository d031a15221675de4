"""How much of a Durak game is waiting and needless tapping, for one person among three computers.

Each game is played in a browser, by a player who taps as soon as the page lets them, plays their
cheapest card, throws in no trumps, and accepts the offer to pass for them.
"""

import argparse
import asyncio
import contextlib
import json
import statistics
import tempfile
import time
from dataclasses import astuple, dataclass, fields
from pathlib import Path

from playwright.async_api import async_playwright

from tests.browser.chromium import launch_shell
from tests.browser.durak import CORNER, in_hand
from tests.browser.people import People, appears, playing
from tests.support.processes import Node

SEATS = 4
RANKS = "6789TJQKA"
ANYTHING_TO_TAP = '.durak button[aria-disabled="false"]'


@dataclass
class Tally:
    moves: int = 0
    passes: int = 0
    seconds_waiting: float = 0
    """From the deal to the result, less the time in which the page was waiting for a tap."""
    taps: int = 0
    taps_with_no_alternative: int = 0


def cheapest(state):
    legal, trump = state["legal"], state["view"]["trump"]
    cards = [m for m in legal if len(m) == 2 and not (m[1] == trump and "done" in legal)]
    return min(cards, key=lambda c: (c[1] == trump, RANKS.index(c[0])), default=legal[-1])


def needs_me(state):
    return state["legal"] and not state.get("ahead", {}).get("automatic")


async def tap(page, move):
    offer = page.locator(".room-question").get_by_role("button", name="Yes")
    if await offer.count():
        await offer.click()
    elif move in ("take", "done"):
        await page.locator(f'.durak-button[data-move="{move}"]').click()
    else:
        await in_hand(page, move).click(position=CORNER)


async def sit_down(people, moves):
    """Every move that the page hears of is put in `moves`, by its number."""

    def hear(frame):
        if (message := json.loads(frame)).get("last"):
            moves[message["ply"]] = message["last"]["move"]

    person = await people.arrive(None)
    page = person.page
    page.on("websocket", lambda socket: socket.on("framereceived", hear))
    await page.request.post("/api/guests", data={"name": "Player"})
    wanted = {"game": "durak", "seats": SEATS, "fill_after": 0}
    room = await (await page.request.post("/api/rooms", data=wanted)).json()
    await page.goto(f"/r/{room['code']}")
    await person.sees((await person.until(playing))["step"])
    return person


async def play(people):
    tally, moves = Tally(), {}
    person = await sit_down(people, moves)
    since = time.monotonic()
    while (state := person.state)["status"] == "playing":
        step = state["step"]
        if needs_me(state):
            await person.sees(step)
            await appears(person.page, ANYTHING_TO_TAP)
            tally.seconds_waiting += time.monotonic() - since
            await tap(person.page, cheapest(state))
            since = time.monotonic()
            tally.taps += 1
            tally.taps_with_no_alternative += len(state["legal"]) == 1
        await person.until(lambda state, step=step: state["step"] > step)
    tally.seconds_waiting += time.monotonic() - since
    tally.moves, tally.passes = state["ply"], list(moves.values()).count("done")
    return tally


async def measure(games, url):
    async with contextlib.AsyncExitStack() as stack:
        if url is None:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            node = Node(folder, env={"DVORIK_BOT_PAUSE": "1"})
            stack.push_async_callback(node.close)
            url = (await node.start()).url
        playwright = await stack.enter_async_context(async_playwright())
        browser = await stack.enter_async_context(await launch_shell(playwright.chromium))
        people = People(browser, url)
        return await asyncio.gather(*(play(people) for _ in range(games)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6, help="how many to play side by side")
    parser.add_argument("--url", help="a server of your own; by default one is started")
    arguments = parser.parse_args()
    tallies = asyncio.run(measure(arguments.games, arguments.url))
    for field, values in zip(fields(Tally), zip(*map(astuple, tallies), strict=True), strict=True):
        each = " ".join(f"{value:4.0f}" for value in values)
        print(f"{field.name.replace('_', ' '):26} mean {statistics.mean(values):5.1f}   {each}")


if __name__ == "__main__":
    main()
