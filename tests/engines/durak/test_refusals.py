import pytest

from dvorik_engines.durak.game import Durak
from dvorik_engines.errors import IllegalMoveError, InvalidMoveError, InvalidPositionError
from tests.engines.durak.positions import game, position

HANDS = "6C 9D KC | 7H 9C AD"
SHOWING = ("perevodnoy", "show_trump")


@pytest.mark.parametrize(
    ("play", "move", "rule"),
    [
        (game(HANDS), "done", "must lead"),
        (game(HANDS), "take", "must lead"),
        (game(HANDS, table="9H"), "done", "must beat the 9 of hearts or take"),
        (game(HANDS, table="9H"), "7H", "higher card of its suit or a trump"),
        (game(HANDS, table="9S"), "AD", "higher trump beats the 9 of spades"),
        (game(HANDS, table="6H/9H"), "KC", "cannot throw in the king of clubs"),
        (game(HANDS, table="6H/9H"), "take", "Only the defender may take"),
        (game(HANDS, table="9H"), "transfer 9C", "only in perevodnoy"),
        (game(HANDS, perevodnoy=True), "transfer 6C", "Only the defender may transfer"),
        (game(HANDS, table="9H", perevodnoy=True), "transfer AD", "same rank"),
        (game(HANDS, table="6H/9H 9S", perevodnoy=True), "transfer 9C", "once you have beaten"),
        (game("KC | 9C AD", table="9H", perevodnoy=True), "transfer 9C", "too few cards"),
        (game(HANDS), "6C 9D", "must be of one rank"),
        (game(HANDS), "6C 6C", "named twice"),
        (game(HANDS, table="6H/9H"), "6C KC", "cannot throw in the king of clubs"),
        (game("6C 6D 6H | 7H 9C"), "6C 6D 6H", "room for only 2 cards more"),
        (game(HANDS, table="6H 6D"), "7H AD", "one at a time"),
        (game(HANDS, table="6H 6D"), "7H on 6D", "beats the 6 of diamonds, and the 7 of hearts is"),
        (game(HANDS, table="6H/8H 6D"), "7H on 6H", "no call to beat the 6 of hearts"),
        (game(HANDS, table="6H/8H"), "6C on 8H", "Only the defender beats"),
        (game("6C KC | 9S AD", table="9H", perevodnoy=True), "show 9S", "it must be played"),
        (game(HANDS, table="9H", variants=SHOWING), "show 9C", "Only a trump can"),
        (game("KC | 9S", table="9H", shown=["9S"], variants=SHOWING), "show 9S", "shown once"),
        (game("KC | 9S AD", table="9H 9C", variants=SHOWING), "show 9S", "too few cards"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule(play, move, rule):
    with pytest.raises(IllegalMoveError, match=rule):
        play.after(move)


def test_russian_declines_the_cards():
    with pytest.raises(IllegalMoveError) as refusal:
        game(HANDS, table="QH").after("7H")
    assert "Побить даму червей" in refusal.value.phrase.ru
    assert "семёрка червей не подходит" in refusal.value.phrase.ru


@pytest.mark.parametrize("move", ["AD", "QD", "7S", "8H", "transfer AD", "show 7S", "6C AD"])
def test_a_card_not_held_gets_the_same_answer_wherever_it_is(move):
    with pytest.raises(IllegalMoveError, match=r"^You do not hold that card$"):
        game(HANDS, pack="QD 7S").after(move)


@pytest.mark.parametrize("text", ["", "1H", "10H", "6c", "6C,9D", "6C on", "transfer", "pass"])
def test_text_that_is_no_move_is_told_the_notation(text):
    with pytest.raises(InvalidMoveError, match="A move is a card"):
        game(HANDS).after(text)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (None, "not a Durak position"),
        ({"hands": [[], []]}, "missing required field"),
        (position(HANDS, attacker=True), "attacker"),
        (position(HANDS, perevodnoj=True), "unknown field"),
        (position(HANDS) | {"\ud800": 1}, "not a Durak position"),
        (position("6H"), "two to six"),
        (position("6H|7H|8H|9H|TH|JH|QH"), "two to six"),
        (position("6H | 5H"), "'5H' is not a card"),
        (position(HANDS, table="6H/7H"), "7H appears twice"),
        (position(HANDS, trump="SH"), "trump must be"),
        (position(HANDS, pack="7S 8H"), "must be a trump"),
        (position("6H|7H|8H|9H|TH|JH", pack="7S"), "more cards than the deal leaves"),
        (position(HANDS, attacker=-1), "does not exist"),
        (position(HANDS, taking=True), "no card is unbeaten"),
        (position(HANDS, table="9H/8H"), "does not beat"),
        (position(HANDS, table="6H/8H TH"), "matches no rank"),
        (position(HANDS, table="6H 8D/TD"), "matches no rank"),
        (position(HANDS, shown=["7S"]), "only under show_trump"),
        (position("KC | AD", table="6H 6D", taking=True), "more than the defender"),
        (position("KC | AD", table="6H", taking=True), "would have closed"),
        (position(" | AD", table="6H/7H"), "would have closed"),
        (position(" | AD", pack="7S"), "no hand is empty"),
        (position(" | AD | AH"), "no card to lead"),
        (position("6H | 7H | 8H", defender=2), "'defender' does not follow"),
        (position("6H | 7H | 8H", thrower=2), "'thrower' does not follow"),
        (position("6H | 7H | 8H", passed=[0]), "no turn to throw in"),
        (position("6H | 7H | 8H", table="6C/7C", passed=[2]), "no turn to throw in"),
        (position("6H | 7H | 8H", passed=[3]), "does not exist"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(written, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        Durak().parse_position(written)
