import pytest

from dvorik.domain.ratings.glicko import Rating, rated, rested
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.options import Fischer
from dvorik.domain.rooms.rated import rated_scores
from tests.support.rooms import ANNA, BORIS, Parlour


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = rated(Rating(1500, 200, 0.06), games)
    assert (after.rating, after.deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_rating_grows_uncertain_with_rest_but_no_more_than_a_newcomers():
    assert rested(Rating(1500, 200), 1).deviation == pytest.approx(200.27, abs=0.01)
    assert rested(Rating(1500, 200), 10_000).deviation == 350


@pytest.mark.parametrize("wish", [c.MakeOffer("takeback"), c.MakeOffer("coach")])
def test_a_rated_game_has_no_takebacks_and_no_coach(wish):
    parlour = Parlour.with_computer(rated=True)
    parlour.move()
    assert "rated game" in str(parlour.refusal(ANNA, wish))


def test_nobody_takes_over_a_rated_seat():
    assert Parlour.with_computer(rated=True).refusal(BORIS, c.Sit()).code == "room_full"


@pytest.mark.parametrize(
    ("game", "scores"), [("shashki", None), ("durak", (0, 1)), ("nardy", (0, 1))]
)
def test_walking_away_at_once_loses_if_cards_or_dice_were_shown(game, scores):
    parlour = Parlour.with_computer(game, rated=True, clock=Fischer(60))
    if parlour.room.turn == 1:
        parlour.move()
    parlour.leave(ANNA)
    parlour.wait(61)
    assert (parlour.room.status, rated_scores(parlour.room)) == ("over", scores)
