"""The kernels against the readable rules."""

import random
from collections import Counter

import numpy as np
import pytest
from msgspec.structs import replace

from bench.shashki_endgames import random_position
from dvorik_engines.shashki.player.analysis import (
    Effort,
    analyse,
    counts_code,
    move_code,
    movers_view,
    variant_code,
)
from dvorik_engines.shashki.player.kernels import draws, moves
from dvorik_engines.shashki.player.kernels.memory import WIN
from dvorik_engines.shashki.rules import notation, referee
from dvorik_engines.shashki.rules.draws import BALANCE_LIMITS
from dvorik_engines.shashki.rules.state import Rules, State

PODDAVKI, FEDERATION = Rules(poddavki=True), Rules(federation_draws=True)


def states(count):
    """Random games, from the opening and from boards of every kind."""
    rng, state = random.Random(1), State(referee.OPENING)
    for _ in range(count):
        yield state
        if referee.outcome(state) or rng.random() < 0.04:
            scattered = random_position(rng, rng.randint(2, 24), rng.random())
            state = State(referee.OPENING if rng.random() < 0.2 else scattered)
        else:
            state = referee.apply(state, rng.choice(referee.legal_moves(state.position)))


def endings(rules, games):
    """Random games of few pieces, in which the counts now and then leap towards their limits."""
    rng = random.Random(3)
    for _ in range(games):
        state = State(
            random_position(rng, rng.choice((2, 3, 3, 4, 4, 4, 5, 6, 8)), 0.7), rules=rules
        )
        while not referee.outcome(state):
            yield state
            state = referee.apply(state, rng.choice(referee.legal_moves(state.position)))
            if state.balance_plies == 1 and rng.random() < 0.3:
                limit = BALANCE_LIMITS[sum(state.position.pieces).bit_count()]
                state = replace(state, balance_plies=limit - 3)
            if state.siege_plies == 1 and rng.random() < 0.3:
                state = replace(state, siege_plies=7)


def counts_after(state, code):
    view = movers_view(state.position)
    return draws.counts_after(variant_code(state.rules), *view, counts_code(state), code)


def test_moves_their_results_and_the_drawing_counts_agree_in_100_000_positions():
    rng, listed, hunts = random.Random(2), np.zeros(moves.MAX_MOVES, np.int64), 0
    for state in states(100_000):
        position, view = state.position, movers_view(state.position)
        legal = {move_code(move, position.turn): move for move in referee.legal_moves(position)}
        count = moves.generate(*view, listed, 0)
        assert sorted(listed[:count].tolist()) == sorted(legal), notation.format_position(position)
        if legal:
            code = rng.choice(list(legal))
            after = referee.apply(state, legal[code])
            assert moves.play(*view, code) == movers_view(after.position)
            assert counts_after(state, code) == counts_code(after)
            hunts += after.lone_king_plies > 0
    assert hunts > 100


@pytest.mark.parametrize(
    ("rules", "reasons"),
    [(PODDAVKI, {"king_moves"}), (FEDERATION, {"balance", "main_road", "few_pieces"})],
    ids=["poddavki", "federation"],
)
def test_a_variants_counts_run_out_on_the_same_ply(rules, reasons):
    rng, seen = random.Random(4), Counter()
    for state in endings(rules, games=600):
        move = rng.choice(referee.legal_moves(state.position))
        after = referee.apply(state, move)
        counts = counts_after(state, move_code(move, state.position.turn))
        assert counts == counts_code(after)
        reason = referee.draw_reason(after)
        if reason not in ("repetition", "king_each"):
            assert draws.is_out_of_plies(*movers_view(after.position), counts) == bool(reason)
            seen[reason] += 1
    assert seen.keys() >= reasons


def by_the_rules(state, plies, ply=0):
    """The search's score for a game that is won or lost within so many plies, or else 0."""
    if outcome := referee.outcome(state):
        return round(2 * outcome.scores[state.position.turn] - 1) * (WIN - ply)
    if ply == plies:
        return 0
    afters = (referee.apply(state, move) for move in referee.legal_moves(state.position))
    return max(-by_the_rules(after, plies, ply + 1) for after in afters)


@pytest.mark.parametrize("rules", [PODDAVKI, FEDERATION], ids=["poddavki", "federation"])
def test_the_search_sees_just_those_short_wins_and_losses_that_the_rules_allow(rules):
    seen = Counter()
    for state in random.Random(5).sample(list(endings(rules, games=200)), 150):
        score = analyse(state, Effort(depth=4), line_plies=1).candidates[0].score
        expected = by_the_rules(state, plies=3)
        assert (score if abs(score) >= WIN - 3 else 0) == expected, state
        seen[np.sign(expected)] += 1
    assert seen.keys() == {-1, 0, 1}
