from random import Random

import pytest

from dvorik_engines.chance import Luck, Stream
from dvorik_engines.game import Level, Setup
from dvorik_engines.nardy.player import choose
from dvorik_engines.playthrough import Playthrough
from tests.engines.nardy.test_rules import GAME, written

MIDDLE_GAME = written({24: 9, 20: 2, 17: 1, 15: 1, 9: 2}, {24: 11, 19: 2, 10: 2}, (2, 1))


def points_against_random_play(level, seed):
    random, chance = Random(seed), Stream(Luck.from_seed(seed))
    state = GAME.start(Setup(), chance)
    while not (outcome := GAME.outcome(state)):
        state = GAME.roll(state, chance)
        move = random.choice(GAME.legal_moves(state)) if state.turn else choose(state, level, seed)
        state = GAME.apply(state, move)
    return outcome.scores[0]


def test_the_master_beats_random_play_and_mostly_by_a_mars():
    points = [points_against_random_play(Level.MASTER, seed) for seed in range(10)]
    assert 0 not in points
    assert points.count(2) >= 7


@pytest.mark.parametrize("level", Level)
def test_a_seed_fixes_a_legal_move(level):
    play = Playthrough.from_position(GAME, MIDDLE_GAME)
    assert play.best(level, seed=7) == play.best(level, seed=7)
    assert play.best(level, seed=7) in play.legal


def test_the_easy_level_varies_with_the_seed():
    play = Playthrough.from_position(GAME, MIDDLE_GAME)
    assert len({play.best(Level.EASY, seed) for seed in range(10)}) > 1


def test_the_master_bears_off_rather_than_shuffles():
    play = Playthrough.from_position(GAME, written({6: 3, 2: 2, 1: 2}, {6: 9}, (2, 1)))
    assert play.best(Level.MASTER) == "2/off 1/off"
