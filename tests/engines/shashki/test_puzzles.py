import random
from collections import Counter

import pytest

from dvorik_engines.coaching.lessons import puzzles_of
from dvorik_engines.coaching.mining import mine
from dvorik_engines.shashki.coach import THRESHOLDS
from dvorik_engines.shashki.coach.combination import gain
from dvorik_engines.shashki.coach.judgement import judge
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.mining import labels
from dvorik_engines.shashki.mining.collection import are_alike, find_of, puzzles_found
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
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    assert min(themes[theme] for theme in labels.Theme) >= 25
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


def test_mining_adds_only_what_a_theme_lacks_and_a_seed_gives_the_same():
    kept = [next(puzzle for puzzle in PUZZLES if puzzle.theme == "shot")]
    [new] = mine(puzzles_found, kept, ["shot"], each=2, seed=2)
    assert labels.theme(find_of(new)) == "shot"
    assert [new] == list(mine(puzzles_found, kept, ["shot"], each=2, seed=2))
    assert not list(mine(puzzles_found, [*kept, new], ["shot"], each=2, seed=2))
