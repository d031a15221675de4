"""The tables at which every game is tested, and random games at them."""

import random
from itertools import combinations, compress, product

import pytest

from dvorik_engines import GAMES, InvalidSetupError, Luck, Playthrough, Setup

LONGEST_GAME = 3000


def tables_of(game):
    """Few tables, among which any two choices that can be made together are, seats included."""
    pairs = {}
    for seats, *flags in product(game.seat_counts, *[(False, True)] * len(game.variants)):
        setup = Setup(seats, tuple(compress(game.variants, flags)))
        try:
            game.check_setup(setup)
        except InvalidSetupError:
            continue
        pairs[setup] = {seats, *combinations(enumerate((seats, *flags)), 2)}
    untried = set().union(*pairs.values())
    while untried:
        setup = max(pairs, key=lambda each: len(pairs[each] & untried))
        untried -= pairs[setup]
        yield setup


SETUPS = [
    pytest.param(game, setup, id="-".join((name, str(setup.seats), *setup.variants)))
    for name, game in GAMES.items()
    for setup in tables_of(game)
]


def unlisted_moves(guide, rng):
    """Some of the moves that a Durak guide offers, with several cards in the order of the deck."""
    covers = [f"{card} on {a}" for a, cards in guide.get("covers", {}).items() for card in cards]
    counts = ((cards, rng.randint(2, guide["most"])) for cards in guide.get("together", []))
    return covers + [" ".join(cards[:count]) for cards, count in counts]


def random_game(game, setup, seed):
    rng, play = random.Random(seed), Playthrough.start(game, setup, Luck.from_seed(seed))
    while play.outcome is None:
        assert len(play.moves) < LONGEST_GAME, "the game does not end"
        unlisted = unlisted_moves(game.guide(play.state), rng) if game.hides_cards else []
        play = play.after(rng.choice(play.legal + unlisted))
    return play
