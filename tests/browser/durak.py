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


def hasty_move(state, rng):
    """One seat beats what it can and the other takes everything, which ends a game soon."""
    legal = state["legal"]
    cards = [move for move in legal if len(move) == 2]
    return rng.choice(cards) if cards and not ("take" in legal and state["you"] == 1) else legal[-1]


async def _choose(page, state, rng):
    # The card that closed the last round lingers, and nothing can be played meanwhile.
    await appears(page, '.durak button[aria-disabled="false"]')
    return hasty_move(state, rng)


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


MOUNT = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { findGame } = await import(new URL("../games/registry.js", main));
  const { loadTable, Table } = await import(new URL("../features/table/table.js", main));
  const durak = findGame("durak");
  const module = await loadTable(durak);
  const box = document.createElement("div");
  box.style.cssText = "position: fixed; inset: 48px 8px 110px; z-index: 1";
  document.body.append(box);
  window.played = [];
  const guide = async () => window.guide;
  window.table = new Table(box, durak, module, { play: (move) => played.push(move), guide });
  const host = { element: box, guide, plate: () => null, nameOf: () => "Guest" };
  window.mountBoard = (attempt) => module.createBoard({ ...host, attempt });
}"""
_SHOW = "([guide, scene, players]) => { window.guide = guide; table.show(scene, players); }"
PLAYER = {"name": "Guest", "note": "", "computer": False, "away": False, "score": None}


def scene_of(play, you=0):
    return {
        "view": play.view(you),
        "you": you,
        "bottom": you or 0,
        "turn": play.turn,
        "legal": play.legal if play.turn == you else [],
        "last": {"seat": list(play.history())[-2].turn, "move": play.moves[-1]}
        if play.moves
        else None,
        "step": len(play.moves),
    }


async def show(page, play):
    """Show a position that a deal could not be relied on to bring."""
    players = [PLAYER] * len(play.view(0)["hand_sizes"])
    arguments = [play.game.guide(play.state), scene_of(play), players]
    await page.evaluate(_SHOW, arguments)
