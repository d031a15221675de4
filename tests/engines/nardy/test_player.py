from random import Random

import pytest

from bench.nardy_turns import scattered
from dvorik_engines import Recollection
from dvorik_engines.core.chance import Luck, Stream
from dvorik_engines.core.player import Level
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.core.referee import Setup
from dvorik_engines.nardy.player import simple_player, strong_player
from dvorik_engines.nardy.rules import referee
from tests.engines.nardy.positions import GAME, written

MIDDLE_GAME = written({24: 9, 20: 2, 17: 1, 15: 1, 9: 2}, {24: 11, 19: 2, 10: 2}, (2, 1))


def points(first, second, seed):
    chance = Stream(Luck.from_seed(seed))
    state = GAME.start(Setup(), chance)
    while not (outcome := GAME.outcome(state)):
        state = GAME.roll(state, chance)
        state = GAME.apply(state, (first, second)[state.turn](state))
    return outcome.scores[0]


def by_rules_of_thumb(state):
    return simple_player.choose(Recollection(state.turn, (state,), ()), Level.MASTER, 0)


def test_rules_of_thumb_beat_random_play_and_mostly_by_a_mars():
    random = Random(1)

    def at_random(state):
        return random.choice(GAME.legal_moves(state))

    scores = [points(by_rules_of_thumb, at_random, seed) for seed in range(10)]
    assert 0 not in scores
    assert scores.count(2) >= 7


def test_hard_beats_easy():
    def level(name):
        return lambda state: strong_player.choose(
            Recollection(state.turn, (state,), ()), name, 0, None
        )

    won = [points(level(Level.HARD), level(Level.EASY), seed) > 0 for seed in range(20)]
    assert sum(won) >= 15


@pytest.mark.parametrize("level", Level)
def test_a_seed_fixes_the_move_whatever_was_asked_in_between(level):
    play, random = Playthrough.from_position(GAME, MIDDLE_GAME), Random(3)
    move = play.best(level, seed=7)
    for _ in range(25):
        position = scattered(random)
        seen = Recollection(position.turn, (position,), ())
        assert strong_player.choose(seen, level, 1, ms=10) in referee.legal_moves(position)
    assert play.best(level, seed=7) == move


@pytest.mark.parametrize("level", Level)
def test_openings_vary_with_the_seed(level):
    def opening(seed):
        play = Playthrough.start(GAME, luck=Luck.from_seed(1))
        for _ in range(10):
            play = play.after(play.best(level, seed))
            yield play.moves

    pairs = (pair for seed in range(1, 5) for pair in zip(opening(0), opening(seed), strict=True))
    assert any(one != other for one, other in pairs)


@pytest.mark.parametrize("level", Level)
def test_a_roll_with_thousands_of_turns_gets_a_legal_one_even_with_no_time(level):
    spread = dict.fromkeys([*range(23, 18, -1), *range(17, 12, -1), 10, 8, 6, 4, 2], 1)
    play = Playthrough.from_position(GAME, written(spread, {24: 15}, (1, 1)))
    assert len(play.legal) > 1000
    assert play.best(level, ms=1) in play.legal
    assert GAME.format_move(GAME.simple_player.choose(play.recollection(0), level, 0)) in play.legal


@pytest.mark.parametrize("theirs", [{6: 9}, {1: 1}, {24: 15}], ids=["close", "lost", "won"])
def test_the_master_bears_off_rather_than_shuffles(theirs):
    play = Playthrough.from_position(GAME, written({6: 3, 2: 2, 1: 2}, theirs, (2, 1)))
    assert play.best(Level.MASTER) == "2/off 1/off"


def test_the_master_brings_its_last_checker_home_to_save_the_mars():
    play = Playthrough.from_position(GAME, written({11: 1, 6: 10, 2: 4}, {1: 2}, (5, 2)))
    assert play.best(Level.MASTER) == "11/6 2/off"
