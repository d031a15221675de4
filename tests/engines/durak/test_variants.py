import pytest

from dvorik_engines import GAMES, InvalidSetupError, Level, Luck, Outcome, Playthrough, Setup
from tests.engines.durak.positions import game

DURAK = GAMES["durak"]
PAIRS = ((0, 2), (1, 3))
SHOWING = ("perevodnoy", "show_trump")


def dealt(seats, *variants, opener=None, seed=0):
    return Playthrough.start(DURAK, Setup(seats, variants, opener), Luck.from_seed(seed))


@pytest.mark.parametrize(
    ("seats", "variant", "ranks", "left"),
    [
        (2, "pack_24", "9TJQKA", 12),
        (4, "pack_24", "9TJQKA", 0),
        (6, "pack_52", "23456789TJQKA", 16),
    ],
)
def test_each_pack_is_dealt_whole(seats, variant, ranks, left):
    position = dealt(seats, variant).position
    cards = [card for pile in (*position["hands"], position["pack"]) for card in pile]
    assert sorted(cards) == sorted(rank + suit for rank in ranks for suit in "SHDC")
    assert len(position["pack"]) == left


@pytest.mark.parametrize(
    ("seats", "variants", "cause"),
    [
        (5, ["pack_24"], "seats for pack_24 must be one of 2, 3, 4, not 5"),
        (3, ["teams"], "seats for teams must be one of 4, 6, not 3"),
        (2, ["show_trump"], "only with perevodnoy"),
        (2, ["pack_24", "pack_52"], "cannot be played with"),
        (2, ["durak_defends", "durak_skipped"], "cannot be played with"),
    ],
)
def test_an_impossible_table_is_refused(seats, variants, cause):
    with pytest.raises(InvalidSetupError, match=cause):
        dealt(seats, *variants)


class TestSeveralCardsAtOnce:
    def test_they_are_accepted_though_not_listed(self):
        play = game("7C 7H AD | 9H 8C KD")
        assert play.legal == ["7H", "AD", "7C"]
        assert play.after("7C 7H").position["table"] == [["7C", None], ["7H", None]]

    def test_a_throw_in_may_be_of_several_ranks(self):
        play = game("6C 9D AD | 7C TD KD", table="6H/9H").after("9D 6C")
        assert (play.turn, play.legal) == (1, ["TD", "KD", "take"])

    def test_they_are_covered_in_any_order_and_stay_where_they_lie(self):
        play = game("7C 7H AD | 9H 8C KD").after("7C 7H", "9H on 7H")
        assert (play.position["table"], play.turn) == ([["7C", None], ["7H", "9H"]], 1)
        assert play.after("8C").position["table"] == [["7C", "8C"], ["7H", "9H"]]

    def test_the_guide_offers_what_the_list_leaves_out(self):
        play = game("7C 7H AD | 9H 8S KD")
        assert DURAK.guide(play.state) == {"together": [["7H", "7C"]], "most": 3}
        covers = {"7C": ["8S"], "7H": ["8S", "9H"]}
        assert DURAK.guide(play.after("7C 7H").state) == {"covers": covers}

    @pytest.mark.parametrize("moves", [["7C 7H"], ["7C 7H", "9H on 7H"], ["7C 7H", "8C on 7C"]])
    def test_the_coach_judges_them(self, moves):
        play = game("7C 7H AD | 9H 8C KD", pack="6D 6S").after(*moves[:-1])
        told = play.explain(moves[-1])
        assert told.played[0].view.round == play.after(moves[-1]).state.round
        assert 0 <= told.loss <= told.chances <= 1


def test_a_shown_trump_passes_the_attack_and_stays_in_the_hand():
    play = game("7H 8D | 7S 7C KD", variants=SHOWING).after("7H")
    assert play.legal == ["7S", "show 7S", "take"]
    play = play.after("show 7S")
    assert (play.turn, play.view(0)["shown"], play.view(0)["hand_sizes"]) == (0, ["7S"], [1, 3])


def test_only_the_neighbours_throw_in():
    play = game("6H AH | 7H 8H 9H | KD | QD | JD", variants=["neighbours"]).after("6H", "7H")
    assert [play.turn, play.after("done").turn] == [0, 2]
    assert play.moves_ahead(3) == []
    assert play.after("done", "done").position["table"] == []


def test_a_neighbour_is_the_nearest_who_is_still_in():
    play = game("6H AH | 7H 8H 9H | | QD | JD", variants=["neighbours"])
    assert play.after("6H", "7H", "done").turn == 3


def test_rounds_hold_five_attacks_until_the_first_bito():
    def room(play):
        return DURAK.guide(play.state)["most"]

    play = dealt(2, "first_five", seed=1)
    lead = next(card for card in play.legal if len(play.after(card).legal) > 1)
    attacked = play.after(lead)
    assert (room(play), room(attacked.after("take", "done"))) == (5, 5)
    assert room(attacked.after(attacked.legal[0], "done")) == 6


class TestTeams:
    def play(self, *args, **more):
        return game(*args, variants=["teams", "perevodnoy"], **more)

    def test_the_defenders_partner_does_not_throw_in(self):
        play = self.play("6H AH | 7H 8H | KD | 6D").after("6H", "7H", "done")
        assert (play.turn, play.moves_ahead(3)) == (2, [])
        assert play.after("done").turn == 1

    def test_an_attack_and_a_transfer_go_to_the_next_opponent_who_is_in(self):
        play = self.play("6H | | KD QD | 6D AD").after("6H")
        assert play.turn == 3
        assert play.after("transfer 6D").turn == 2

    def test_one_who_is_out_hands_the_lead_to_a_partner(self):
        assert self.play("6H AH | 7H | KD | QD").after("6H", "7H").turn == 3
        assert self.play("6H AH | 7C | | QD").after("6H", "take").turn == 0

    def test_a_team_loses_together(self):
        outcome = self.play("7H | 8C | | ").after("7H", "take").outcome
        assert outcome == Outcome((1, 0, 1, 0), "durak", PAIRS)

    def test_the_game_ends_though_both_partners_hold_cards(self):
        assert self.play("6H | 7H 8C | | AD").after("6H", "7H").outcome.scores == (1, 0, 1, 0)

    def test_both_out_in_one_round_is_a_draw_for_all(self):
        outcome = self.play("6H | 7H | | ").after("6H", "7H").outcome
        assert outcome == Outcome((0.5,) * 4, "last_cards", PAIRS)

    @pytest.mark.parametrize("level", [Level.HARD, Level.MASTER])
    def test_a_computer_counts_its_partners_loss_as_its_own(self, level):
        """Getting out at once would leave the partner with a hopeless hand."""
        play = game("AH | 7C | 6D 6C | ", variants=["teams"])
        assert play.explain(play.best(level, ms=5)).chances < 0.9
        assert game("AH | 7C | 6D 6C").explain("AH").chances == 1


@pytest.mark.parametrize(
    ("variants", "scores", "opener"),
    [
        (["durak_defends"], (1, 0, 1), 0),
        (["durak_skipped"], (1, 0, 1), 2),
        (["durak_defends"], (0, 0, 1), 0),
        (["durak_skipped"], (1, 0.5, 0.5), None),
        ([], (1, 0, 1), None),
    ],
)
def test_the_next_game_is_opened_from_beside_the_durak(variants, scores, opener):
    assert DURAK.next_opener(game(" | 7H | ", variants=variants).state, scores) == opener


def test_the_opener_is_heeded_only_under_such_a_rule():
    assert {dealt(3, "durak_defends", opener=seat).turn for seat in range(3)} == {0, 1, 2}
    assert len({dealt(3, opener=seat).turn for seat in range(3)}) == 1


@pytest.mark.parametrize(
    ("hand", "variants", "worn"),
    [
        ("6H 6D", [], True),
        ("6H 6S", [], False),
        ("7H 7D", [], False),
        ("9H 9D", ["pack_24"], True),
        ("6H 6D", ["pack_52"], False),
    ],
)
def test_epaulettes_are_plain_cards_of_the_lowest_rank(hand, variants, worn):
    outcome = game(f"{hand} | AC KC", variants=variants).after(hand, "take").outcome
    assert outcome == Outcome((1, 0), "durak", badges=("epaulettes",) * worn)
