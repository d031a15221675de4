"""Judging a position by what follows from each of the 21 rolls.

    depth 0   the network's estimate, or the bear-off tables'
    depth 1   the average, over the opponent's rolls, of the reply that looks best at depth 0
    depth 2   the same again for the mover's next roll
    depth 3   and for the opponent's next

Positions still to be rolled from wait on a stack, a row each:

    | the side that has moved | the side to roll | turns so far | throws that lead here |
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import now_ns
from dvorik_engines.nardy.player.kernels.bear_off import BearOff, look_up
from dvorik_engines.nardy.player.kernels.network import Endings, Network, equity, estimate, forget
from dvorik_engines.nardy.player.kernels.turns import (
    HELD,
    NEAR,
    OUTSIDE_HOME,
    Packed,
    Rows,
    lean,
    side_in,
    whole_turns,
)

DEEPEST = 3
STACK_SHAPE = (21 * DEEPEST, 8)


class Judge(NamedTuple):
    network: Network
    bear_off: BearOff
    rows: Rows
    stack: Rows
    spare: int
    """1 if the side being judged has the last roll, -1 if the other has, and 0 if neither."""


@lean
def at_a_glance(judge: Judge, mine: Packed, theirs: Packed, spare: int) -> Endings:
    if not theirs[HELD]:
        # That was my last roll, and a draw is half a win.
        if not mine[HELD]:
            return 0.0, 0.5, 0.5, 0.0
        return (0.0, 0.0, 1.0, 0.0) if mine[NEAR] & 15 else (0.0, 0.0, 0.0, 1.0)
    if (mine[HELD] or spare < 0) and not (mine[HELD] | theirs[HELD]) & OUTSIDE_HOME:
        return look_up(judge.bear_off, mine, theirs, spare)
    return estimate(judge.network, mine, theirs)


@lean
def _push(stack: Rows, top: int, moved: Packed, to_roll: Packed, turns: int, throws: int) -> int:
    for column, value in enumerate(moved + to_roll):
        stack[top, column] = value
    stack[top, 6], stack[top, 7] = turns, throws
    return top + 1


@lean
def _look_ahead(
    judge: Judge, mine: Packed, theirs: Packed, depth: int, deadline: int, out: NDArray[np.float64]
) -> bool:
    rows, stack = judge.rows, judge.stack
    top = _push(stack, 0, mine, theirs, 0, 1)
    while top:
        top -= 1
        moved, to_roll = side_in(stack, top), (stack[top, 3], stack[top, 4], stack[top, 5])
        turns, throws_so_far = stack[top, 6] + 1, stack[top, 7]
        spare = -judge.spare if turns % 2 else judge.spare
        forget(judge.network)
        for high in range(1, 7):
            for low in range(1, high + 1):
                if now_ns() > deadline:
                    return False
                first, end = whole_turns(rows, to_roll, moved[HELD], high, low)
                reply, best = to_roll, (0.0, 0.0, 0.0, 2.0)
                for row in range(first, end):
                    endings = at_a_glance(judge, side_in(rows, row), moved, spare)
                    if equity(endings) > equity(best):
                        reply, best = side_in(rows, row), endings
                throws = throws_so_far * (1 if high == low else 2)
                if turns < depth and reply[HELD]:
                    top = _push(stack, top, reply, moved, turns, throws)
                    continue
                for ending in range(4):
                    out[3 - ending if turns % 2 else ending] += best[ending] * throws / 36**turns
    return True


@lean
def judge_all(
    judge: Judge, sides: Rows, theirs: Packed, depth: int, deadline: int, out: NDArray[np.float64]
) -> int:
    """Put the endings of each side, which has just moved, into its row of the zeroed `out`.

    Returns how many were judged before the deadline. At depth 0 that is all of them.
    """
    forget(judge.network)
    for row in range(len(sides)):
        mine = side_in(sides, row)
        if not (depth and mine[HELD] and theirs[HELD]):
            for ending, chance in enumerate(at_a_glance(judge, mine, theirs, judge.spare)):
                out[row, ending] = chance
        elif not _look_ahead(judge, mine, theirs, depth, deadline, out[row]):
            return row
    return len(sides)
