from itertools import islice, product

import pytest

from bench.nardy_turns import side_of, with_legal_moves
from dvorik_engines.errors import IllegalMoveError, InvalidPositionError
from dvorik_engines.nardy.player.analysis import Analysis, before_the_roll
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import FULL_HEAD, Position
from tests.engines.nardy.positions import GAME, written

MIDDLE_GAME = GAME.parse_position(
    written({24: 9, 20: 2, 17: 1, 15: 1, 9: 2}, {24: 11, 19: 2, 10: 2}, (2, 1))
)


def test_every_legal_turn_is_judged_and_written_as_the_rules_write_it():
    for position, moves in islice(with_legal_moves(seed=2), 1000):
        analysis = Analysis(position)
        assert len(analysis) == len(moves)
        assert {analysis.move(number) for number in range(len(analysis))} == set(moves)
        win, mars, mars_against = analysis.chances(0)
        assert 0 <= mars <= win <= 1
        assert 0 <= mars_against <= 1 - win + 1e-9


@pytest.mark.parametrize("depth", [1, 2])
def test_lookahead_is_the_average_over_the_throws_of_the_turn_best_at_a_glance(depth):
    total = 0
    for dice in product(range(1, 7), repeat=2):
        analysis = Analysis(Position(MIDDLE_GAME.checkers, 0, dice))
        best = int(analysis.equities().argmax())
        analysis.deepen([best], depth - 1)
        total += analysis.chances(best).equity
    assert before_the_roll(MIDDLE_GAME, depth).equity == pytest.approx(total / 36, abs=1e-4)


def test_a_turn_is_worth_the_opposite_of_what_it_leaves_the_opponent():
    analysis = Analysis(MIDDLE_GAME)
    analysis.deepen([3], 1)
    win, mars, mars_against = before_the_roll(referee.apply(MIDDLE_GAME, analysis.move(3)))
    assert analysis.chances(3) == pytest.approx((1 - win, mars_against, mars))


def test_the_opener_is_a_modest_favourite():
    assert 0.5 < before_the_roll(Position((FULL_HEAD, FULL_HEAD), 0)).win < 0.62


def test_a_passed_deadline_leaves_the_first_judgement_standing():
    analysis = Analysis(MIDDLE_GAME)
    before = analysis.equities().tolist()
    assert analysis.deepen([0, 1], 2, deadline=0) == 0
    assert analysis.equities().tolist() == before


@pytest.mark.parametrize(
    ("position", "error", "cause"),
    [
        (Position((bytes([0] + [9] * 24), FULL_HEAD), 0, (1, 1)), InvalidPositionError, "fifteen"),
        (Position((FULL_HEAD, FULL_HEAD), 0, (9, 1)), InvalidPositionError, "dice"),
        (Position((FULL_HEAD, FULL_HEAD), 0), IllegalMoveError, "not been rolled"),
        (Position((side_of([3]), side_of([])), 0, (2, 1)), IllegalMoveError, "over"),
    ],
)
def test_what_cannot_be_played_never_reaches_a_kernel(position, error, cause):
    with pytest.raises(error, match=cause):
        Analysis(position)


def test_a_depth_beyond_the_stack_is_refused():
    with pytest.raises(ValueError, match="depth"):
        before_the_roll(MIDDLE_GAME, depth=9)
