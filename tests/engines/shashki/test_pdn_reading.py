"""Files as people save them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dvorik_engines.formats import files, records
from dvorik_engines.shashki.pdn.scoresheets import MAX_NESTING

MOVES = "1. c3-d4 b6-c5 2. d4:b6 a7:c5"
ROUTES = ["c3-d4", "b6-c5", "d4:b6", "a7:c5"]
GAME = f'[White "Ёлкина Н."]\n[Black "Чижов"]\n\n{MOVES} 1-0\n\n'
TWO_WAYS = '[FEN "W:Wd2:Bc3,e3,c5,e5,g5"]'


def read(text):
    return list(files.read_pdn(text.encode()))


def outcomes(text):
    return [game.error.en if game.error else game.routes for game in read(text)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_line_ends_and_invisible_leftovers_change_nothing(line_end):
    text = f"Турнир 1965 г.\n{GAME}\ufeff{GAME}\x1a".replace("\n", line_end)
    expected = ({"White": "Ёлкина Н.", "Black": "Чижов"}, ROUTES, None)
    assert [(game.tags, game.routes, game.error) for game in read(text)] == [expected] * 2


@pytest.mark.parametrize(
    "text",
    [
        "1.c3-d4 b6-c5 2.d4xb6 a7×c5",
        "1. C3–D4 В6—С5 2. d4хb6 а7Хс5",
        "1. cd4 bc5 2. d:b6 a7c5",
        "1. c3 - d4 1... b6-c5 2. d4 : b6 2. ... a7:c5",
        "1.c3-d4 1…b6-c5; 2.d4:b6 2...a7:c5",
        "1 c3-d4 b6-c5 2 d4-b6 a7-c5",
        "1) c3-d4 b6-c5 2) d4:b6 a7:c5",
        "1.) c3-d4 (1) a3-b4 b6-a5 2) b4-c5) 1)... b6-c5\n2)d4:b6 a7:c5",
        "1. c3-d4 (see game 1) b6-c5 (and 12) d4:b6 a7:c5",
        "1. c3-d4 [1. a3-b4 (1. e3-f4) b6-a5] b6-c5 [%clk 0:09:58] 2. d4:b6 [cd4] a7:c5",
        "1. c3-d4 [White could play 1. a3-b4] b6-c5 2. d4:b6 a7:c5",
        "1. c3-d4 {sad :-{ } b6-c5 {a { b { c} 2. d4:b6 {a {nested} one} a7:c5",
        f'[GameType "25,W,8,8,A0,0"] [Variant "Russian"] [FEN "?"] {MOVES}',
        f'[Variant "Городская партия"] {MOVES}',
        '[GameType "25,W,8,8,N0,0"] 1. 10-14 21-18 2. 14x21 25x18',
        '[GameType "25,W,8,8,N1,0"] 1. 11-15 24-19 2. 15x24 28x19',
        '[GameType "25,W,8,8,N2,0"] 1. 22-18 9-14 2. 18x9 5x14',
        '[GameType "25,W,8,8,N3,0"] 1. 23-19 12-15 2. 19x12 8x15',
        '[GameType "25,W,8,8,N1,0"] 1. 22-18 9-14 2. 18x9 5x14',
        "c3-d4 b6-c5 d4:b6 a7:c5",
        "1. 22-18 9-14 2. 18x9 5x14",
        "1. c3-d4! $1 b6-c5(?!) 2. d4:b6* +- a7:c5=",
        "1. c3-d4 {1-0 ( {so}\n} (1. a3-b4 (1. e3-f4 2-0) {)}) b6-c5 % 0-1\n2. d4:b6 a7:c5 ; cd4",
        f"Round 1. Иванов - Петров 1-0\n12-15 мая, 15.05.2020, дебют cd4\n\n{MOVES}",
        f"{MOVES} Белые сдались. 0:2\nPrinted on 2020-01-02",
        f"{MOVES}\n\nPage 1 of 1",
    ],
)
def test_a_game_may_be_spelled_in_many_ways(text):
    assert outcomes(text) == [ROUTES]


@pytest.mark.parametrize("moves", [MOVES, MOVES.replace(".", ")")])
@pytest.mark.parametrize("between", [" 2-0 ", " 1/2-1/2\n", " ½–½ ", " * ", "\n", '\n[Round "2"]'])
def test_games_need_no_tags_or_blank_lines_between_them(between, moves):
    assert outcomes(between.join([moves] * 3)) == [ROUTES] * 3


def test_a_game_of_tags_alone_is_not_merged_with_the_next():
    assert outcomes(f'[White "Нина"]\n\n{GAME}') == [[], ROUTES]


def test_tag_values_may_hold_quotes_and_brackets():
    tags = r'[Event "The \"Yard\"] cup"] [Site "Клуб "Труд""] [white  " a\\b {c "] [Round 3] *'
    assert read(tags)[0].tags == {
        "Event": 'The "Yard"] cup',
        "Site": 'Клуб "Труд"',
        "White": "a\\b {c",
        "Round": "3",
    }


@pytest.mark.parametrize("fen", ["B:Wa1,Kd4:Bb8,d8", "B:W29,K18:B1-2.", "b: BВ8,D8 :WKd4,а1:H0:F9"])
def test_a_position_may_be_algebraic_or_numeric(fen):
    assert read(f'[FEN "{fen}"] 1... b8-a7')[0].fen == "W:Wa1,Kd4:Ba7,d8"


def test_a_position_is_numbered_as_the_game_type_says():
    (game,) = read('[GameType "25,W,8,8,N1,0"] [FEN "W:W1,K15:B32"] 1. 1-5')
    assert game.fen == "B:WKd4,h2:Bb8"


@pytest.mark.parametrize(
    ("moves", "end"),
    [("1. c3-b4", "B:Wb4:Bc5"), ("1... c5-b4", "W:Wc3:Bb4"), ("*", "W:Wc3:Bc5")],
)
def test_a_turn_left_open_is_settled_by_the_moves(moves, end):
    (game,) = read(f'[FEN "?:Wc3:Bc5"] {moves}')
    assert (game.error, game.fen) == (None, end)


def test_a_game_inside_a_title_that_is_never_closed_is_not_lost_silently():
    (error,) = outcomes(f"Club games [draft\n{MOVES}")
    assert "never closed" in error


@pytest.mark.parametrize(
    ("written", "route"),
    [("d2:h6", "d2:f4:h6"), ("d2:b4:h6", "d2:b4:d6:f4:h6"), ("d2:d2", "d2:b4:d6:f4:d2")],
)
def test_a_capture_may_leave_out_squares_while_one_result_fits(written, route):
    position = TWO_WAYS.replace("e5,g5", "e5,g5" if written != "d2:h6" else "g5")
    assert outcomes(f"{position} 1. {written}") == [[route]]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (f"{TWO_WAYS} 7. d2:h6", "move 7. d2:h6 (line 6): It is ambiguous, and could be any of"),
        ('[FEN "W:Wc3,c5:Bh8"] 1. cb4 h8-g7 2. cd4', "move 2. cd4 (line 6): A man moves backw"),
        ("1. c3-d4 b6-c5 2. a3-b4 c5:a3 3. a1-a3", "move 2. a3-b4 (line 6): You must capture"),
        ("1. c3-d4 b6-c", "move 1... 'b6-c' (line 6): This is not a move"),
        ("1. c3:d4", "takes nothing"),
        ("1. c3-c4", "c4 is a light square"),
        ("1. ah4", "No piece on file a"),
        ("1. - - 2. - -", "This is not a move"),
        ("1. c3-d4 {never closed", "The comment that opens on line 6 is never closed"),
        ("1. c3-d4 (1. a3-b4", "The variation that opens on line 6 is never closed"),
        (f"1. cd4 {'(' * (MAX_NESTING + 1)}{')' * (MAX_NESTING + 1)}", "nested too deeply"),
        ('1. c3-d4 /FEN "W:Wa1:Bh8"/', "sets up a position"),
        ('[FEN "W:Wa1:Ba1"]', "FEN tag is wrong. There are two pieces on a1"),
        ('[Round "1"] [FEN "W:Wa1:Bh8"] [FEN "B:Wa1:Bh8"]', "second, different value"),
        (f'[FEN "W:WKc1:BKf8"] {"c1-b2 f8-e7 b2-c1 e7-f8 " * 1251}', "too long"),
        (f'[GameType "26,W,8,8,A0,0"] {MOVES}', "This is Brazilian draughts"),
        (f'[Variant "Brazilian"] {MOVES}', "This is Brazilian draughts (Variant 'Brazilian')"),
        (f'[GameType "25"] [variant "Giveaway, English"] {MOVES}', "This is English draughts"),
        (f'[GameType "25,W,10,10,N2,0"] {MOVES}', "This is another game"),
        ('[GameType "25,W,8,8,N1,0"] 1. 11-15 24-16', "move 1... 24-16"),
        ('[FEN "?:Wc3:Bc5"] 1. cb4', "the moves fit both"),
        ("7) c3-d4 b6-c5 8) a3-b4", "move 8. a3-b4"),
        ("1. c3-d4 [1. a3-b4", "The variation that opens on line 6 is never closed"),
        ("1. 32-28 19-23", "looks like international draughts"),
        ('[FEN "W:W31-50:B1-20"]', "looks like international draughts"),
        ("1. 11-15 23-19", "looks like English draughts"),
        ('[FEN "W:Wb6:Bc7,f6"] 1. b6xd8 f6-e5 2. d8-h4', "in Czech draughts or Brazilian"),
        ('[FEN "W:WKa1:Bd4"] 1. a1-b2', "legal in English draughts, so"),
    ],
    ids=lambda value: value[:24],
)
@pytest.mark.parametrize("following", [GAME, f"{MOVES} {{fine}} (2... c7:a5) 1-1"], ids=len)
def test_a_bad_game_is_named_and_costs_no_other(bad, message, following):
    first, second, third = outcomes(f"{GAME}{bad} 0-1\n{following}")
    assert first == third == ROUTES
    assert second.startswith("Game 2")
    assert message in second


def test_an_unclosed_comment_is_not_closed_by_a_later_game():
    first, *others = outcomes(f"1. c3-d4 {{oops\n\n{GAME}{MOVES} }} 1-0\n{GAME}")
    assert "never closed" in first
    assert [game == ROUTES for game in others] == [True, False, True]


@pytest.mark.parametrize(
    ("text", "scores", "plies", "note"),
    [
        (f"{MOVES} 0-2", (0, 1), 4, None),
        (f'[Result "1-1"] {MOVES} 1/2-1/2', (0.5, 0.5), 4, None),
        (f'[Result "1-0"] {MOVES} 0-1', None, 4, "differ"),
        ('[FEN "W:Wc3:Bd4"] 1. c3:e5 0-1', (1, 0), 1, "not the one"),
        ('[FEN "W:WKc1:BKf8,d2"] 1. c1:e3 f8-e7 2. e3-g1 1-1', (0.5, 0.5), 1, "drawn before"),
    ],
)
def test_a_record_replays_and_says_where_it_departs_from_the_file(text, scores, plies, note):
    (found,) = files.read_file(text.encode())
    result = found.record.result
    assert (result and result.scores, len(records.replay(found.record)) - 1) == (scores, plies)
    assert note in found.note.en if note else found.note is None


@pytest.mark.parametrize(
    ("said", "result", "reason"),
    [
        ("Time forfeit", "0-1", "timeout"),
        ("abandoned", "1-0", "abandonment"),
        ("time forfeit", "1-1", "recorded"),
        ("normal", "1-0", "recorded"),
    ],
)
def test_the_termination_tag_gives_the_reason(said, result, reason):
    (found,) = files.read_file(f'[termination "{said}"] {MOVES} {result}'.encode())
    assert found.record.result.reason == reason


PIECES = [*GAME.split(), *'{}()[]"\\\n*%;-:…', '[FEN "W:WKa1,c3:Bd4,f6"]', "a1:h8", "cd4", "9-33"]


@settings(max_examples=200, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.sampled_from(["", " "]))
def test_whatever_comes_first_the_last_game_is_read(pieces, joint):
    *others, last = files.read_file(f"{joint.join(pieces)} *\n\n{GAME}".encode())
    assert [move.move for move in last.record.moves] == ROUTES
    assert all(found.error or records.replay(found.record) for found in others)
