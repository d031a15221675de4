"""Judging turns by playing on from each with the same dice."""

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel
from dvorik_engines.nardy.player.analysis import Numbers, new_judge
from dvorik_engines.nardy.player.kernels.lookahead import Judge, at_a_glance
from dvorik_engines.nardy.player.kernels.network import equity, forget
from dvorik_engines.nardy.player.kernels.turns import HELD, Packed, pack, side_in, whole_turns
from dvorik_engines.nardy.rules.state import Position, Side

TRIALS, TURNS = 1296, 10


def roll_out(position: Position, side: Side, seed: int) -> Numbers:
    """The mover's points in each trial, once its checkers stand as `side`."""
    dice = np.random.default_rng(seed).integers(1, 7, (TRIALS, TURNS, 2))
    # Every pair of the first two rolls comes once.
    dice[:, :2] = np.indices((6,) * 4).reshape(4, TRIALS).T.reshape(TRIALS, 2, 2) + 1
    judge = new_judge(position, position.turn)
    return _play_on(judge, pack(side), pack(position.opponent), dice)


@kernel()
def _play_on(judge: Judge, mine: Packed, theirs: Packed, dice: NDArray[np.int64]) -> Numbers:
    points = np.empty(len(dice))
    for trial in range(len(dice)):
        moved, to_roll, sign = mine, theirs, 1
        points[trial] = equity(at_a_glance(judge, mine, theirs, 0))
        for roll in dice[trial]:
            if not moved[HELD]:
                break
            forget(judge.network)
            first, end = whole_turns(judge.rows, to_roll, moved[HELD], roll.max(), roll.min())
            reply, most = to_roll, -3.0
            for row in range(first, end):
                worth = equity(at_a_glance(judge, side_in(judge.rows, row), moved, 0))
                if worth > most:
                    reply, most = side_in(judge.rows, row), worth
            moved, to_roll, sign = reply, moved, -sign
            points[trial] = sign * most
        forget(judge.network)
    return points
