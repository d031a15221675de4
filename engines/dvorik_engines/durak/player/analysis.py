"""Each legal move's chances, from what the mover can know."""

import math
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from dvorik_engines.durak.player import encoding
from dvorik_engines.durak.player.endings import Solver, is_ending
from dvorik_engines.durak.player.kernels import playouts, policy
from dvorik_engines.durak.player.memory import Memory
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.state import Move
from dvorik_engines.jit.kernel import deadline_after

Scores: TypeAlias = NDArray[np.int8]
"""One move's half points, deal by deal. All moves meet the same deals in the same order."""

_SOLVER_SHARE = 0.7
_FEWEST_ENDINGS = 1 / 8
"""As a share of those asked for."""
_TRUST_IN_POLICY = 8
"""The half points, over all playouts, that one unit of appeal counts for."""


class Effort(Struct, frozen=True):
    playouts: int
    nodes: int
    """For solving endings."""
    ms: float | None = None
    """Without a limit of time, the result depends on nothing but the arguments."""
    endings: int = 128
    """How many deals to solve in an ending whose cards cannot be deduced."""


class Prospect(Struct, frozen=True):
    move: Move
    chances: float
    """The mover's expected score, a draw counting half."""
    error: float
    """The standard error of the gap to the first move's chances, over the deals that both met."""
    exact: bool
    """Whether `chances` is the proven result of best play on both sides."""


def analyse(
    memory: Memory, seed: int, effort: Effort, best_only: bool = False, also: Move | None = None
) -> list[Prospect]:
    """Every listed move, best first, and `also` one that is legal but may not be listed.

    With `best_only`, the work goes to finding the best, and the others' figures are rough.
    """
    search = _Search(memory, seed, effort, best_only, also)
    if is_ending(memory):
        if memory.is_complete:
            search.solve()
        elif search.solve_samples():
            return search.prospects()
    search.play_out()
    return search.prospects()


class _Search:
    """Moves are named by their place in `_moves`, where the most appealing come first."""

    def __init__(
        self, memory: Memory, seed: int, effort: Effort, best_only: bool, also: Move | None
    ) -> None:
        self._deadline = deadline_after(effort.ms)
        self._memory, self._effort, self._best_only = memory, effort, best_only
        self._seed = seed % 2**62
        self._known, self._hidden = encoding.encode(memory)
        self._dealt = self._known.copy()
        playouts.deal(self._known, self._hidden, self._seed, self._dealt)
        appeal = {
            move: policy.appeal(self._dealt, encoding.code_of(move), encoding.weights())
            for move in referee.legal_moves(memory.view)
        }
        if also is not None:
            appeal.setdefault(also, max(appeal.values()))
        self._moves = sorted(appeal, key=lambda move: -appeal[move])
        self._appeal = [appeal[move] for move in self._moves]
        self._codes = [encoding.code_of(move) for move in self._moves]
        self._bounds = [range(3)] * len(self._moves)
        self._scores: list[Scores] = [np.zeros(0, np.int8)] * len(self._moves)
        self._order = list(range(len(self._moves)))

    def solve(self) -> None:
        self._bounds = self._solver().bounds(self._dealt, self._codes, self._best_only)

    def solve_samples(self) -> bool:
        """Whether enough of the endings that might be on the table could be solved to go by."""
        solver, rows = self._solver(), list[list[int]]()
        for number in range(self._effort.endings):
            playouts.deal(self._known, self._hidden, self._seed + number, self._dealt)
            bounds = solver.bounds(self._dealt, self._codes, one_win=False)
            if any(len(values) > 1 for values in bounds):
                break
            rows.append([values.start for values in bounds])
            if solver.is_spent():
                break
        if len(rows) < _FEWEST_ENDINGS * self._effort.endings:
            return False
        self._scores = list(np.array(rows, np.int8).T)
        self._order.sort(key=lambda move: -self._chances(move))
        return True

    def play_out(self) -> None:
        """By successive halving, if only the best move matters.

        Solved moves are played out too: of equal ones, it is best to leave most room for error.
        """
        self._add_deals(self._order, playouts_each=1, deadline=self._deadline)
        self._order.sort(key=self._rank)
        assured = max(values.start for values in self._bounds)
        if assured == 2 and self._best_only:
            return
        rivals = self._order
        if self._best_only:
            rivals = [move for move in rivals if self._may_be_best(move, assured)]
        stages = math.ceil(math.log2(len(rivals))) if self._best_only else 1
        for stages_left in range(stages, 0, -1):
            deadline = self._share_of_time(1 / stages_left)
            self._add_deals(rivals, self._effort.playouts // stages // len(rivals), deadline)
            rivals = sorted(rivals, key=self._rank)
            self._order = rivals + [move for move in self._order if move not in rivals]
            rivals = rivals[: (len(rivals) + 1) // 2]

    def prospects(self) -> list[Prospect]:
        return [
            Prospect(self._moves[move], self._chances(move), self._error(move), self._exact(move))
            for move in self._order
        ]

    def _solver(self) -> Solver:
        return Solver(self._memory, self._effort.nodes, self._share_of_time(_SOLVER_SHARE))

    def _share_of_time(self, share: float) -> int:
        if self._effort.ms is None:
            return self._deadline
        now = deadline_after(0)
        return now + int(share * (self._deadline - now))

    def _add_deals(self, moves: list[int], playouts_each: int, deadline: int) -> None:
        scores = np.empty((max(playouts_each, 1), len(moves)), np.int8)
        played = playouts.play_deals(
            self._known,
            self._hidden,
            np.array([self._codes[move] for move in moves], np.int64),
            encoding.weights(),
            self._seed + len(self._scores[moves[0]]),
            deadline,
            self._dealt,
            self._dealt.copy(),
            scores,
        )
        for column, move in enumerate(moves):
            self._scores[move] = np.concatenate((self._scores[move], scores[:played, column]))

    def _may_be_best(self, move: int, assured: int) -> bool:
        values = self._bounds[move]
        return values[-1] > assured or values.start == assured

    def _rank(self, move: int) -> tuple[float, float]:
        """What is proven comes first; short of that, the policy counts less as playouts add up."""
        values, scores = self._bounds[move], self._scores[move]
        doubt = _TRUST_IN_POLICY * (self._appeal[0] - self._appeal[move])
        hope = (int(scores.sum()) - doubt) / len(scores)
        if len(values) == 1:
            return -values.start, -hope
        # An open move stays strictly between its bounds, and so never ties with a solved one.
        return -min(max(hope, values[0] + 0.01), values[-1] - 0.01), -hope

    def _exact(self, move: int) -> bool:
        return len(self._bounds[move]) == 1

    def _chances(self, move: int) -> float:
        values, scores = self._bounds[move], self._scores[move]
        return min(max(int(scores.sum()) / len(scores), values[0]), values[-1]) / 2

    def _error(self, move: int) -> float:
        best = self._order[0]
        deals = min(len(self._scores[move]), len(self._scores[best]))
        mine, first = (self._scores[m][:deals] * (not self._exact(m)) for m in (move, best))
        gaps = mine - first
        mean, square = int(gaps.sum()) / deals, int((gaps * gaps).sum()) / deals
        return math.sqrt(max(square - mean**2, 0) / deals) / 2
