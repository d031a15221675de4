import pytest

from dvorik_engines.errors import IllegalMoveError, InvalidMoveError
from tests.engines.nardy.positions import GAME, written

HEAD = {24: 15}
FIVE_IN_A_ROW = {24: 9, 13: 1, 9: 1, 8: 1, 7: 1, 6: 1, 5: 1}


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "move", "rule"),
    [
        (HEAD, HEAD, (), "24/18", "have not been rolled"),
        (HEAD, HEAD, (6, 5), "24/18 24/19", "You have already moved from the head this turn"),
        (HEAD, HEAD, (3, 3), "24/21 24/21 24/21 21/18", "Only two checkers"),
        (HEAD, HEAD, (6, 5), "20/14 14/9", "no checker on 20"),
        (HEAD, HEAD, (6, 5), "24/18 18/23", "only move forward"),
        (HEAD, HEAD, (6, 5), "24/13", "24/13 matches no die"),
        (HEAD, HEAD, (6, 5), "24/18 18/13 13/8", "No die is left for 13/8"),
        (HEAD, HEAD, (6, 6), "24/18 18/12", "opponent holds point 12"),
        (HEAD, HEAD, (6, 5), "pass", "cannot pass"),
        (HEAD, HEAD, (6, 5), "24/18", "both dice, as in 24/18 18/13"),
        (HEAD, HEAD, (5, 5), "24/19 19/14 14/9", "as much of a double"),
        ({24: 14, 1: 1}, {24: 14, 1: 1}, (5, 6), "24/19", "must be the higher, as in 24/18"),
        (FIVE_IN_A_ROW, HEAD, (3, 1), "13/10 10/9", "six points in a row"),
        ({13: 1, 6: 14}, HEAD, (6, 3), "6/off 13/10", "all your checkers are home"),
        ({5: 1, 2: 1}, HEAD, (4, 3), "2/off 5/2", "highest point, which is 5"),
        ({5: 1, 2: 1}, HEAD, (4, 3), "5/off 2/off", "5/off matches no die"),
    ],
)
def test_an_illegal_move_is_refused_with_the_rule_it_breaks(mine, theirs, dice, move, rule):
    with pytest.raises(IllegalMoveError, match=rule) as refusal:
        GAME.parse_move(GAME.parse_position(written(mine, theirs, dice)), move)
    assert "{" not in refusal.value.phrase.ru


@pytest.mark.parametrize("text", ["", "24-18", "25/19", "off/3", "24/18 pass", "٢٤/١٨", "24/18/13"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(InvalidMoveError, match="is not a nardy move"):
        GAME.parse_move(GAME.parse_position(written(HEAD, HEAD, (6, 5))), text)
