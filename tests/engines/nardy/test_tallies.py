import random

import pytest

from dvorik_engines import GAMES, Luck, Playthrough, Setup

GAME = GAMES["nardy"]


@pytest.mark.parametrize("opener", [None, 1])
def test_the_rolls_are_those_that_were_played(opener):
    setup, luck, rng = Setup(opener=opener), Luck(bytes(32), ("a", "b")), random.Random(1)
    play, played = Playthrough.start(GAME, setup, luck), []
    for _ in range(60):
        played.append(play.state.dice)
        play = play.after(rng.choice(play.legal))
    assert GAME.rolls(setup, luck, play.moves) == played


def test_a_double_counts_four_times_and_chance_gives_one_in_six():
    counts = GAME.tally([(6, 5), (3, 3), (1, 2)] * 2)
    assert counts == {"rolls": 6, "doubles": 2, "pips": 52}
    assert GAME.by_chance(counts) == pytest.approx({"doubles": 1, "pips": 49})
