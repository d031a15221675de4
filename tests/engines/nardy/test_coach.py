from itertools import islice, product

import pytest
from msgspec.structs import replace

from bench.coach.nardy import self_play
from bench.coach.nardy_replay import untruths
from bench.nardy_turns import with_legal_moves
from dvorik_engines import Recollection
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Level
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.nardy.coach import answers
from dvorik_engines.nardy.coach.facts import Motif
from dvorik_engines.nardy.coach.weighing import Weighing
from dvorik_engines.nardy.rules.state import Position
from tests.engines.nardy.positions import GAME, written


def at(mine, theirs, dice):
    """Each side is its points in its own numbering, with `6x5` for five checkers on 6."""
    sides = (
        {
            point: int(count or 1)
            for point, _, count in (word.partition("x") for word in side.split())
        }
        for side in (mine, theirs)
    )
    return Playthrough.from_position(GAME, written(*sides, dice))


MISTAKES = {
    Motif.FINISH: (
        at("4 1", "2", (4, 1)),
        "4/3 3/off",
        "You could have won at once by bearing off all that was left on points 4 and 1.",
    ),
    Motif.MARS: (
        at("7 6x5 5x5 2x4", "1x2", (2, 1)),
        "6/4 7/6",
        "Bearing off a checker from point 2 would have ruled out a mars, the double loss.",
    ),
    Motif.MARS_THROWS: (
        at("11 8 7 4x3 3x4 2x3 1x2", "3 2x3", (6, 2)),
        "8/2 11/9",
        "To escape a mars you must bear off a checker: next turn 5 of the 36 rolls would do it, "
        "where you could have had 36. Your risk of losing by a mars is about",
    ),
    Motif.BEAR_OFF: (
        at("6x2 5x2 4x2 2x2", "6x2 5x2 4x2 2x2", (5, 2)),
        "6/1 6/4",
        "You could have borne off 2 checkers from points 5 and 2, but took off none.",
    ),
    Motif.LAST_THROWS: (
        at("6 4 3", "2 1x2", (6, 1)),
        "6/off 4/3",
        "With what is left on point 3, 17 of the 36 rolls finish next turn, "
        "where you could have had 23.",
    ),
    Motif.WASTED_PIPS: (
        at("5 4x2", "3x2 2", (6, 2)),
        "5/3 4/off",
        "Bearing off from point 4 with a larger die than it needs wastes 1 pip",
    ),
    Motif.GAP: (
        at("6x4 5x3 3x3", "6x3 5x3 4x2 3x2", (6, 1)),
        "6/off 6/5",
        "You left point 4 empty, so a 4 will not bear off a checker from there.",
    ),
    Motif.DEEP_IN_HOME: (
        at("12 10 6x5 5x4 4x4", "12 9 6x5 5x4 4x4", (4, 3)),
        "6/2 6/3",
        "You wasted 7 pips inside your home, while the checker on point 12 has still to get there.",
    ),
    Motif.STRAGGLERS: (
        at("12 10 8 6x4 5x4 4x4", "12 9 6x5 5x4 4x4", (4, 2)),
        "12/8 10/8",
        "You could have brought 1 more checker home; "
        "you cannot bear off while any stand on point 8.",
    ),
    Motif.HEAD: (
        at("24x11 20 19 17 13", "24x11 20 16x2 9", (5, 1)),
        "20/15 17/16",
        "You missed a chance to move off the head, which still has 11 checkers on point 24",
    ),
    Motif.BLOCK: (
        at("24x10 18 15 9 8 7", "24x8 23x2 18 15 8x2 5", (6, 1)),
        "15/9 8/7",
        "By giving up point 8 you broke your block on points 9, 8 and 7, "
        "with 10 opposing checkers behind it.",
    ),
    Motif.SHUT_OUT: (
        at("20 13 9 8x3 7x2 4x3 3 2x2 1", "24 18x3 5 4x4 3x2 2x4", (6, 3)),
        "13/7 8/5",
        "You gave up point 13: with it, your opponent would have no way to play a 4.",
    ),
    Motif.POINT: (
        at("24x13 19 17", "24x13 16x2", (6, 4)),
        "19/13 24/20",
        "You could have taken point 11; now your opponent can land there from 12 with a 1.",
    ),
    Motif.FOOTHOLD: (
        at("24x4 23 18x2 13 11 10 9x2 8 7 1", "24x6 18 9x2 8 5 4x2 3 2", (2, 1)),
        "24/22 23/22",
        "You gave up point 23, a sure place to land when you play a 1 from 24.",
    ),
    Motif.OUTPOST: (
        at("24x13 20 18", "24x13 19 16", (5, 3)),
        "20/15 24/21",
        "You could have taken point 13, which lies in the way of 15 opposing checkers.",
    ),
    Motif.DEAD_DIE: (
        at("19x2 18x5 12 4 3 2 1x4", "21 19 18x3 17 11 5x2 4 3x2 2 1x2", (3, 1)),
        "4/1 12/11",
        "As the board stands, you cannot play a 5 next turn: "
        "from points 19, 18 and 11 it leads nowhere.",
    ),
    Motif.LEFT_BEHIND: (
        at("23 16 15 14x2 8x2 6x4 5 4 3 2", "24x3 23 19x2 9x3 7x4 1x2", (6, 2)),
        "16/10 8/6",
        "It was time to move on from point 23, your rearmost: "
        "your opponent already holds points 21 and 19 in front of it.",
    ),
}


@pytest.mark.parametrize("motif", Motif)
def test_each_reason_is_given_where_it_applies(motif):
    play, move, sentence = MISTAKES[motif]
    told = play.explain(move)
    assert told.motif == motif
    assert told.text.en.startswith(sentence)
    assert told.verdict is not Verdict.BEST
    assert untruths(play.state, told.played[0].move, told) == []


@pytest.mark.parametrize("motif", Motif)
def test_the_hinted_move_is_best_and_praised_truthfully(motif):
    play = MISTAKES[motif][0]
    hint = play.hint()
    told = play.explain(GAME.format_move(hint.move))
    assert (told.verdict, told.loss, told.better) == (Verdict.BEST, 0, told.played)
    assert told.text.en.startswith(hint.why.en)
    assert untruths(play.state, hint.move, told) == []


def test_russian_nouns_agree_with_their_numbers():
    play, move, _ = MISTAKES[Motif.BEAR_OFF]
    assert play.explain(move).text.ru.startswith("Можно было выбросить 2 шашки с пунктов 5 и 2")
    play, move, _ = MISTAKES[Motif.HEAD]
    assert "ещё 11 шашек" in play.explain(move).text.ru


def test_the_order_of_steps_does_not_matter():
    play = MISTAKES[Motif.POINT][0]
    for move in ("17/11 24/20", "24/20 17/11"):
        told = play.explain(move)
        assert told.verdict is Verdict.BEST
        assert GAME.format_move(told.better[0].move) == move


def test_risking_a_mars_in_a_lost_game_is_a_blunder():
    play, move, _ = MISTAKES[Motif.MARS]
    told = play.explain(move)
    assert told.verdict is Verdict.BLUNDER
    assert (told.chances, told.loss) == pytest.approx((0.25, 0.25))


def test_dawdling_in_a_sure_win_is_not_best():
    assert at("4 1", "6x10", (4, 1)).explain("4/3 3/off").verdict is Verdict.GOOD
    assert at("6x2 5x2 4x2 2x2", "6x14", (5, 2)).explain("6/1 6/4").verdict is Verdict.GOOD


def test_a_forced_move_is_called_so():
    told = at("24x15", "24x15", (6, 5)).explain("24/19 19/13")
    assert told.forced
    assert told.text.en == "There is only one way to play this roll."


def test_luck_averages_to_zero_over_the_throws(monkeypatch):
    # Luck is judged at a glance, so the turns need no closer look.
    monkeypatch.setattr("dvorik_engines.nardy.coach.weighing._SHORTLISTS", ((1, 1),))
    checkers = MISTAKES[Motif.BLOCK][0].state.checkers
    lucks = [Weighing(Position(checkers, 0, dice)).luck for dice in product(range(1, 7), repeat=2)]
    assert sum(lucks) / 36 == pytest.approx(0, abs=1e-5)
    assert max(lucks) > 0.01


def test_all_that_is_said_of_self_play_and_of_made_up_positions_is_true():
    played = islice(self_play(Level.EASY, 0), 0, None, 6)
    made_up = ((p, moves[-1]) for p, moves in islice(with_legal_moves(seed=3), 1, 30, 2))
    for position, move in (*played, *made_up):
        told = answers.explain(Recollection(position.turn, (position,), ()), move)
        assert untruths(position, move, told) == []


@pytest.mark.parametrize(
    ("true", "false"), [("11", "10"), ("from 12", "from 16"), ("could have taken", "gave up")]
)
def test_the_replay_catches_a_false_fact(true, false):
    play, move, _ = MISTAKES[Motif.POINT]
    told = play.explain(move)
    planted = Phrase(en=told.text.en.replace(true, false), ru=told.text.ru.replace(true, false))
    assert planted.en in untruths(play.state, told.played[0].move, replace(told, text=planted))
