"""The move list, the guide and the check of a written move are three readings of one rulebook."""

from random import Random

import pytest

from dvorik_engines.core.chance import Luck
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.errors import IllegalMoveError
from dvorik_engines.nardy.rules.referee import dice_to_play, moved, without
from dvorik_engines.nardy.rules.state import OFF, POINTS, Step
from tests.engines.nardy.positions import GAME, VECTORS

MOST_TURNS_TO_SPELL_OUT = 25


def played_positions(seed):
    random, play = Random(seed), Playthrough.start(GAME, luck=Luck.from_seed(seed))
    while not play.outcome:
        yield play.state
        play = play.after(random.choice(play.legal))


def guided_turns(nodes, dice, node=0):
    if not nodes[node]:
        yield ()
    for origin, target, die, following in nodes[node]:
        assert target == max(origin - die, OFF)
        for rest in guided_turns(nodes, without(dice, die), following):
            yield (Step(origin, target), *rest)


def conceivable_turns(side, dice):
    """Every way to push checkers by some of the dice, with no regard for any rule."""
    yield ()
    for die in set(dice):
        for step in (Step(point, max(point - die, OFF)) for point in POINTS if side[point]):
            for rest in conceivable_turns(moved(side, (step,)), without(dice, die)):
                yield (step, *rest)


def accepted(position, move):
    try:
        return GAME.parse_move(position, GAME.format_move(move)) == move
    except IllegalMoveError:
        return False


def check_agreement(position):
    dice, legal = dice_to_play(position.dice), GAME.legal_moves(position)
    guided = set(guided_turns(GAME.guide(position)["nodes"], dice))
    assert guided >= set(legal)
    assert len({moved(position.mover, move) for move in guided}) == len(legal)
    if len(dice) == 2 or len(guided) <= MOST_TURNS_TO_SPELL_OUT:
        conceivable = set(conceivable_turns(position.mover, dice))
        assert {move for move in conceivable if accepted(position, move)} == guided
    else:
        assert all(accepted(position, move) for move in legal)


def test_they_agree_on_the_vectors():
    for vector in VECTORS:
        check_agreement(GAME.parse_position(vector["position"]))


@pytest.mark.parametrize("seed", range(2))
def test_they_agree_throughout_a_game(seed):
    for position in played_positions(seed):
        check_agreement(position)


def test_orders_of_steps_that_meet_share_a_node():
    position = GAME.parse_position(VECTORS[0]["position"])
    assert GAME.guide(position) == {
        "nodes": [[[24, 18, 6, 1], [24, 19, 5, 3]], [[18, 13, 5, 2]], [], [[19, 13, 6, 2]]]
    }
