"""Playing Durak in a browser."""

# In a long hand, only the corner of a card shows.
CORNER = {"x": 16, "y": 24}


def in_hand(page, card):
    return page.locator(f'.durak-hand [data-card="{card}"]')


async def play_a_move(page, state, rng):
    """One seat beats what it can and the other takes everything, which ends a game soon."""
    legal = state["legal"]
    cards = [move for move in legal if len(move) == 2]
    if cards and not ("take" in legal and state["you"] == 1):
        await in_hand(page, rng.choice(cards)).click(position=CORNER)
    else:
        await page.locator(f'.durak-button[data-move="{legal[-1]}"]').click()
