"""What each turn of a roll is worth, and what a position is worth before the roll."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.errors import GAME_OVER, NOT_ROLLED, IllegalMoveError
from dvorik_engines.jit.kernel import deadline_after
from dvorik_engines.nardy.player.kernels import turns
from dvorik_engines.nardy.player.kernels.bear_off import BearOff
from dvorik_engines.nardy.player.kernels.lookahead import DEEPEST, STACK_SHAPE, Judge, judge_all
from dvorik_engines.nardy.player.kernels.network import Network, new_network
from dvorik_engines.nardy.player.stakes import Chances, roller, worth_of_endings
from dvorik_engines.nardy.rules import notation, referee
from dvorik_engines.nardy.rules.state import OFF, Move, Position, Step

DATA = Path(__file__).parents[1] / "data"

Numbers: TypeAlias = NDArray[np.float64]

_NO_DEADLINE = deadline_after(None)


def _chances(endings: Numbers) -> Chances:
    mars, plain_win, _, mars_against = endings.tolist()
    return Chances(min(mars + plain_win, 1.0), mars, mars_against)


class Analysis:
    """The legal turns of a rolled position, by number. Each is first judged with no lookahead.

    A double can have 3,000 turns, so they stay in arrays until one is asked for.
    """

    def __init__(self, position: Position) -> None:
        mine, self._theirs = _checked_sides(position)
        if not position.dice:
            raise IllegalMoveError(NOT_ROLLED)
        self._judge, self._rows = new_judge(position, position.turn), turns.new_rows()
        self._worth = np.array(worth_of_endings(position))
        high, low = max(position.dice), min(position.dice)
        self._first, end = turns.whole_turns(self._rows, mine, self._theirs[turns.HELD], high, low)
        self._sides = self._rows[self._first : end]
        self._endings = np.zeros((len(self), 4))
        self.deepen(range(len(self)), 0)

    def __len__(self) -> int:
        return len(self._sides)

    def deepen(self, numbers: Sequence[int], depth: int, deadline: int = _NO_DEADLINE) -> int:
        """Judge these turns again, in order, `depth` rolls ahead. Returns how many were in time.

        Each roll of depth costs about twenty times more. Compare only turns of equal depth.
        """
        chosen = np.asarray(numbers, np.intp)
        endings = _endings(self._judge, self._sides[chosen], self._theirs, depth, deadline)
        self._endings[chosen[: len(endings)]] = endings
        return len(endings)

    def move(self, number: int) -> Move:
        steps, row = [], self._first + number
        while row:
            row, origin, die = self._rows[row, turns.PARENT : turns.DIE + 1].tolist()
            steps.append(Step(origin, max(origin - die, OFF)))
        return tuple(reversed(steps))

    def chances(self, number: int) -> Chances:
        return _chances(self._endings[number])

    def equities(self) -> Numbers:
        """In stakes, with a mars worth what the score of a match makes it."""
        equities: Numbers = (self._endings * self._worth).sum(axis=1)
        return equities

    def checkers(self) -> NDArray[np.int64]:
        """For each turn, the mover's side after it."""
        return turns.unpack(self._sides)


def before_the_roll(position: Position, depth: int = 1) -> Chances:
    """The prospects of the side to move, whatever its dice. Depth 1 averages its own rolls."""
    mine, theirs = _checked_sides(position)
    judge = new_judge(position, 1 - position.turn)
    endings = _endings(judge, np.array([theirs], np.int64), mine, depth, _NO_DEADLINE)
    return _chances(endings[0, ::-1])


def before_the_call(position: Position, depth: int) -> Chances:
    """The prospects of the side that rolls next, whatever is said about the cube."""
    return before_the_roll(Position(position.checkers, roller(position)), depth)


def _checked_sides(position: Position) -> tuple[turns.Packed, turns.Packed]:
    """Kernels check no bounds, so they are given only what the notation would accept."""
    position = notation.parse_position(notation.format_position(position), position.rules.variants)
    if referee.outcome(position):
        raise IllegalMoveError(GAME_OVER)
    return turns.pack(position.mover), turns.pack(position.opponent)


def _endings(
    judge: Judge, sides: turns.Rows, theirs: turns.Packed, depth: int, deadline: int
) -> Numbers:
    if not 0 <= depth <= DEEPEST:
        raise ValueError(f"The depth must be from 0 to {DEEPEST}, not {depth}")
    endings = np.zeros((len(sides), 4))
    return endings[: judge_all(judge, sides, theirs, depth, deadline, endings)]


def new_judge(position: Position, judged: int) -> Judge:
    """The shipped knowledge with working space of its own, so that threads can share the rest."""
    network, bear_off = _knowledge()
    own = new_network(network.first, network.second)
    spare = 0 if position.last_roller is None else 1 if position.last_roller == judged else -1
    return Judge(own, bear_off, turns.new_rows(), np.zeros(STACK_SHAPE, np.int64), spare)


@functools.cache
def _knowledge() -> tuple[Network, BearOff]:
    with np.load(DATA / "network.npz") as weights, np.load(DATA / "bear_off.npz") as tables:
        network = new_network(weights["first"].astype(np.float32), weights["second"])
        return network, BearOff(**tables)
