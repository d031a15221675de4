"""Playing Durak in a browser."""

import re

from tests.browser.people import appears, tab_to

RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
BUTTONS = {"take": "Take", "done": "(Bito|Done)"}
# In a long hand, only the corner of a card shows.
CORNER = {"x": 16, "y": 24}


def in_hand(page, card):
    return page.locator(f'.durak-hand [data-card="{card}"]')


async def _choose(page, state, rng):
    """One seat beats what it can and the other takes everything, which ends a game soon."""
    legal = state["legal"]
    cards = [move for move in legal if len(move) == 2]
    move = rng.choice(cards) if cards and not ("take" in legal and state["you"] == 1) else legal[-1]
    # The card that closed the last round lingers, and nothing can be played meanwhile.
    await appears(page, '.durak button[aria-disabled="false"]')
    return move


async def play_a_move(page, state, rng):
    move = await _choose(page, state, rng)
    if move in BUTTONS:
        await page.locator(f'.durak-button[data-move="{move}"]').click()
    else:
        await in_hand(page, move).click(position=CORNER)


async def type_a_move(page, state, rng):
    move = await _choose(page, state, rng)
    name = BUTTONS.get(move) or f"{RANKS.get(move[0], move[0])} of {SUITS[move[1]]}"
    await tab_to(page, re.compile(f"^{name}(,|$)"))
