import pytest
from msgspec.structs import replace

from dvorik_engines import (
    GAMES,
    IllegalMoveError,
    InvalidPositionError,
    InvalidRecordError,
    Level,
    Luck,
    Outcome,
    Playthrough,
    Setup,
    Verdict,
)
from dvorik_engines.core.referee import Match
from dvorik_engines.formats.records import Result, record_of, verify
from dvorik_engines.nardy.player.analysis import before_the_roll
from dvorik_engines.nardy.player.stakes import MARS_SHARE, Score, match_chances

NARDY = GAMES["nardy"]
LEVEL_RACE = [{"6": 3, "5": 3}, {"6": 3, "5": 3}]


def at(checkers, variant="cube", turn=0, dice=(), **more):
    position = {"checkers": checkers, "turn": turn, "dice": dice, **more}
    return Playthrough.from_position(NARDY, position, variants=[variant])


def second_turn(match=None):
    play = Playthrough.start(NARDY, Setup(2, ("cube",), 0, match), Luck.from_seed(1))
    assert play.position["dice"], "the first turn rolls by itself"
    return play.after(play.legal[0])


class TestCube:
    def test_the_dice_wait_for_the_call_and_are_the_same_after_either(self):
        play = second_turn()
        assert (play.turn, play.legal, play.view(None)["dice"]) == (1, ["roll", "double"], [])
        doubled = play.after("double")
        assert (doubled.turn, doubled.legal, doubled.position["dice"]) == (0, ["take", "drop"], [])
        assert doubled.after("take").position["dice"] == play.after("roll").position["dice"] != []

    def test_only_the_owner_is_asked(self):
        play = second_turn().after("double", "take")
        assert play.turn == 1
        assert play.position["cube"] == {"value": 2, "owner": 0, "phase": "open", "calls": 2}
        play = play.after(play.legal[0])
        assert play.legal == ["roll", "double"]
        play = play.after("roll")
        assert play.after(play.legal[0]).position["dice"]

    def test_a_drop_loses_the_present_stake(self):
        play = at(LEVEL_RACE, cube={"value": 4, "owner": 0}).after("double", "drop")
        assert play.outcome == Outcome((4, 0), "dropped")

    def test_a_mars_doubles_the_stake_again(self):
        play = at([{"1": 1}, {"20": 15}], dice=[2, 1], cube={"value": 4, "owner": 1})
        assert play.after("1/off").outcome == Outcome((8, 0), "mars")

    @pytest.mark.parametrize(
        ("match", "may_double"),
        [(Match((1, 4)), False), (Match((1, 3), True), True), (Match((2, 4)), True)],
    )
    def test_the_crawford_game_has_no_cube(self, match, may_double):
        assert ("double" in second_turn(match).legal) == may_double

    @pytest.mark.parametrize(
        ("play", "move", "rule"),
        [
            (at(LEVEL_RACE), "6/1 5/off", "First roll or double"),
            (at(LEVEL_RACE), "take", "Nobody has doubled"),
            (at(LEVEL_RACE).after("double"), "double", "take or drop"),
            (at(LEVEL_RACE, dice=[1, 2]), "double", "only before you roll"),
            (at(LEVEL_RACE, cube={"value": 2, "owner": 1}), "double", "Only the owner"),
            (at(LEVEL_RACE, cube={"value": 64, "owner": 0}), "double", "no higher than 64"),
            (at(LEVEL_RACE, cube={"needs": [1, 3], "crawford": True}), "double", "Crawford"),
            (at([{"24": 15}, {"24": 15}]), "double", "first turn"),
            (at(LEVEL_RACE, "last_roll"), "double", "without the cube"),
        ],
    )
    def test_a_refusal_names_the_rule(self, play, move, rule):
        with pytest.raises(IllegalMoveError, match=rule):
            play.after(move)

    @pytest.mark.parametrize(
        ("more", "cause"),
        [
            ({"cube": {"value": 3}}, "not a nardy position"),
            ({"cube": {"value": 2}}, "has an owner"),
            ({"cube": {"crawford": True}}, "a side needs one point"),
            ({"cube": {"phase": "doubled"}, "dice": [1, 2]}, "cannot be 'doubled'"),
            ({"opener": 0}, "only under the variant last_roll"),
        ],
    )
    def test_an_impossible_cube_is_refused(self, more, cause):
        with pytest.raises(InvalidPositionError, match=cause):
            at(LEVEL_RACE, **more)

    def test_a_game_of_a_match_is_verified_with_its_score(self):
        setup = Setup(2, ("cube",), 0, Match((3, 5)))
        play = second_turn(setup.match).after("double", "drop")
        record = record_of(play, setup, "ab", Result(play.outcome.scores, "dropped"))
        verify(record)
        with pytest.raises(InvalidRecordError):
            verify(replace(record, result=Result((0, 2), "dropped")))


class TestCalls:
    """One roll decides these: the side on roll wins if it bears off, and otherwise loses."""

    @pytest.mark.parametrize(
        ("mine", "call", "answer"),
        [
            ({"6": 1, "5": 1}, "roll", "take"),  # 6 rolls of 36
            ({"5": 1, "2": 1}, "double", "take"),  # 19
            ({"4": 1, "1": 1}, "double", "drop"),  # 29
        ],
    )
    def test_the_computer_goes_by_its_chances(self, mine, call, answer):
        play = at([mine, {"1": 1}])
        assert (play.best(Level.MASTER), play.after("double").best(Level.MASTER)) == (call, answer)

    def test_it_goes_by_the_score_too(self):
        losing, winning = [{"6": 1, "5": 1}, {"1": 1}], [{"4": 1, "1": 1}, {"1": 1}]
        assert at(losing, cube={"needs": [4, 1]}).best(Level.MASTER) == "double"
        assert at(winning, cube={"needs": [1, 4]}).best(Level.MASTER) == "roll"
        assert at(winning, cube={"needs": [1, 4]}).after("double").best(Level.MASTER) == "take"

    @pytest.mark.parametrize("level", Level)
    def test_no_level_doubles_at_the_start_or_drops_there(self, level):
        play = second_turn()
        assert (play.best(level), play.after("double").best(level)) == ("roll", "take")

    def test_the_coach_states_the_odds(self):
        play = at([{"4": 1, "1": 1}, {"1": 1}])
        told = play.explain("roll")
        assert (told.verdict, told.motif) == (Verdict.BLUNDER, "cube_cash")
        assert f"about {round(100 * 29 / 36)}%" in told.text.en
        assert f"about {round(100 * 7 / 36)}%" in play.after("double").explain("take").text.en
        assert NARDY.format_move(play.hint().move) == "double"
        assert second_turn().explain("roll").forced

    def test_the_match_table_is_fair_and_rises_with_the_lead(self):
        for mine in range(2, 22):
            row = [match_chances(Score(mine, theirs)) for theirs in range(2, 22)]
            assert row == sorted(row)
            assert row[mine - 2] == pytest.approx(0.5)
        assert match_chances(Score(2, 1, crawford=True)) == pytest.approx(0.25 + MARS_SHARE / 4)

    def test_the_table_assumes_as_many_marses_as_the_network_expects(self):
        opening = before_the_roll(Playthrough.start(NARDY).state)
        assert opening.mars + opening.mars_against == pytest.approx(MARS_SHARE, abs=0.04)


class TestLastRoll:
    def finished(self, theirs, opener=0):
        return at([{"1": 1}, theirs], "last_roll", dice=[2, 1], opener=opener).after("1/off")

    def test_the_second_player_may_draw(self):
        play = self.finished({"4": 2})
        assert (play.outcome, play.turn) == (None, 1)
        assert play.rolled((5, 4)).after("4/off 4/off").outcome == Outcome((0.5, 0.5), "last_roll")
        assert play.rolled((5, 1)).after("4/off 4/3").outcome == Outcome((1, 0), "borne_off")

    def test_the_opener_gets_no_such_roll(self):
        assert self.finished({"4": 2}, opener=1).outcome == Outcome((1, 0), "borne_off")

    def test_the_last_roll_can_save_a_mars(self):
        play = self.finished({"7": 1, "3": 14}).rolled((3, 1))
        assert play.after("7/4 3/2").outcome == Outcome((2, 0), "mars")
        assert play.after(play.best(Level.MASTER)).outcome == Outcome((1, 0), "borne_off")
        assert play.explain("7/4 3/2").verdict is Verdict.BLUNDER

    def test_a_draw_counts_as_half_a_win_in_the_players_chances(self):
        play = at([{"1": 1}, {"5": 1, "2": 1}], "last_roll")
        assert before_the_roll(play.state).win == pytest.approx(1 - 19 / 36 / 2, abs=1e-3)

    def test_the_coach_promises_no_win_that_the_last_roll_may_undo(self):
        told = at([{"4": 1, "1": 1}, {"1": 1}], "last_roll", dice=[4, 1]).explain("4/3 3/off")
        assert told.motif == "bear_off"
