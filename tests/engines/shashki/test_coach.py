import itertools

import pytest
from msgspec import structs

from bench.coach.shashki import mistakes
from bench.coach.shashki_replay import false_claims
from dvorik_engines import GAMES, Playthrough
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.shashki.coach.combination import describe
from dvorik_engines.shashki.coach.faults import fault
from dvorik_engines.shashki.coach.judgement import judge, line_after
from dvorik_engines.shashki.rules.board import NAME

GAME = GAMES["shashki"]
HANGING = "W:Wa1,c3:Bc5,h8"

REASONS = [
    ("blockade", "W:We1,g3:Bh4", "e1-f2", "You play e1-f2 and leave your opponent without a move."),
    (
        "pressure",
        "W:Wa1,a3,b2,b4,c1,e1,e3,h2,h4:Bb6,b8,c7,e5,e7,f8,g7,h6,h8",
        "b2-c3",
        "b2-c3 lets Black attack your man on e3 with e5-f4, so you must deal with the threat.",
    ),
    (
        "corner_man",
        "W:Wa1,a5,c1,c3,f4,h4:Ba7,c5,c7,d8,h6,h8",
        "c1-d2",
        "c1-d2 leaves your man on a1 idle in the corner. a1-b2 brings it into play.",
    ),
    (
        "turkish_strike",
        "W:Wb2,e3,e5,f2,f4,g5:BKa5",
        "b2-c3",
        "Well found! It is a shot: you play b2-c3, give up four men and take the king on d4, "
        "which wins the game. This is the Turkish strike: captured pieces stay on the board until"
        " the move ends, so the capture has to stop on d4.",
    ),
    (
        "main_road",
        "W:WKc1:BKa7,Kb8,Kh4",
        "c1-d2",
        "Your king belongs on the main road, the a1–h8 diagonal, and after c1-d2 it is not there."
        " c1-b2 holds this ending to a draw, but after c1-d2 Black can force a win.",
    ),
    (
        "slow_win",
        "W:WKa1,c1:Bh4",
        "c1-d2",
        "This still wins, but a1-e5 is quicker: it ends the game in 2 moves.",
    ),
    (
        "wrong_capture",
        "W:Wa1,c3,e3:Bb4,d4,f6,h8",
        "c3:a5",
        "You had a choice of captures: c3:a5 takes only the man on b4, while e3:c5:a3 takes two "
        "men.",
    ),
    (
        "ending",
        "W:Wc3,h2:Bc7,g7",
        "c3-b4",
        "h2-g3 wins this ending by force, but after c3-b4 Black can hold a draw.",
    ),
    (
        "lone_man",
        "W:Wa1,c1,d4,g1:Bb8,c7,e7,d8,h8",
        "d4-c5",
        "After d4-c5, Black attacks the man on c5 with c7-d6 and wins it. It stands alone, with "
        "no neighbour to cover it.",
    ),
    (
        "piece_lost",
        "W:Wa1,c3:Bc5,h8",
        "c3-d4",
        "After c3-d4, Black takes the man on d4 with c5:e3.",
    ),
    (
        "shot_allowed",
        "B:Wa1,a3,b2,b4,c1,c5,e1,h2:Ba7,b8,d6,d8,e7,f8,g7,h8",
        "d6-e5",
        "After d6-e5, White plays c5-b6, gives up the man on b6 and takes two men. You cannot "
        "decline: capturing is compulsory.",
    ),
    (
        "shot_missed",
        "W:Wa1,a3,c1,c3,d2,e1,f2,f4,g1,g3,h2:Ba5,a7,c5,c7,d8,e7,f6,f8,g7,h6,h8",
        "a1-b2",
        "There was a shot: you play c3-b4, give up the man on b4 and take three men, "
        "ending on b8 as a king.",
    ),
    (
        "backward_capture",
        "B:Wb2,c1,c3,c5,d2,f2,f4,g3,h2:Ba5,a7,b8,c7,e7,f6,f8,h6,h8",
        "a5-b4",
        "After a5-b4, White takes the man on b4 with c5:a3. Remember that men capture backwards "
        "too.",
    ),
    (
        "breakthrough",
        "B:Wa1,b4,d4,f2,h4:Bb6,b8,d6,f6",
        "d6-e5",
        "After d6-e5, White plays h4-g5, gives up two men for a man and breaks through to a king "
        "on d8 within 3 moves.",
    ),
    (
        "back_row",
        "B:Wa1,b2,d6:Ba7,b6,b8,f8,h2",
        "b8-c7",
        "After b8-c7, White takes the man on c7 with d6:b8, ending on b8 as a king. Your man was "
        "guarding b8 on the back row.",
    ),
    (
        "gain_missed",
        "B:Wa1,c1,c5,d2,e1,f2,h2,h4:Ba5,a7,c7,e5,e7,f8,h6,h8",
        "e7-d6",
        "You had a stronger move: you play c7-d6 and take a man within 2 moves.",
    ),
    (
        "centre",
        "B:Wa3,b2,b6,c1,d2,e1,f2,g1,h2:Ba7,b8,c7,d4,d8,f8,g7,h6,h8",
        "c7:a5",
        "After a7:c5 you hold c5, in the centre, and after c7:a5 you do not. Men in the centre "
        "cramp the opponent.",
    ),
    (
        "trade",
        "W:Wa1,b2,c3,d2,e1,f2,g1,h2:Ba5,a7,b8,c7,d8,e7,g7",
        "c3-b4",
        "You are ahead, and c3-b4 forces an even trade. The fewer pieces are left, the more your "
        "lead counts.",
    ),
    (
        "cramped",
        "W:Wa1,a5,b2,c1,c3,d2,d4,e1,f2,g1,g3,h2:Ba3,a7,b8,c7,d6,d8,e7,f6,f8,g7,h6,h8",
        "g3-f4",
        "g3-f4 cramps you: after the reply, only 2 of your moves would give your opponent nothing "
        "to capture, against 5 after f2-e3.",
    ),
]


def at(fen):
    return Playthrough.from_position(GAME, fen)


@pytest.mark.parametrize(("motif", "fen", "move", "sentence"), REASONS, ids=[r[0] for r in REASONS])
def test_each_reason_is_told_and_true(motif, fen, move, sentence):
    play = at(fen)
    told = play.explain(move)
    assert (told.motif, told.text.en) == (motif, sentence)
    assert false_claims(play.state, told) == []


def test_the_line_ends_as_soon_as_the_piece_is_lost():
    told = at(HANGING).explain("c3-d4")
    assert [GAME.format_move(shown.move) for shown in told.played] == ["c3-d4", "c5:e3"]
    assert (told.verdict, told.marks) == (Verdict.BLUNDER, ("d4",))
    assert told.text.ru == "После c3-d4 чёрные забирают шашку d4 ходом c5:e3."


def test_a_forced_move_costs_nothing():
    told = at("W:Wc3,d2:Bd4,h8").explain("c3:e5")
    assert (told.forced, told.verdict, told.loss) == (True, Verdict.BEST, 0)


@pytest.mark.parametrize("fen", [HANGING, "W:WKa1,c1:Bh4", "W:WKc1:BKa7,Kb8,Kh4"])
def test_the_hinted_move_is_best_and_the_first_step_keeps_it_back(fen):
    hint = at(fen).hint()
    move = GAME.format_move(hint.move)
    told = at(fen).explain(move)
    assert (told.verdict, told.better[0].move) == (Verdict.BEST, hint.move)
    assert move not in hint.where.en + hint.where.ru
    assert false_claims(at(fen).state, told) == []


def test_a_man_that_the_best_move_moves_too_is_not_called_a_guard():
    state = at("B:Wa1,b4,d4,f2,h4:Bb6,b8,d6,f6").state
    played, better = (line_after(state, GAME.parse_move(state, m)) for m in ("b8-c7", "b8-a7"))
    assert fault(judge(state), played, better[:3]).motif == "breakthrough"


def test_a_man_left_hanging_is_named_though_the_count_evens_out_later():
    told = at("W:Wc3,e3,a1,g1:Bc5,d6,f6,h8").explain("c3-b4")
    assert told.text.en == "After c3-b4, Black takes the man on b4 with c5:a3."


@pytest.mark.parametrize(
    ("fen", "beginning"),
    [
        (
            "W:Wa1,a3,c1,d2,e1,f2,f4,g1,h2:Ba7,b8,d4,d8,e7,f8,g7,h4,h6,h8",
            "After f4-g5, Black takes the man on g5 with h4:f6.",
        ),
        (
            "W:Wa1,a3,b4,c1,c3,d2,e1,e3,f2,f4,g1,h2:Ba5,a7,b6,c7,d6,d8,e7,f6,f8,g7,h6,h8",
            "After f4-g5, Black plays h6:f4 and takes two men in return for the man on f4.",
        ),
    ],
)
def test_lost_material_comes_before_a_missed_gain_or_the_centre(fen, beginning):
    told = at(fen).explain("f4-g5")
    assert told.text.en.startswith(beginning)
    assert told.objection == told.text
    assert false_claims(at(fen).state, told) == []


@pytest.mark.parametrize(
    ("fen", "where"),
    [
        ("W:WKc3:BKd8,Kf8,Kh6", "Stay on the main road"),
        ("W:WKc5,Kd4,Kd8:BKa5", "Look for a shot"),
        ("W:WKa7,Ke3,Kf6:BKe1", "You can win in 4 moves. Start with the king on f6."),
        ("W:WKa1,Kc1,Ke1:BKb8", "Find a better square for the king on"),
    ],
)
def test_a_hint_in_a_kings_ending_names_the_idea_or_the_piece(fen, where):
    assert at(fen).hint().where.en.startswith(where)


def test_a_king_made_by_a_quiet_move_is_not_told_as_the_end_of_a_capture():
    play = at("W:Wa1,c1,c3,c7,e3,h2:Bb8,d4,d6,e7,f6,g7,h8")
    told = play.explain("c3:e5")
    assert told.text.en.endswith("with a new king on g1.")
    assert false_claims(play.state, told) == []


def test_in_a_drawn_ending_the_coach_keeps_its_kings():
    play = at("B:WKa1:BKd8,Kf8,Kh6")
    told = play.explain("d8-f6")
    assert (told.verdict, told.loss) == (Verdict.GOOD, 0)
    assert "gives a piece away" in told.text.en
    assert false_claims(play.state, told) == []
    for suggested in (play.hint().move, told.better[0].move):
        assert ":" not in play.after(GAME.format_move(suggested)).legal[0]


def test_a_hint_with_no_reason_names_the_next_best_move():
    play = at("W:Wa1,c1,e1,g1:Bb8,d8,f8,h8")
    hint = play.hint()
    told = play.explain(GAME.format_move(hint.move))
    assert told.text == hint.why
    assert hint.why.en.endswith("is about as good.")
    assert false_claims(play.state, told) == []


def test_the_best_move_in_a_lost_game_is_not_called_good():
    play = at("W:Wa1,g1:Ba7,b6,b8,c7,d8,e7,f8,g7,h6,h8")
    assert play.hint().why.en.startswith("Your position is very difficult")


def test_a_line_is_described_without_any_search():
    play = at("W:Wc3,d2,e1,f2:Ba5,e7,g5,h8")
    line = play.after("c3-b4", "a5:c3", "d2:b4").recollection(0).moves
    trade = describe(play.state.position, line)
    assert [NAME[piece.square] for piece in (*trade.given, *trade.taken)] == ["b4", "c3"]
    assert (trade.is_forcing, trade.is_backward, trade.crowned) == (True, False, None)


def test_the_replay_confirms_what_is_said_of_self_play_mistakes():
    for play, move in itertools.islice(mistakes(), 3):
        assert false_claims(play.state, play.explain(move)) == []


@pytest.mark.parametrize(
    "lie",
    [
        "After c3-d4, Black takes two men with c5:e3.",
        "After c3-d4, Black takes the king on d4 with c5:e3.",
        "After c3-d4, Black takes the man on d4 with c5:e3, ending on e3 as a king.",
        "Remember that men capture backwards too.",
        "A sentence of no known form.",
    ],
)
def test_the_replay_catches_a_false_fact(lie):
    told = at(HANGING).explain("c3-d4")
    planted = structs.replace(told, text=Phrase(lie, told.text.ru))
    assert lie.removesuffix(".") in false_claims(at(HANGING).state, planted)
