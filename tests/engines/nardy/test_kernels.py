from functools import cache
from itertools import islice, product
from random import Random

import numpy as np
import pytest

from bench.nardy_turns import disagreements, scattered, side_of, with_legal_moves
from dvorik_engines.nardy.player.analysis import DATA, before_the_roll
from dvorik_engines.nardy.player.kernels import network, turns
from dvorik_engines.nardy.player.kernels.bear_off import CERTAIN, home_number
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import Position
from tests.engines.nardy.positions import GAME, VECTORS, written

THROWS = list(product(range(1, 7), repeat=2))


def test_the_kernel_finds_the_same_turns_as_the_rules():
    assert disagreements(islice(with_legal_moves(seed=3), 20_000)) == []


def test_the_kernel_finds_the_turns_of_every_vector():
    positions = [GAME.parse_position(vector["position"]) for vector in VECTORS]
    assert disagreements((position, referee.legal_moves(position)) for position in positions) == []


def test_running_sums_give_what_the_network_computes_from_scratch():
    with np.load(DATA / "network.npz") as weights:
        first, second = weights["first"].astype(np.float32), weights["second"]
    running, random = network.new_network(first, second), Random(1)
    for _ in range(200):
        mine, theirs = scattered(random).checkers
        endings = network.estimate(running, turns.pack(mine), turns.pack(theirs))
        bits = np.unpackbits(running.inputs.view(np.uint8), bitorder="little")
        odds = np.exp(second @ np.maximum(first[bits == 1].sum(axis=0, dtype=float), 0))
        odds *= (not theirs[0], 1, 1, not mine[0])
        assert endings == pytest.approx(odds / odds.sum(), abs=1e-3)


@cache
def winning_chance(mine, theirs):
    """By the readable rules alone, with best play by both."""
    if not any(theirs[1:]):
        return 0
    total = 0
    for dice in THROWS:
        moves = referee.legal_moves(Position((mine, theirs), 0, dice))
        total += 1 - min(winning_chance(theirs, referee.moved(mine, move)) for move in moves)
    return total / 36


@pytest.mark.parametrize(
    ("mine", "theirs"), [([6], [1]), ([5, 2], [4, 3]), ([6, 3, 1], [2, 2, 2, 1]), ([1] * 6, [6, 4])]
)
def test_small_bear_offs_are_solved_exactly(mine, theirs):
    sides = side_of(mine), side_of(theirs)
    chances = before_the_roll(Position(sides, 0), depth=0)
    assert chances == pytest.approx((winning_chance(*sides), 0, 0), abs=1e-5)


def test_a_long_bear_off_with_no_choices_is_exact_too():
    sides = side_of([1] * 13), side_of([1] * 12)
    chances = before_the_roll(Position(sides, 0), depth=0)
    assert chances.win == pytest.approx(winning_chance(*sides), abs=1e-4)


def test_the_mars_is_saved_by_exactly_the_rolls_that_bear_a_checker_off():
    # It takes exactly six pips, since a larger die bears off only from the highest point.
    saving = sum(6 in (a, b, a + b) or a == b == 2 for a, b in THROWS)
    full = GAME.parse_position(written({6: 15}, {1: 1}))
    assert before_the_roll(full, depth=0).mars_against == pytest.approx(1 - saving / 36, abs=1e-4)
    assert before_the_roll(Position(full.checkers, 1), depth=0) == (1, 1, 0)


def test_fifteen_checkers_on_the_six_point_take_as_long_as_in_backgammon():
    with np.load(DATA / "bear_off.npz") as tables:
        still_there = 1 - tables["all_off"][home_number(turns.pack(side_of([6] * 15)))] / CERTAIN
    assert still_there.sum() == pytest.approx(12.266, abs=1e-3)
