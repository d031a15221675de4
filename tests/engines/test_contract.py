"""What every game must do, checked under seeded random play."""

import json
import random
import re
from collections import Counter
from itertools import cycle, product

import pytest

from dvorik_engines import GAMES, IllegalMoveError, Level, Luck, Playthrough, Recollection, Setup
from dvorik_engines.core.player import RulesOnlyPlayer
from tests.engines.tables import LONGEST_GAME, SETUPS, random_game


def shashki_conserves(before, move, after):
    """Only the opponent's pieces go, one for each hop of a capture."""

    def counts(fen):
        return [len(list(filter(None, side[1:].split(",")))) for side in fen.split(":")[1:]]

    expected = counts(before)
    expected[before[0] == "W"] -= move.count(":")
    return counts(after) == expected


def durak_conserves(before, move, after):
    """Cards leave play only as a whole covered table."""

    def on_table(position):
        return [card for pair in position["table"] for card in pair if card]

    def cards(position):
        held = [card for hand in position["hands"] for card in hand]
        return Counter([*held, *position["pack"], *on_table(position)])

    gone = cards(before) - cards(after)
    beaten = Counter(on_table(before) + re.findall("[2-9TJQKA][SHDC]", move)[:1])
    return cards(after) <= cards(before) and (not gone or (gone == beaten and not after["table"]))


def nardy_conserves(before, move, after):
    """Checkers go only by being borne off."""
    expected = [sum(side.values()) for side in before["checkers"]]
    expected[before["turn"]] -= move.count("off")
    return [sum(side.values()) for side in after["checkers"]] == expected


def durak_shuffled(position, seat, rng):
    others = [hand for index, hand in enumerate(position["hands"]) if index != seat]
    places = [(hand, i) for hand in others for i in range(len(hand))]
    places += [(position["pack"], i) for i in range(len(position["pack"]) - 1)]
    cards = [pile[i] for pile, i in places]
    for (pile, i), card in zip(places, rng.sample(cards, len(cards)), strict=True):
        pile[i] = card
    return position


def cards_in(message):
    return set(re.findall("[2-9TJQKA][SHDC]", json.dumps(message)))


def hidden_from(seat, position):
    others = [hand for index, hand in enumerate(position["hands"]) if index != seat]
    return cards_in([others, position["pack"][:-1]]) - cards_in(position.get("shown"))


CONSERVES = {"shashki": shashki_conserves, "durak": durak_conserves, "nardy": nardy_conserves}
SHUFFLED = {"durak": durak_shuffled}


def as_json(value):
    return json.loads(json.dumps(value))


def computers_game(game, setup):
    """Every kind of computer player moves in its turn. An odd number of them reaches each seat."""
    weak = [RulesOnlyPlayer(), game.simple_player, game.simple_player]
    players = cycle([*((player, Level.EASY) for player in weak), *product([game.player], Level)])
    play = Playthrough.start(game, setup, Luck.from_seed(0))
    views, moves = [()] * setup.seats, ()
    while play.outcome is None:
        assert len(moves) < LONGEST_GAME, "the game does not end"
        views = [(*seen, game.view(play.state, seat)) for seat, seen in enumerate(views)]
        legal = tuple(game.legal_moves(play.state))
        seen, (player, level) = (
            Recollection(play.turn, views[play.turn], moves, legal),
            next(players),
        )
        moves += (player.choose(seen, level, 0, 1 if level is Level.MASTER else None),)
        play = play.after(game.format_move(moves[-1]))
    return play


@pytest.mark.parametrize(("game", "setup"), SETUPS)
def test_random_games_and_the_computers_keep_the_contract(game, setup):
    ends = [random_game(game, setup, seed) for seed in range(3 if setup.seats == 2 else 1)]
    rng = random.Random(0)
    for end in [*ends, computers_game(game, setup)]:
        assert end.rules.variants == setup.variants
        assert (end.turn, end.legal, len(end.outcome.scores)) == (None, [], setup.seats)
        with pytest.raises(IllegalMoveError):
            end.after(end.moves[-1])

        plays = list(end.history())
        for play, move, after in zip(plays, end.moves, plays[1:], strict=False):
            position = as_json(play.position)
            reread = Playthrough.from_position(game, position, variants=setup.variants)
            assert (as_json(reread.position), reread.legal) == (position, play.legal)
            assert game.format_move(game.parse_move(play.state, move)) == move
            assert CONSERVES[game.name](position, move, as_json(after.position))
            if shuffled := SHUFFLED.get(game.name):
                seat = rng.choice([None, *range(setup.seats)])
                position = shuffled(position, seat, rng)
                other = Playthrough.from_position(game, position, variants=setup.variants)
                assert other.view(seat) == play.view(seat)
                told = [play.view(seat), game.guide(play.state) if seat == play.turn else None]
                assert not hidden_from(seat, as_json(play.position)) & cards_in(told)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("level", Level)
def test_the_computer_plays_a_legal_move_and_the_same_one_for_the_same_seed(game, level):
    play = list(random_game(game, Setup(), seed=3).history())[9]
    move = play.best(level, seed=5)
    assert play.after(move).moves[-1] == move == play.best(level, seed=5)
