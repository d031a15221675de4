import random
from collections import Counter

import pytest

from dvorik_engines.coaching.lessons import puzzles_of
from dvorik_engines.shashki.coach import THRESHOLDS
from dvorik_engines.shashki.coach.combination import describe, gain
from dvorik_engines.shashki.coach.judgement import judge
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.mining import labels
from dvorik_engines.shashki.mining.__main__ import mine
from dvorik_engines.shashki.mining.collection import Collection, are_alike
from dvorik_engines.shashki.mining.games import Find
from dvorik_engines.shashki.mining.soundness import is_open, is_sound
from dvorik_engines.shashki.rules import notation, referee

GAME = Shashki()
PUZZLES = puzzles_of(GAME)


def replay(position, solution):
    states, moves = [GAME.parse_position(position)], []
    for text in solution:
        moves.append(GAME.parse_move(states[-1], text))
        states.append(GAME.apply(states[-1], moves[-1]))
    return states, moves


def find_of(puzzle):
    states, moves = replay(puzzle.position, puzzle.solution)
    return Find(states[0].position, describe(states[0].position, moves))


def test_every_solution_gives_something_up_and_ends_on_the_solvers_gain():
    for puzzle in PUZZLES:
        states, moves = replay(puzzle.position, puzzle.solution)
        start, end, find = states[0].position, states[-1].position, find_of(puzzle)
        assert is_open(start), puzzle
        assert end.turn != start.turn, puzzle
        assert find.combination.given, puzzle
        assert gain(start, moves) > 0, puzzle
        assert not referee.captures(end), puzzle
        assert labels.theme(find) == puzzle.theme, puzzle


def test_the_set_is_large_varied_and_easiest_first():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= 300
    assert {puzzle.theme for puzzle in PUZZLES} == set(labels.Theme)
    colours = Counter(puzzle.position[0] for puzzle in PUZZLES)
    assert min(colours["W"], colours["B"]) > len(PUZZLES) / 3
    difficulties = [puzzle.difficulty for puzzle in PUZZLES]
    assert difficulties == sorted(difficulties)
    assert set(difficulties) == {1, 2, 3, 4, 5}


def test_no_two_puzzles_are_alike():
    finds = [find_of(puzzle) for puzzle in PUZZLES]
    for index, find in enumerate(finds):
        assert not any(are_alike(find, other) for other in finds[:index]), PUZZLES[index]


@pytest.mark.parametrize("puzzle", random.Random(1).sample(PUZZLES, 8), ids=lambda each: each.id)
def test_the_coach_calls_any_other_move_of_the_solvers_a_mistake(puzzle):
    states, moves = replay(puzzle.position, puzzle.solution)
    for state, move in zip(states[::2], moves[::2], strict=True):
        if len(GAME.legal_moves(state)) > 1:
            judgement = judge(state)
            best, second = judgement.candidates[:2]
            assert best.move == move
            assert judgement.loss(second.move) >= THRESHOLDS.mistake


def test_a_sacrifice_is_sound_only_with_its_follow_up():
    fen = "W:Wa1,a3,c1,d2,d4,e1,f2,f4,g1,g3,h2:Ba7,b6,b8,d6,d8,e7,f6,f8,g7,h6,h8"
    _, moves = replay(fen, ["d4-e5", "f6:d4", "f4-g5", "h6:f4", "g3:e5:c7:a5"])
    position = notation.parse_position(fen)
    assert is_sound(position, moves, nodes=20_000)
    _, astray = replay(fen, ["d4-e5", "f6:d4", "a1-b2"])
    assert not is_sound(position, astray, nodes=20_000)


def test_a_checkpoint_gives_the_same_puzzles_as_mining_afresh(tmp_path):
    mined = mine(seed=2, count=2, strike_batches=0, checkpoints=tmp_path)
    afresh = Collection(seed=2, count=2)
    while not afresh.is_full:
        afresh.mine_round()
    resumed = mine(seed=2, count=2, strike_batches=0, checkpoints=tmp_path)
    assert len(mined.puzzles()) == 2
    assert mined.puzzles() == afresh.puzzles() == resumed.puzzles()
