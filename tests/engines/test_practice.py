"""Lines, the puzzles of Durak and nardy, one's own mistakes, and the level that adapts."""

import functools
import json
import random
from collections import Counter

import pytest

from dvorik_engines import GAMES, Level, Playthrough
from dvorik_engines.coaching.lessons import habits_of, lessons_of, puzzles_of
from dvorik_engines.coaching.mining import mine
from dvorik_engines.coaching.mistakes import Form, weaknesses
from dvorik_engines.core.adapting import Skill
from dvorik_engines.durak.coach.facts import Motif as DurakMotif
from dvorik_engines.durak.mining import endings
from dvorik_engines.formats.questions import answer
from dvorik_engines.nardy.coach.facts import Motif as NardyMotif
from dvorik_engines.nardy.mining.turns import leads_in_rollouts
from dvorik_engines.shashki.coach.facts import Motif as ShashkiMotif

DURAK, NARDY, SHASHKI = GAMES["durak"], GAMES["nardy"], GAMES["shashki"]


def lines(game, position, **more):
    asked = {"ask": "lines", "game": game, "position": position, "effort": 0} | more
    return json.loads(answer(json.dumps(asked).encode()))["lines"]


def test_shashki_has_three_lines_that_can_be_played_and_grow_deeper():
    start = Playthrough.start(SHASHKI)
    first, later = (lines("shashki", start.position, effort=effort) for effort in (0, 1))
    assert len({start.after(*line["moves"]).moves[0] for line in later}) == 3
    assert later[0]["depth"] > first[0]["depth"]
    assert [line["exact"] for line in later] == [None] * 3


@pytest.mark.parametrize(
    ("position", "exact"),
    [("W:WKa1,Kc1,Ke1:BKh4", "win"), ("B:WKa1,Kc1,Ke1:BKa7", "loss"), ("W:WKc1,Ke1:BKh8", "draw")],
)
def test_the_tables_give_the_exact_result(position, exact):
    assert lines("shashki", position)[0]["exact"] == exact


def test_nardy_gives_every_turn_of_a_roll_that_is_set():
    start = {"checkers": [{"24": 12, "20": 2, "15": 1}, {"24": 15}], "turn": 0, "dice": []}
    found = lines("nardy", start, moves=["2-1"], effort=1)
    play = Playthrough.from_position(NARDY, start).stepped("2-1")
    results = [play.after(*line["moves"]).state for line in found]
    assert Counter(results) == Counter({play.after(move).state for move in play.legal})
    assert [each["points"] for each in found] == sorted((e["points"] for e in found), reverse=True)
    assert [line["moves"] for line in lines("nardy", start)] == [[]]


@pytest.mark.parametrize("game", [DURAK, NARDY], ids=lambda game: game.name)
def test_there_are_enough_puzzles_and_each_can_be_played(game):
    puzzles = puzzles_of(game)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 150
    for puzzle in puzzles:
        start = Playthrough.from_position(game, puzzle.position)
        end = start.after(*puzzle.solution)
        assert game is NARDY or end.outcome.scores[start.turn] == 1


@pytest.mark.parametrize(
    "puzzle", random.Random(1).sample(puzzles_of(DURAK), 8), ids=lambda p: p.id
)
def test_by_the_readable_rules_a_durak_puzzle_has_one_winning_move_at_each_choice(puzzle):
    state = DURAK.parse_position(puzzle.position)
    seat = DURAK.turn(state)

    @functools.cache
    def wins(state):
        if outcome := DURAK.outcome(state):
            return outcome.scores[seat] == 1
        after = (wins(DURAK.apply(state, move)) for move in DURAK.legal_moves(state))
        return any(after) if DURAK.turn(state) == seat else all(after)

    assert list(puzzle.told) == puzzle.position["hands"][1 - seat]
    for text in puzzle.solution:
        move = DURAK.parse_move(state, text)
        if DURAK.turn(state) == seat:
            assert [m for m in endings.every_move(state) if wins(DURAK.apply(state, m))] == [move]
        state = DURAK.apply(state, move)


def test_the_durak_miner_finds_what_is_asked_for():
    [found] = mine(endings.finds, [], ["high_lead"], each=1, seed=3)
    assert found.theme == "high_lead"
    assert Playthrough.from_position(DURAK, found.position).after(*found.solution).outcome


def test_other_dice_bear_out_a_nardy_puzzle_and_no_other_turn():
    puzzle = puzzles_of(NARDY)[0]
    play = Playthrough.from_position(NARDY, puzzle.position)
    best = play.after(*puzzle.solution).state.checkers[play.turn]
    other = next(s for m in play.legal if (s := play.after(m).state.checkers[play.turn]) != best)
    assert leads_in_rollouts(play.state, best, seed=1)
    assert not leads_in_rollouts(play.state, other, seed=1)


@pytest.mark.parametrize(
    ("game", "motifs"), [(DURAK, DurakMotif), (NARDY, NardyMotif), (SHASHKI, ShashkiMotif)]
)
def test_each_habit_has_its_own_motifs_and_a_lesson(game, motifs):
    named = [motif for habit in habits_of(game) for motif in habit.motifs]
    assert len(set(named)) == len(named)
    assert set(named) <= set(motifs)
    assert {habit.lesson for habit in habits_of(game)} <= {each.id for each in lessons_of(game)}


@pytest.mark.parametrize(
    ("games", "trend"),
    [
        ([(20, 3), (20, 3), (20, 0)], None),
        ([(20, 3), (20, 3), (20, 1), (20, 0)], "better"),
        ([(20, 1), (20, 0), (20, 3), (20, 3)], "worse"),
        ([(20, 1), (20, 0), (20, 0), (20, 0)], "same"),
        ([(10, 2), (10, 2), (30, 6), (30, 6)], "same"),
    ],
)
def test_a_trend_needs_games_and_a_real_change_for_each_choice(games, trend):
    forms = [Form(choices, {"shot_allowed": errors}) for choices, errors in games]
    [found] = weaknesses(SHASHKI, forms)
    assert (found.habit.id, found.trend) == ("shots_allowed", trend)


def test_the_adaptive_level_follows_results_and_stays_among_the_levels():
    up = down = Skill()
    for _ in range(30):
        up, down = up.after((0, 2), 1), down.after((0, 2), 0)
    assert {up.level(seed) for seed in range(50)} == {Level.MASTER}
    assert {down.level(seed) for seed in range(50)} == {Level.EASY}
    assert Skill().after((0.5, 0.5), 0).rung == Skill().rung
    mixed = Counter(Skill(1.25).level(seed) for seed in range(400))
    assert mixed.keys() == {Level.MEDIUM, Level.HARD}
    assert 70 < mixed[Level.HARD] < 130
