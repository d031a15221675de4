"""What we write, read back by ourselves and by pydraughts."""

import random

import draughts
import pytest
from draughts.PDN import PDNReader
from msgspec.structs import replace

from dvorik_engines import GAMES, Playthrough, Setup
from dvorik_engines.formats import files, records

SHASHKI = GAMES["shashki"]
TANGLES = ["W:Wd2:Bc3,e3,c5,e5,g5", "B:Wb2,d2,f2,b4,f4,d6,f6:BKh8,h6", "W:WKa1:Bb2,e5,g5,e3,g3,c5"]


def record_of(play):
    result = play.outcome and records.Result(play.outcome.scores, play.outcome.reason)
    return records.record_of(play, Setup(variants=play.rules.variants), ["Нина", ""], result)


def written(record):
    return files.write_file(record).content.decode()


def squares(fen):
    turn, *sides = fen.split(":")
    return turn, {side[0]: set(side[1:].split(",")) for side in sides}


def assert_read_back(play):
    text = written(record_of(play))
    (ours,) = files.read_pdn(text.encode())
    assert (ours.error, ours.fen) == (None, play.position)
    (theirs,) = PDNReader(pdn_text=text).games
    board = draughts.Board(theirs.variant, theirs.tags.get("FEN", "startpos"))
    # Its reader lists the first move twice whenever that move is Black's.
    for move in theirs.moves[-len(play.moves) :]:
        board.push(draughts.Move(board, pdn_move=move))
    assert squares(board.fen) == squares(play.position)
    return text


@pytest.mark.parametrize("seed", range(4))
def test_whole_games_are_read_back_to_the_same_position(seed):
    rng, play = random.Random(seed), Playthrough.start(SHASHKI)
    while play.legal:
        play = play.after(rng.choice(play.legal))
    text = assert_read_back(play)
    assert "FEN" not in text
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("fen", TANGLES)
def test_every_route_through_a_tangle_is_read_back_to_its_own_result(fen):
    start = Playthrough.from_position(SHASHKI, fen)
    texts = [assert_read_back(start.after(route)) for route in start.legal]
    assert any(text.splitlines()[-1].count("x") > 1 for text in texts), "some ends are ambiguous"


def test_a_game_is_written_as_version_3_asks():
    play = Playthrough.from_position(SHASHKI, "B:Wc3,e3,c5:Bb6,h8").after("b6:d4:f2", "c3-d4")
    record = replace(record_of(play), result=records.Result((0, 1), "resignation"))
    assert written(replace(record, tags={"Date": "2024.05.09"})) == (
        '[Event "?"]\n[Site "?"]\n[Date "2024.05.09"]\n[Round "?"]\n[White "Нина"]\n[Black "?"]\n'
        '[Result "0-1"]\n[GameType "25"]\n[FEN "B:Wc3,c5,e3:Bb6,h8"]\n\n1... b6xf2 2. c3-d4 *\n'
    )


@pytest.mark.parametrize(
    ("result", "said"),
    [
        (records.Result((1, 0), "timeout"), "time forfeit"),
        (records.Result((0, 1), "abandonment"), "abandoned"),
        (records.Result((0.5, 0.5), "too_long"), "adjudication"),
    ],
)
def test_the_clock_and_the_ending_are_read_back(result, said):
    tags = {
        "Date": "2024.05.09",
        "TimeControl": "600+10",
        "Termination": records.termination(result),
    }
    record = record_of(Playthrough.start(SHASHKI).after("c3-d4"))
    (found,) = files.read_file(written(replace(record, result=result, tags=tags)).encode())
    assert found.record.result.scores == result.scores
    assert found.record.tags.items() >= (tags | {"Termination": said}).items()


def test_names_and_tags_stay_text():
    names = ('a"] [FEN "W:Wa1:Bh8"] {', "b\\")
    tags = {'X "1"]\n1. a3-b4': "", "fen": "W:Wa1:Bh8", "Event": "one\n*\ntwo"}
    record = record_of(Playthrough.start(SHASHKI).after("c3-d4"))
    (found,) = files.read_file(written(replace(record, players=names, tags=tags)).encode())
    assert (found.record.players, found.record.moves) == (names, record.moves)
    assert found.tags["Event"] == "one * two"


@pytest.mark.parametrize(
    ("variant", "fen", "moves", "result"),
    [
        ("poddavki", "W:Wc3:Be5,h8", "c3-d4 e5:c3", ((1, 0), "no_pieces")),
        (
            "federation_draws",
            "W:WKa1:BKb8,Kh2",
            "a1-b2 b8-a7 b2-c3 a7-b8 c3-f6 b8-a7 f6-g7 a7-b8 g7-h8 b8-a7",
            ((0.5, 0.5), "few_pieces"),
        ),
    ],
)
def test_a_game_comes_back_under_its_own_house_rules(variant, fen, moves, result):
    play = Playthrough.from_position(SHASHKI, fen, variants=[variant]).after(*moves.split())
    stray = {"Variant": "Russian", "DrawRules": "None"}
    (found,) = files.read_file(written(replace(record_of(play), tags=stray)).encode())
    assert (found.note, found.record.variants) == (None, (variant,))
    assert found.record.result == records.Result(*result)
    assert written(found.record) == written(record_of(play))


def test_poddavki_from_elsewhere_is_known_by_its_name():
    (found,) = files.read_file('[variant "Русские поддавки"] 1. cd4 *'.encode())
    assert found.record.variants == ("poddavki",)
