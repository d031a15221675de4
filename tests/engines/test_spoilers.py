"""What a learner is told of a wrong try keeps the answer back."""

import pytest

from bench.coach.honesty import gives_away, wrong_tries
from dvorik_engines import GAMES, Playthrough
from dvorik_engines.coaching.lessons import lessons_of, puzzles_of

PUZZLE = puzzles_of(GAMES["shashki"])[60]
CASES = [
    pytest.param("shashki", PUZZLE.position, PUZZLE.solution[:1], id="puzzle-61"),
    *(
        pytest.param(name, each.position, each.solution[:1], id=f"{name}-{lesson.id}-{number}")
        for name in ("durak", "nardy")
        for lesson in lessons_of(GAMES[name])
        for number, each in enumerate(lesson.exercises, 1)
        if each.kind == "tactic"
    ),
]


@pytest.mark.parametrize(("game", "position", "line"), CASES)
@pytest.mark.usefixtures("one_search_a_position")
def test_an_objection_names_no_part_of_the_answer(game, position, line):
    for play, move in wrong_tries(Playthrough.from_position(GAMES[game], position), line):
        if objection := play.explain(move).objection:
            assert not gives_away(play, move, line[0], objection.en, "en")
            assert not gives_away(play, move, line[0], objection.ru, "ru")


def test_the_full_text_gives_away_what_the_objection_keeps_back():
    fen = "W:Wa1,a3,c1,c3,d2,e1,f2,f4,g1,g3,h2:Ba5,a7,c5,c7,d8,e7,f6,f8,g7,h6,h8"
    play = Playthrough.from_position(GAMES["shashki"], fen)
    told = play.explain("a1-b2")
    assert gives_away(play, "a1-b2", "c3-b4", told.text.en, "en")
    assert told.objection.en == "a1-b2 lets a chance go: there is more to be won here."
