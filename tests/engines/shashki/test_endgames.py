import random

import pytest

from bench.shashki_endgames import (
    entry,
    entry_by_the_rules,
    random_position,
    three_kings_against_one,
)
from dvorik_engines import Level
from dvorik_engines.shashki.player import strong_player
from dvorik_engines.shashki.player.analysis import Effort, analyse
from dvorik_engines.shashki.rules import draws, notation, referee
from dvorik_engines.shashki.rules.board import BLACK, WHITE
from dvorik_engines.shashki.rules.state import State


@pytest.fixture(scope="module")
def hunts():
    return random.Random(1).sample(list(three_kings_against_one()), 20_000)


@pytest.fixture(scope="module")
def long_wins(hunts):
    return sorted((p for p in hunts if p.turn == WHITE), key=entry, reverse=True)[:8]


def played_out(state, white=Level.MASTER, black=Level.MASTER):
    seed = 0
    while not (outcome := referee.outcome(state)):
        strength = strong_player.STRENGTHS[(white, black)[state.position.turn]]
        state = referee.apply(
            state, strong_player.choose_with(state, strength, seed := seed + 1, None)
        )
    return outcome


def test_each_entry_follows_by_the_rules_from_those_a_move_on():
    rng = random.Random(2)
    for _ in range(10_000):
        position = random_position(rng, rng.choice((2, 3, 4, 4)))
        assert entry(position) == entry_by_the_rules(position), notation.format_position(position)


def test_three_kings_win_on_the_last_ply_of_the_count_and_not_with_one_fewer(long_wins):
    for position in long_wins:
        spent = draws.LONE_KING_LIMIT - (entry(position) - 1)
        assert entry(position) > 15
        assert played_out(State(position, lone_king_plies=spent)).scores == (1, 0)
        assert played_out(State(position, lone_king_plies=spent + 1)).scores == (0.5, 0.5)


def test_a_lone_king_holds_the_main_road():
    position = notation.parse_position("B:WKc1,Ke1,Kg1:BKh8")
    assert played_out(State(position)).scores == (0.5, 0.5)


def test_a_lone_king_holds_every_draw(hunts):
    for position in [p for p in hunts if p.turn == BLACK and entry(p) == 0][:10]:
        assert played_out(State(position), white=Level.HARD).scores[BLACK] >= 0.5


def test_won_endings_with_men_are_won():
    rng = random.Random(3)
    positions = [random_position(rng, 4, king_share=0.3) for _ in range(200)]
    won = [p for p in positions if entry(p) > 0 and not referee.captures(p)]
    assert len(won) > 20
    for position in won:
        assert played_out(State(position)).scores[position.turn] == 1


def test_a_winning_move_only_draws_if_it_brings_a_position_for_the_third_time(long_wins):
    position, other = long_wins[:2]
    best = analyse(State(position), Effort(depth=4)).candidates[0].move
    reached = referee.moved(position, best)

    def score(*earlier):
        candidates = analyse(State(position, earlier), Effort(depth=4)).candidates
        return next(candidate.score for candidate in candidates if candidate.move == best)

    filler = referee.moved(other, referee.legal_moves(other)[0])
    assert score(reached, other, filler) > 10_000
    assert score(reached, other, filler, long_wins[2], reached, other, filler) == 0
