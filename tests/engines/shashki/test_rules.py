import json
from pathlib import Path

import pytest

from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.rules import referee

GAME = Shashki()
LINES = Path(__file__).with_name("vectors.jsonl").read_text().splitlines()
VECTORS = [json.loads(line) for line in LINES]
SCORES = {"W": (1, 0), "B": (0, 1), None: (0.5, 0.5)}


def name(vector):
    return vector["name"]


@pytest.mark.parametrize("vector", VECTORS, ids=name)
def test_every_route_and_the_position_after_it(vector):
    state = GAME.parse_position(vector["fen"])
    found = [
        (GAME.format_move(move), GAME.format_position(GAME.apply(state, move)))
        for move in GAME.legal_moves(state)
    ]
    assert sorted(found) == sorted(vector["moves"].items())
    assert GAME.format_position(state) == vector["fen"]


@pytest.mark.parametrize("vector", [v for v in VECTORS if "outcome" in v], ids=name)
def test_a_game_ends_on_the_right_ply_for_the_right_reason(vector):
    # A game that ended too early would refuse the rest of the line.
    outcome = Playthrough.from_position(GAME, vector["fen"]).after(*vector.get("line", ())).outcome
    if expected := vector["outcome"]:
        assert (outcome.scores, outcome.reason) == (SCORES[expected["winner"]], expected["reason"])
    else:
        assert outcome is None


def results(moves):
    return {(move.route[0], move.route[-1], move.victims): move for move in moves}.values()


def perft(position, depth, counted):
    moves = counted(referee.legal_moves(position))
    if depth == 1:
        return len(moves)
    return sum(perft(referee.moved(position, move), depth - 1, counted) for move in moves)


@pytest.mark.parametrize("counted", [results, list], ids=["results", "routes"])
def test_perft_from_the_opening(counted):
    counts = [perft(referee.OPENING, depth, counted) for depth in range(1, 8)]
    assert counts == [7, 49, 302, 1469, 7482, 37986, 190146]


def test_two_ways_round_a_circle_are_two_routes_with_one_result():
    circle = GAME.parse_position("W:Wc3:Bb4,b6,d4,d6,h8").position
    assert (perft(circle, 1, list), perft(circle, 1, results)) == (2, 1)
