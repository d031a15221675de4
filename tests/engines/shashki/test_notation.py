import pytest

from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.errors import InvalidMoveError, InvalidPositionError
from dvorik_engines.shashki.game import Shashki

GAME = Shashki()


def test_a_view_is_read_back_as_a_position_whatever_the_order_of_its_squares():
    play = Playthrough.from_position(GAME, {"fen": "B:WKd4,a1:BKh6,b8"})
    assert play.view(None) == {"fen": "B:Wa1,Kd4:Bb8,Kh6"}


@pytest.mark.parametrize(
    "fen",
    [
        "W:W22,29:B1",
        "W:Wa1,c3:Bb8.",
        " W:Wa1, c3 : Bb8,\n",
        "W:Wa1,c3:Bb8:H0:F1",
        "w:bВ8:wА1,С3",
        "?:W22,29-29:B1",
        '[FEN "W:Wa1,c3:Bb8"]',
    ],
)
def test_a_position_is_read_however_a_file_would_write_it(fen):
    assert Playthrough.from_position(GAME, fen).position == "W:Wa1,c3:Bb8"


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("W:Wa2:Bh8", "a2 is a light square"),
        ("W:Wa1,Ka1:Bh8", "two pieces on a1"),
        ("W:Wd4:Bd4", "two pieces on d4"),
        ("W:Wb8:Bh6", "man on b8 would have become a king"),
        ("W:Wa3:Bc1", "man on c1 would have become a king"),
        ("W:Wa1,a3,b2,b4,c1,c3,d2,e1,e3,f2,g1,g3,h2:Bh8", "at most 12 pieces, not 13"),
        ("W:W33:B1", "no square 33"),
        ("W:W:B", "board is empty"),
        *[
            (junk, "is not a position")
            for junk in ("", "X:Wa1:Bh8", "W:Wa1", "W:W29-22:B1", "W:Wi9:Bh8", None, 7, [], {})
        ],
        ({"fen": 7}, "is not a position"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        GAME.parse_position(position)


@pytest.mark.parametrize("text", ["", "c3", "c3d4", "c3-d4-e5", "c3-d4\n", "c3-i9", "c3-c4", "{0}"])
def test_text_that_is_no_move_is_invalid_rather_than_illegal(text):
    with pytest.raises(InvalidMoveError):
        Playthrough.start(GAME).after(text)
