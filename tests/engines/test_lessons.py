"""Every game's lessons, replayed by the rules and judged by the coach."""

import re

import msgspec
import pytest

from dvorik_engines import GAMES, Phrase, Playthrough
from dvorik_engines.coaching.lessons import lessons_of
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.shashki.coach.judgement import judge

SHASHKI_PATH = """moving capturing capturing-backwards forced-captures finish-the-capture
    flying-kings crowning-in-capture turkish-strike quiz give-one-take-two breakthrough
    trapping-a-king race main-road"""
RULES = {
    "shashki": """board setup first_move man_moves capturing backward_capture compulsory_capture
        free_choice finish_capture turkish_strike no_second_jump starting_square crowning
        crowning_in_capture king_flies king_captures king_landing no_pieces no_moves
        loss_outranks_draw agreement king_each repetition king_moves lone_king""",
    "durak": """ranks trump_card first_lead beating trumps taking free_take throwing_in limit
        after_take bito done drawing last_cards getting_out company_lead company_order six_players
        transfer transfer_limit transfer_roles transfer_order transfer_out repetition""",
    "nardy": """track opening dice doubles closed_point head first_roll block block_between_steps
        block_track both_dice higher_die pass all_home larger_die last_checker mars resignation""",
}
LESSONS = [
    pytest.param(game, lesson, id=f"{name}-{lesson.id}")
    for name, game in GAMES.items()
    for lesson in lessons_of(game)
]


def exercises(*kinds):
    return [
        pytest.param(Playthrough.from_position(game, each.position), each, id=f"{case.id}-{number}")
        for case in LESSONS
        for game, lesson in [case.values]
        for number, each in enumerate(lesson.exercises, 1)
        if each.kind in kinds
    ]


def learners_turns(start, line):
    """The game before each of the learner's moves in a line, and that move."""
    turns = zip(start.after(*line).history(), line, strict=False)
    return [(play, move) for play, move in turns if play.turn == start.turn]


def coach_of(play):
    """Tells whether a move is best here."""
    if play.game.name != "shashki":
        return lambda move: play.explain(move).verdict is Verdict.BEST
    # `explain` takes its verdict from this search, and would repeat it for every move.
    verdict = judge(play.state).verdict
    return lambda move: verdict(play.game.parse_move(play.state, move)) is Verdict.BEST


def phrases(value):
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, msgspec.Struct | tuple):
        for part in value if isinstance(value, tuple) else msgspec.structs.astuple(value):
            yield from phrases(part)


def quiz_of(name):
    [quiz] = [lesson for lesson in lessons_of(GAMES[name]) if lesson.questions]
    return quiz


def test_the_shashki_path_has_fourteen_lessons_and_the_ninth_is_the_quiz():
    path = lessons_of(GAMES["shashki"])
    assert [lesson.id for lesson in path] == SHASHKI_PATH.split()
    assert (len(path), path[8]) == (14, quiz_of("shashki"))


@pytest.mark.parametrize("name", GAMES)
def test_a_path_has_six_lessons_or_more_besides_its_quiz(name):
    ids = [lesson.id for lesson in lessons_of(GAMES[name])]
    assert len(ids) == len(set(ids))
    assert len(set(ids) - {quiz_of(name).id}) >= 6


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_a_lesson_has_three_exercises_and_speaks_both_languages(game, lesson):
    assert len(lesson.exercises) >= 3
    for phrase in phrases(lesson):
        assert phrase.en.strip()
        assert phrase.ru.strip()
        # A choice may be just a number or a square, the same in both.
        if re.search("[a-z]{3}", phrase.en):
            assert re.search("[а-яё]", phrase.ru, re.IGNORECASE), phrase


@pytest.mark.parametrize(("start", "exercise"), exercises("rule", "tactic", "playout"))
def test_every_line_replays_from_the_learners_move_to_its_end(start, exercise):
    lines = (exercise.solution, *exercise.also)
    assert start.legal
    assert len(set(lines)) == len(lines)
    assert (exercise.goal is not None) == (exercise.kind == "playout")
    for line in lines:
        turns, end = learners_turns(start, line), start.after(*line)
        assert turns
        assert not any(other[: len(line)] == line for other in lines if other != line)
        if exercise.kind == "tactic":
            assert end.outcome or len(turns[-1][0].moves) == len(line) - 1


@pytest.mark.parametrize(("start", "exercise"), exercises("rule"))
def test_a_rule_exercise_has_an_answer_to_every_wrong_try(start, exercise):
    turns = [
        turn for line in (exercise.solution, *exercise.also) for turn in learners_turns(start, line)
    ]
    accepted = [play.after(move).position for play, move in turns]
    tries = [play.after(move).position for play, _ in turns for move in play.legal]
    assert exercise.retry or all(each in accepted for each in tries)


@pytest.mark.parametrize(("start", "exercise"), exercises("tactic"))
@pytest.mark.usefixtures("one_search_a_position")
def test_a_tactic_is_best_and_there_is_something_to_find(start, exercise):
    for line in (exercise.solution, *exercise.also):
        choices = [
            (play, move, coach_of(play))
            for play, move in learners_turns(start, line)
            if len(play.legal) > 1
        ]
        for play, move, is_best in choices:
            assert is_best(move), (play.moves, move)
        assert not all(
            is_best(other)
            for play, move, is_best in choices
            for other in play.legal
            if other != move
        )


@pytest.mark.parametrize(("start", "exercise"), exercises("playout"))
def test_a_playout_reaches_its_goal(start, exercise):
    for line in (exercise.solution, *exercise.also):
        scores = start.after(*line).outcome.scores
        mine, theirs = scores[start.turn], scores[1 - start.turn]
        assert mine > theirs if exercise.goal == "win" else mine == theirs


@pytest.mark.parametrize("name", GAMES)
def test_a_quiz_question_has_one_answer_among_distinct_choices(name):
    for question in quiz_of(name).questions:
        choices = question.choices
        assert 0 <= question.answer < len(choices)
        assert len({each.en for each in choices}) == len(choices) >= 2
        assert len({each.ru for each in choices}) == len(choices)
        if question.position is not None:
            assert Playthrough.from_position(GAMES[name], question.position).view(None)


@pytest.mark.parametrize("name", GAMES)
def test_the_quiz_covers_every_rule(name):
    assert {question.rule for question in quiz_of(name).questions} >= set(RULES[name].split())


@pytest.mark.parametrize("name", GAMES)
async def test_the_lessons_are_served_to_anyone_in_their_language(server, clients, name):
    stranger, path = clients.stranger(server), lessons_of(GAMES[name])
    for language in ("en", "ru"):
        headers = {"accept-language": language}
        answer = await stranger.request("GET", f"/api/lessons/{name}", headers)
        served = answer.raise_for_status().json()["lessons"]
        assert [each["title"] for each in served] == [each.title.say(language) for each in path]
        assert [
            (each["position"], each["solution"]) for got in served for each in got["exercises"]
        ] == [(each.position, list(each.solution)) for own in path for each in own.exercises]
