from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bench.coach.durak import choices, explained
from bench.coach.durak_replay import DURAK, objections
from bench.coach.honesty import weak_game
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.durak.coach.judgement import Judgement, judge
from dvorik_engines.durak.player.analysis import Prospect
from dvorik_engines.durak.player.memory import remember
from dvorik_engines.durak.rules.state import Done, Play
from tests.engines.durak.positions import game

TRUMP_OR_NINE = {"hands": "AS 9H 6D 7D 8C TC|6C 7C 8D JD QD", "pack": "KD JC QC 9C 6S"}


def wasteful():
    return game(**TRUMP_OR_NINE, table="7H", attacker=1)


def test_the_replay_confirms_what_is_said_in_real_games():
    for play, move in islice(choices(), 0, 180, 12):
        assert objections(play, move, *explained(play, move)) == []


def test_the_replay_catches_a_false_fact_a_hidden_card_and_an_illegal_line():
    play = wasteful()
    told, facts = explained(play, "AS")
    assert objections(play, "AS", told, facts) == []
    text = replace(told.text, en=told.text.en.replace("ace of spades", "jack of diamonds"))
    assert objections(play, "AS", replace(told, text=text), facts)
    assert objections(play, "AS", replace(told, played=told.played * 2), facts)
    assert objections(play, "AS", told, [*facts, replace(facts[0], motif="spent_trump")])


@pytest.mark.parametrize("seats", [2, 4])
def test_swapping_unseen_cards_changes_nothing(seats):
    unseen = [rank + suit for suit in "HDC" for rank in "TJQKA"] + ["7S", "8S", "9S"]
    answers = []
    for seed in range(2):
        Random(seed).shuffle(unseen)
        others = [" ".join(unseen[3 * seat : 3 * seat + 3]) for seat in range(seats - 1)]
        hands = "|".join(["6D 7D AS", *others])
        pack = " ".join([*unseen[-8:], "6S"])
        play = game(hands, pack, "6H/9H")
        answers.append((play.explain("done"), play.explain("6D"), play.hint()))
    assert answers[0] == answers[1]


def test_cards_yet_to_be_drawn_are_left_out_of_a_shown_view():
    told = game("6D AS|7C 8C", "KD JC QC 9C TC JD QD 6S", "6H/9H").explain("done")
    (shown,) = told.played
    view = DURAK.format_view(shown.view)
    assert (view["hand"], view["hand_sizes"]) == (["AS", "6D"], [6, 6])


def test_the_hinted_move_is_best_and_the_first_step_does_not_mark_it():
    for play, _ in islice(choices(first_game=1), 0, 60, 12):
        hint = play.hint()
        move = DURAK.format_move(hint.move)
        told = play.explain(move)
        assert (told.verdict, told.loss, told.better) == (Verdict.BEST, 0, told.played)
        assert move[-2:] not in hint.marks


def test_a_counted_ending_is_played_out_to_its_proven_result():
    play, move = next(
        (play, move)
        for play, move in choices()
        if not play.position["pack"] and sum(map(len, play.position["hands"])) <= 5
    )
    told = play.explain(move)
    end = play.after(*(DURAK.format_move(shown.move) for shown in told.better))
    assert end.outcome.scores[play.turn] == told.chances


def test_a_forced_move_gets_a_brief_word():
    told = game("6D 7D|7C 8C", "KD 6S", "KH", attacker=1).explain("take")
    assert (told.forced, told.verdict, told.motif) == (True, Verdict.BEST, None)
    assert told.text.ru == "Побить короля червей нечем."


@pytest.mark.parametrize(
    ("error", "is_countable", "verdict"),
    [(0.005, False, Verdict.MISTAKE), (0.06, False, Verdict.BEST), (0, True, Verdict.GOOD)],
)
def test_a_gap_counts_only_as_far_as_it_is_sure(error, is_countable, verdict):
    prospects = [Prospect(Play(0), 0.6, 0, False), Prospect(Done(), 0.5, error, False)]
    judged = Judgement({p.move: p for p in prospects}, Play(0), is_countable)
    assert judged.verdict(Done()) is verdict


def before_a_harmless_throw_in():
    """Seat 2 may throw in aces to a taker, and is then sure to get out whichever it has kept."""
    hands = "9H JH QH KH 6D KC|6S 6H AD 7C QC AC|7S AH 8D QD 9C TC|QS 8H 9D JD KD JC"
    moves = """
    6S AH done done 6D take done JD 9H 9D JH done done 9C KC JC QH done QC KH done done 8S 6H 6C
    7C 8C AC 7D AD done 6S KS done done KD take TC 7H 7S TS done TH take done 7C 7D JS KS done
    done done 6S take 6C 6H done done done 7C take 8C 6H 8S take done 8H done done TC take TD AS
    AH AD 6H AC take done done done 7D TD 7S 9S TS take done done done KD 8H done done AH take
    done done 7S AS 7C 6H 7D QD done QS take 7H done AH take done
    """
    start = game(hands, "AS 9S TD TS 7H KS 8S 6C 8C JS 7D TH", attacker=1, trump="H")
    return start.after(*moves.split())


@pytest.mark.parametrize(("earlier", "move"), [((), "AS"), (("AS",), "done")])
def test_a_move_is_not_blamed_for_what_playouts_would_do_on_the_next(earlier, move):
    told = before_a_harmless_throw_in().after(*earlier).explain(move)
    assert told.verdict is Verdict.BEST
    assert told.chances - told.loss > 0.99


def test_the_second_look_lets_a_real_fault_stand():
    play = game("7S 7D 9H 6C|8C 9C TC JD", "KD JC QC QD 6S", "7H", taking=True)
    assert play.after("7S").turn == play.turn
    assert play.explain("7S").verdict not in (Verdict.BEST, Verdict.GOOD)


def test_the_second_look_reaches_past_the_moves_of_others():
    play, move = next(islice(weak_game(DURAK, seed=1), 109, None))
    played = DURAK.parse_move(play.state, move)
    assert judge(remember(play.recollection(play.turn))).verdict(played) is Verdict.BLUNDER
    assert play.explain(move).loss < DURAK.thresholds.mistake
