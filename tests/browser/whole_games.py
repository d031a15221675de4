"""A game from the invitation to the result, in three browsers."""

import asyncio
import random

from playwright.async_api import expect

from tests.browser.people import sit_down_together
from tests.browser.tables import second_socket
from tests.support.clients import reached

OPENING_PLIES = 4
_HAS_FOCUS = "() => Boolean(document.activeElement.closest('.board-box'))"


async def play_to_the_end(people, clients, game, play_a_move, type_a_move, middle_move=None):
    """Two friends play a game while a third watches. The host clicks and the friend has only keys.

    Each is called as `await play_a_move(page, state, rng)`. After the opening, programs play what
    `middle_move(state, rng)` returns, until that is None. Returns host, friend and spectator.
    """
    host, friend = await sit_down_together(people, game)
    rng = random.Random(1)
    if middle_move:
        await _play_by_hand(host, friend, play_a_move, type_a_move, rng, plies=OPENING_PLIES)
        players = sorted((host, friend), key=lambda person: person.state["you"])
        await _play_by_program(people, clients, players, middle_move, rng)
    spectator = await people.arrive(f"/r/{host.state['code']}?watch")
    state = await _play_by_hand(host, friend, play_a_move, type_a_move, rng)

    scores = state["result"]["scores"]
    for person in (host, friend, spectator):
        seen = await person.until(lambda state: state["status"] == "over")
        assert seen["result"] == state["result"]
        await expect(person.status.get_by_role("heading")).to_have_text(_verdict(seen, scores))
        await expect(person.status.locator("p"), "the reason is given").not_to_be_empty()
    last_mover = state["seats"][state["last"]["seat"]]["name"]
    await expect(friend.page.get_by_role("log"), "moves are announced").to_contain_text(last_mover)
    return host, friend, spectator


async def _play_by_hand(host, friend, play_a_move, type_a_move, rng, plies=None):
    seated = {person.state["you"]: person for person in (host, friend)}
    state, on_the_board = host.state, False
    while state["status"] == "playing" and not reached(state, plies):
        mover, step = seated[state["turn"]], state["step"]
        mine = await mover.until(lambda state, step=step: state["step"] >= step)
        await mover.sees(mine["step"])
        if mover is host:
            await play_a_move(host.page, mine, rng)
        else:
            assert not on_the_board or await friend.page.evaluate(_HAS_FOCUS), "the focus is lost"
            await type_a_move(friend.page, mine, rng)
            on_the_board = on_the_board or mine["legal"] != ["pass"]
        state = await mover.until(lambda state, step=step: state["step"] > step)
    return state


async def _play_by_program(people, clients, players, middle_move, rng):
    """The pages are away meanwhile: drawing each position is what a game costs."""
    address = players[0].page.url
    await asyncio.gather(*(player.page.goto("about:blank") for player in players))
    sockets = [await second_socket(player, clients, people) for player in players]
    state = sockets[0].state
    while True:
        mover = sockets[state["turn"]]
        state = await mover.until(step=state["step"])
        if not (move := middle_move(state, rng)):
            break
        state = await mover.move(move)
    await asyncio.gather(*(player.page.goto(address) for player in players))
    for player in players:
        await player.until(lambda seen: seen["step"] >= state["step"])


def _verdict(state, scores):
    if min(scores) == max(scores):
        return "Draw"
    winner = scores.index(max(scores))
    if state["you"] is None:
        return f"{state['seats'][winner]['name']} won"
    return "You won" if state["you"] == winner else "You lost"
