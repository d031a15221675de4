import pytest

from dvorik_engines.core.chance import Luck
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.core.referee import Outcome, Setup
from dvorik_engines.errors import InvalidPositionError
from tests.engines.nardy.positions import GAME, VECTORS, written


class Loaded:
    """Dice that fall as told."""

    def __init__(self, *dice):
        self.left = list(dice)

    def below(self, n):
        assert n == 6
        return self.left.pop(0) - 1


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_there_is_one_move_for_each_result_of_the_vector(vector):
    play = Playthrough.from_position(GAME, vector["position"])
    results = [play.after(move).position["checkers"][play.turn] for move in play.legal]
    assert play.position == vector["position"]
    assert sorted(sorted(side.items()) for side in results) == sorted(
        sorted(side.items()) for side in vector["results"]
    )


def test_the_higher_single_die_opens_with_a_fresh_roll_kept_in_the_order_drawn():
    dice = Loaded(4, 4, 2, 5, 1, 6)
    state = GAME.roll(GAME.start(Setup(), dice), dice)
    assert (state.turn, state.dice, dice.left) == (1, (1, 6), [])
    assert not GAME.awaits_chance(state)


@pytest.mark.parametrize("winner", [0, 1])
def test_the_last_winner_opens_without_single_dice(winner):
    assert GAME.start(Setup(opener=winner), Loaded()).turn == winner


def test_nothing_can_be_played_until_the_dice_are_rolled_again():
    start = Playthrough.start(GAME, luck=Luck.from_seed(1)).state
    after = GAME.apply(start, GAME.legal_moves(start)[0])
    assert (after.turn, after.dice) == (1 - start.turn, ())
    assert GAME.legal_moves(after) == []
    assert GAME.guide(after) is None


@pytest.mark.parametrize("move", ["4/off", "4/2 2/off"])
@pytest.mark.parametrize(
    ("left", "outcome"), [(14, Outcome((1, 0), "borne_off")), (15, Outcome((2, 0), "mars"))]
)
def test_the_last_checker_ends_the_game_even_with_a_die_to_spare(move, left, outcome):
    play = Playthrough.from_position(GAME, written({4: 1}, {6: left}, (6, 2)))
    assert play.after(move).outcome == outcome


@pytest.mark.parametrize(
    ("resigner", "opponent", "won"),
    [({24: 15}, {24: 15}, 1), ({24: 15}, {6: 15}, 1), ({24: 15}, {6: 14}, 2), ({6: 14}, {6: 1}, 1)],
)
def test_resigning_costs_a_mars_only_once_the_opponent_alone_is_bearing_off(
    resigner, opponent, won
):
    assert GAME.forfeit(GAME.parse_position(written(resigner, opponent)), 0) == (0, won)
    assert GAME.forfeit(GAME.parse_position(written(opponent, resigner)), 1) == (won, 0)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (None, "not a nardy position"),
        ({"checkers": [{"24": 15}], "turn": 0}, "checkers"),
        (written({24: 15}, {24: 15}, turn=2), "turn"),
        (written({24: 15}, {24: 15}, turn=True), "turn"),
        (written({24: 15}, {24: 15}, (7, 1)), "dice"),
        (written({24: 15}, {24: 15}, (3,)), "two dice"),
        (written({24: -1}, {24: 15}), "checkers"),
        (written({25: 15}, {24: 15}), "no point '25'"),
        (written({"off": 1, 6: 14}, {24: 15}), "no point 'off'"),
        (written({24: 15, 23: 1}, {24: 15}), "at most fifteen"),
        (written({24: 14}, {24: 15}), "all fifteen on the board"),
        (written({24: 14, 12: 1}, {24: 15}), "Both sides stand on point 12"),
        (written({}, {}), "no checkers"),
        (written({24: 15}, {24: 10, 23: 1, 22: 1, 21: 1, 20: 1, 19: 1}), "Six points in a row"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(InvalidPositionError, match=cause):
        GAME.parse_position(position)


def test_a_pass_is_the_passing_move_only_when_it_is_forced():
    def passing(dice):
        checkers = [{"24": 15}, {"24": 14, "6": 1}]
        return GAME.passing_move(
            GAME.parse_position({"checkers": checkers, "turn": 0, "dice": dice})
        )

    assert [passing(dice) for dice in ([6, 6], [6, 5], [])] == [(), None, None]
