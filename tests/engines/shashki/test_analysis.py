import random
from functools import reduce

import pytest

from bench.shashki_endgames import random_position
from dvorik_engines import IllegalMoveError, InvalidPositionError
from dvorik_engines.shashki.player.analysis import Effort, analyse
from dvorik_engines.shashki.rules import draws, notation, referee
from dvorik_engines.shashki.rules.state import Position, State


def test_every_move_gets_a_verdict_with_a_legal_line_on_any_board():
    rng = random.Random(1)
    for _ in range(200):
        state = State(random_position(rng, rng.randint(2, 24), rng.random()))
        if referee.outcome(state):
            continue
        candidates = analyse(state, Effort(nodes=3000), line_plies=4).candidates
        assert {candidate.move for candidate in candidates} == set(
            referee.legal_moves(state.position)
        )
        chances = [candidate.chances for candidate in candidates]
        assert chances == sorted(chances, reverse=True)
        for candidate in candidates:
            ahead = state
            for move in candidate.line:
                assert move in referee.legal_moves(ahead.position)
                ahead = referee.apply(ahead, move)


def test_the_opening_is_even():
    assert 0.4 < analyse(State(referee.OPENING), Effort(depth=8)).candidates[0].chances < 0.6


def test_the_line_of_a_won_ending_reaches_the_win():
    state = State(notation.parse_position("W:Wc3,Ke1,Kh2:Bh6"))
    best = analyse(state, Effort(), line_plies=40).candidates[0]
    assert best.is_decided
    assert referee.outcome(reduce(referee.apply, best.line, state)).scores == (1, 0)


def test_the_last_king_move_of_the_count_draws_and_a_mans_move_does_not():
    position = notation.parse_position("W:WKc1,Ke1,Kg1,a3,h2:BKb8,h6")
    state = State(position, earlier=(referee.OPENING,) * (draws.KING_MOVES_LIMIT - 1))
    for candidate in analyse(state, Effort(depth=3)).candidates:
        assert (candidate.score == 0) == bool(candidate.move.route[0] & position.kings)


def test_an_impossible_or_finished_position_is_refused():
    white, black = referee.OPENING.pieces
    with pytest.raises(InvalidPositionError, match="two pieces"):
        analyse(State(Position((white, black | white), 0, 0)), Effort())
    with pytest.raises(IllegalMoveError, match="over"):
        analyse(State(Position((white, 0), 0, 0)), Effort())
