import hmac
from itertools import count
from random import Random

import pytest

from dvorik_engines.core.chance import Luck
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.core.referee import Outcome, Setup
from dvorik_engines.durak.game import Durak
from tests.engines.durak.positions import game


def published_deal(secret, entropy):
    """The deal as a suspicious player would recompute it, sharing no code with the engine."""
    blocks = (
        hmac.digest(secret, "\n".join([*entropy, str(i)]).encode(), "sha256") for i in count()
    )
    stream = (byte for block in blocks for byte in block)

    def below(n):
        return next(byte for byte in stream if byte < 256 - 256 % n) % n

    deck = [rank + suit for suit in "SHDC" for rank in "6789TJQKA"]
    for i in range(35, 0, -1):
        j = below(i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    hands = [{deck.pop(0) for _ in range(6)} for _ in entropy[:5]]
    if len(entropy) == 6:
        hands, pack = [*hands, set(deck)], []
    else:
        pack = deck[1:] + deck[:1]
    trump = (pack or deck)[-1][1]
    holders = [s for rank in "6789TJQKA" for s, hand in enumerate(hands) if rank + trump in hand]
    return hands, pack, trump, holders[0] if holders else below(len(hands)), not holders


def test_the_deal_is_the_published_one():
    lots = 0
    for seed, seats in enumerate([2] * 200 + [3, 4, 5, 6] * 10):
        luck = Luck(bytes([seed]) * 32, tuple(f"seat {seat}" for seat in range(seats)))
        *expected, by_lot = published_deal(luck.secret, luck.entropy)
        dealt = Playthrough.start(Durak(), Setup(seats, opener=1), luck).position
        hands = [set(hand) for hand in dealt["hands"]]
        assert [hands, dealt["pack"], dealt["trump"], dealt["attacker"]] == expected
        lots += by_lot
    assert lots, "no deal without a trump was tried"


def test_a_view_shows_one_hand_and_the_turned_up_card():
    play = game("AS 9D | 7H 8C", pack="KD 7S", table="6H/9H 6C")
    assert play.view(0) == {
        "hand": ["AS", "9D"],
        "hand_sizes": [2, 2],
        "pack_size": 2,
        "trump": "S",
        "trump_card": "7S",
        "table": [["6H", "9H"], ["6C", None]],
        "attacker": 0,
        "taking": False,
    }
    assert play.view(None) == {**play.view(0), "hand": None}
    assert play.after("take", "done").view(0)["trump_card"] is None


def test_options_add_their_fields_to_a_view():
    plain = game("6H | 7H").view(0).keys()
    assert game("6H | 7H", perevodnoy=True).view(0).keys() - plain == {"perevodnoy"}
    assert game("6H | 7H | 8H").view(0).keys() - plain == {"defender", "thrower", "passed"}


@pytest.mark.parametrize("variants", [(), ("perevodnoy",)])
@pytest.mark.parametrize("seats", range(2, 7))
def test_every_position_of_a_random_game_is_accepted_and_plays_the_same(seats, variants):
    rng = Random(seats)
    for seed in range(3):
        play = Playthrough.start(Durak(), Setup(seats, variants), Luck.from_seed(seed))
        while not play.outcome:
            loaded = Playthrough.from_position(Durak(), play.position)
            assert (loaded.turn, loaded.legal) == (play.turn, play.legal)
            move = rng.choice(play.legal)
            play = play.after(move)
            assert loaded.after(move).position == play.position
        assert Playthrough.from_position(Durak(), play.position).position == play.position


class TestThreeToSixSeats:
    def test_the_attacker_throws_in_first_and_then_the_others_clockwise(self):
        play = game("AH | KH | 6H QH | 7H 8H", attacker=2).after("6H", "7H")
        assert [play.after(*["done"] * n).turn for n in range(3)] == [2, 0, 1]
        assert play.after("done", "done").position["passed"] == [0, 2]
        assert play.after("done", "done", "done").position["table"] == []

    def test_only_a_new_rank_gives_those_who_passed_another_chance(self):
        play = game("6H AH | 7H 7C 8C KD | 6C AD").after("6H", "7H", "done", "6C")
        assert play.after("8C").turn == 0
        assert play.after("7C").turn == 2

    def test_everyone_may_throw_in_after_a_take_and_the_defender_loses_the_lead(self):
        play = game("6H AH | 7C 8C 9C | 6C AD").after("6H", "take", "done", "6C", "done")
        assert play.view(None)["hand_sizes"] == [1, 5, 1]
        assert (play.turn, play.position["defender"]) == (2, 0)

    def test_the_attacker_draws_first_and_the_defender_last(self):
        hands = "6H 7H 8H 9H TH | 6D 7D 8D 9D TD | 6C 7C 8C 9C TC"
        play = game(hands, pack="AH AS", table="JH/QH").after("done", "done")
        aces = [[card for card in hand if card[0] == "A"] for hand in play.position["hands"]]
        assert aces == [["AH"], [], ["AS"]]

    def test_players_who_are_out_are_skipped(self):
        play = game("6H AH | | 7H | | KD").after("6H")
        assert play.turn == 2
        play = play.after("7H")
        assert (play.turn, play.position["defender"]) == (4, 0)

    def test_all_but_the_durak_score_one(self):
        assert game("6H | 7H | KD").after("6H", "7H").outcome == Outcome((1, 1, 0), "durak")

    def test_a_draw_is_shared_by_those_who_began_the_last_round(self):
        play = game("6H | 7H 7C | 6C | ").after("6H", "7H", "6C", "7C")
        assert play.outcome == Outcome((0.5, 0.5, 0.5, 1), "last_cards")

    def test_the_third_start_from_one_position_is_a_draw(self):
        def lap(*leads):
            return [move for lead in leads for move in (lead, "take", "done", "done")]

        circle = lap("6H", "8H", "7H", "8H", "7H", "6H", "7H", "6H", "8H")
        play = game("6H AH AD | 7H KH KD | 8H QH QD | ").after(*circle, *circle[:-1])
        assert play.outcome is None
        assert play.after("done").outcome == Outcome((0.5, 0.5, 0.5, 1), "repetition")


class TestPerevodnoy:
    def test_a_trump_of_the_same_rank_may_cover_or_transfer(self):
        play = game("7H 8H 8D | 7S 7C", perevodnoy=True).after("7H")
        assert play.legal == ["7S", "transfer 7S", "transfer 7C", "take"]

    def test_the_new_defender_answers_the_attacks_in_order(self):
        play = game("7H 8H 8C AD | 7C KD", perevodnoy=True).after("7H", "transfer 7C")
        assert (play.turn, play.position["attacker"], play.legal) == (0, 1, ["8H", "take"])
        assert play.after("8H").legal == ["8C", "take"]
        assert play.after("8H", "8C").turn == 1

    def test_the_limit_is_what_the_new_defender_holds(self):
        play = game("7H 8H 8C | 7C 7D KD", perevodnoy=True).after("7H", "transfer 7C", "take")
        assert play.position["table"] == []

    def test_the_attack_travels_on_past_those_who_are_out(self):
        play = game("7H | 7C AH AD AC AS | 7D KD QD", perevodnoy=True)
        play = play.after("7H", "transfer 7C", "transfer 7D")
        assert (play.position["attacker"], play.turn) == (2, 1)

    def test_two_players_who_go_round_in_circles_draw(self):
        circle = (
            *("7C", "transfer 7H", "take", "done", "6C", "take", "done"),
            *("6H", "transfer 6C", "take", "done", "7H", "take", "done"),
        )
        play = game("6H 6C 7H AH AD AC | 7C KH KD KC", attacker=1, perevodnoy=True)
        assert play.after(*circle, *circle).outcome == Outcome((0.5, 0.5), "repetition")
