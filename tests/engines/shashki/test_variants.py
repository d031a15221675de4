import random

import pytest
from msgspec.structs import replace

from bench.coach.shashki_replay import false_claims
from dvorik_engines import GAMES, InvalidSetupError, Level, Playthrough, Setup
from dvorik_engines.shashki.rules import referee

GAME = GAMES["shashki"]
WHITE_WINS, BLACK_WINS, DRAWN = (1, 0), (0, 1), (0.5, 0.5)


def game(fen, *variants, **counts):
    return Playthrough(GAME, replace(GAME.parse_position(fen, variants), **counts), None)


def ending(play):
    return play.outcome and (play.outcome.scores, play.outcome.reason)


def wander(play, plies, stays=lambda move: True):
    """Kings' moves that offer no capture and repeat no position."""
    rng = random.Random(0)
    while len(play.moves) < plies and not play.outcome:
        afters = [play.after(m) for m in play.legal if f"K{m[:2]}" in play.position and stays(m)]
        quiet = [
            after
            for after in afters
            if not referee.captures(after.state.position)
            and after.state.position not in after.state.earlier
        ]
        play = rng.choice(quiet)
    return play


def test_the_two_variants_exclude_each_other():
    with pytest.raises(InvalidSetupError, match="cannot be played with"):
        Playthrough.start(GAME, Setup(variants=("poddavki", "federation_draws")))


@pytest.mark.parametrize(
    ("fen", "move", "reason"),
    [("W:Wc3:Bd4", "c3:e5", "no_pieces"), ("W:Wa1,g1:Bh2", "a1-b2", "no_moves")],
)
def test_what_loses_ordinary_shashki_wins_poddavki(fen, move, reason):
    assert ending(game(fen).after(move)) == (WHITE_WINS, reason)
    assert ending(game(fen, "poddavki").after(move)) == (BLACK_WINS, reason)


def test_poddavki_plays_on_with_a_king_each_until_thirty_kings_moves():
    play = wander(game("W:WKa1:BKb8", "poddavki"), 99)
    assert (len(play.moves), ending(play)) == (30, (DRAWN, "king_moves"))


def test_poddavki_counts_no_hunt_for_a_lone_king():
    fen = "W:WKa1,Kc1,Ke1,a3:BKb8"
    assert game(fen).after("a3-b4").state.lone_king_plies == 1
    assert game(fen, "poddavki").after("a3-b4").state.lone_king_plies == 0


def test_a_lone_king_draws_against_two_in_ten_plies():
    fen = "W:WKc1,a3:BKh8"
    play = wander(game(fen, "federation_draws"), 99)
    assert (len(play.moves), ending(play)) == (10, (DRAWN, "few_pieces"))
    assert ending(game(fen).after(*play.moves)) is None


def test_the_ten_plies_start_when_one_of_the_two_is_crowned_and_a_second_crown_restarts_nothing():
    play = game("W:Wa7,c7:BKa1", "federation_draws").after("a7-b8")
    assert play.state.siege_plies == 0
    assert play.after("a1-b2", "c7-d8").state.siege_plies == 2


def test_the_main_road_must_be_held_for_ten_plies_on_end():
    play = game("W:WKc1,a3,h2:BKh8", "federation_draws", siege_plies=8).after("a3-b4")
    assert ending(play.after("h8-g7")) == (DRAWN, "main_road")
    play = game("B:WKc1,a3,h2:BKg7", "federation_draws", siege_plies=9)
    assert ending(play.after("g7-f8")) is None
    assert play.after("g7-f8", "h2-g3", "f8-g7").state.siege_plies == 0


@pytest.mark.parametrize(
    ("fen", "limit"),
    [
        ("W:WKc1,a3:BKb8,h6", 60),
        ("W:WKc1,a3,a5:BKb8,h6", 60),
        ("W:WKc1,a3,a5:BKb8,h6,h8", 120),
        ("W:WKc1,a1,a3,a5:BKb8,h6,h8", 120),
    ],
)
def test_an_unchanged_balance_draws_though_men_move(fen, limit):
    play = game(fen, "federation_draws", balance_plies=limit - 2).after("a3-b4")
    assert ending(play) is None
    assert ending(play.after("b8-a7")) == (DRAWN, "balance")


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("W:WKc1,a7:BKd8,h6", "a7-b8"),
        ("W:WKc1,a3:BKd8,b4,h6", "a3:c5"),
        ("W:WKc1,a3:Bb8,h6", "a3-b4"),
        ("W:WKc1,a1,a3,a5:BKb8,f8,h6,h8", "a3-b4"),
    ],
    ids=["a crowning", "a capture", "one side has no king", "eight pieces"],
)
def test_the_balance_is_counted_only_while_it_stands(fen, move):
    state = replace(game(fen, "federation_draws").state, balance_plies=50)
    assert GAME.apply(state, GAME.parse_move(state, move)).balance_plies == 0


def test_no_federation_draw_falls_while_there_is_a_capture():
    play = game("B:WKc1,Kg1:BKh8", "federation_draws", siege_plies=9).after("h8-d4")
    assert ending(play.after(play.legal[0])) == (WHITE_WINS, "no_pieces")


@pytest.mark.parametrize("player", [GAME.player, GAME.simple_player], ids=["strong", "simple"])
@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.MASTER])
def test_in_poddavki_the_computer_gives_its_last_man_away(player, level):
    assert game("W:Wc3:Be5,h8", "poddavki").chosen_by(player, level, seed=0) == "c3-d4"


@pytest.mark.parametrize("seat", [0, 1])
def test_in_poddavki_hard_beats_random_play(seat):
    rng, play = random.Random(seat), Playthrough.start(GAME, Setup(variants=("poddavki",)))
    while play.legal:
        play = play.after(play.best(Level.HARD) if play.turn == seat else rng.choice(play.legal))
    assert play.outcome.scores[seat] == 1


@pytest.mark.parametrize(
    ("fen", "move", "motif"),
    [
        ("W:Wc3:Be5,h8", "c3-d4", "give_all"),
        ("W:Wc3:Be5,h8", "c3-b4", "give_all_missed"),
    ],
)
def test_the_coach_speaks_of_giving_away(fen, move, motif):
    play = game(fen, "poddavki")
    told = play.explain(move)
    assert (told.motif, false_claims(play.state, told)) == (motif, [])
    assert "give everything away" in play.hint().where.en
