import random
from functools import cache

import pytest

from dvorik_engines import GAMES
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.no_choice import obvious_move
from dvorik_engines.nardy.rules.state import CHECKERS, OFF, Position

GAME = GAMES["nardy"]
ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


def position(mine, theirs, dice):
    return GAME.parse_position({"checkers": [mine, theirs], "turn": 0, "dice": dice})


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "obvious"),
    [
        ({"6": 4, "5": 4}, {"6": 7}, [6, 5], "6/off 5/off"),
        ({"6": 4, "5": 4}, {"12": 15}, [6, 5], "6/off 5/off"),
        ({"6": 4, "5": 4}, {"13": 15}, [6, 5], None),  # They have yet to pass my home.
        ({"6": 4, "5": 3}, {"6": 7}, [6, 1], None),
        ({"4": 1, "3": 8, "2": 1, "1": 3}, {"3": 12}, [6, 2], None),  # 4/2 3/off is better.
        ({"7": 1, "6": 14}, {"1": 1}, [6, 1], None),
        ({"6": 4, "5": 3}, {"1": 1}, [6, 1], "6/off 6/5"),  # Lost, whatever is rolled.
        ({"6": 8, "5": 7}, {"1": 1}, [4, 1], None),  # The mars can be saved.
        ({"4": 1, "3": 1}, {"6": 12}, [3, 1], "4/1 1/off"),  # Won, whatever is rolled.
    ],
)
def test_the_guide_names_a_move_only_when_no_choice_matters(mine, theirs, dice, obvious):
    guide = GAME.guide(position(mine, theirs, dice))
    assert sorted(guide.get("obvious", "").split()) == sorted((obvious or "").split())


@cache
def chance_of_winning(state):
    """For the side to roll, with both sides playing perfectly."""
    if state.opponent[OFF] == CHECKERS:
        return 0
    total = 0
    for high, low in ROLLS:
        rolled = Position(state.checkers, state.turn, (high, low))
        best = max(worth(rolled, move) for move in referee.legal_moves(rolled))
        total += best * (1 if high == low else 2) / 36
    return total


def worth(state, move):
    return 1 - chance_of_winning(referee.apply(state, move))


def test_no_move_wins_more_often_than_the_obvious_one():
    rng, choices = random.Random(1), 0
    for _ in range(150):
        points = [str(rng.randint(1, 5)) for _ in range(rng.randint(2, 4))]
        theirs = rng.choice([{"1": 1}, {"2": 3}, {"1": 5}])
        state = position({p: points.count(p) for p in points}, theirs, rng.choice(ROLLS))
        if (move := obvious_move(state)) and len(legal := referee.legal_moves(state)) > 1:
            choices += 1
            assert worth(state, move) == pytest.approx(max(worth(state, each) for each in legal))
    assert choices > 10
