"""What is at stake: the worth of each ending at this score, and of each call on the cube.

Worth is in points, or in a match in chances of winning it. A game with the cube is valued
between two models, as Rick Janowski proposed: one in which nobody ever doubles, and one in which
chances move so smoothly that every double comes exactly at the other side's take point.
"""

import functools
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from dvorik_engines.nardy.rules.cube import HIGHEST_STAKE
from dvorik_engines.nardy.rules.state import CHECKERS, OFF, Call, Cube, Phase, Position

MARS_SHARE = 0.2
"""Of the games won between equals."""
_LIVENESS = 0.7
"""How far a real game lies towards the smooth model, until its last few rolls."""


class Chances(NamedTuple):
    """A side's prospects. `win` includes `mars`, and half of any draw."""

    win: float
    mars: float
    mars_against: float

    @property
    def equity(self) -> float:
        """The points to be expected, a mars counting two."""
        return 2 * self.win - 1 + self.mars - self.mars_against

    @property
    def reversed(self) -> "Chances":
        return Chances(1 - self.win, self.mars_against, self.mars)


class Score(Struct, frozen=True):
    """The points that each side needs, or none outside a match."""

    mine: int = 0
    theirs: int = 0
    crawford: bool = False

    @classmethod
    def of(cls, cube: Cube, seat: int) -> "Score":
        return cls(cube.needs[seat], cube.needs[1 - seat], cube.crawford) if cube.needs else cls()

    def worth(self, points: int) -> float:
        """Of winning so many, or of losing them if they are negative."""
        if not self.mine:
            return points
        mine, theirs = self.mine - max(points, 0), self.theirs - max(-points, 0)
        if min(mine, theirs) <= 0:
            return float(mine <= 0)
        is_crawford = 1 in (mine, theirs) and 1 not in (self.mine, self.theirs)
        return match_chances(Score(mine, theirs, is_crawford))

    def is_worth_doubling(self, stake: int, by_me: bool) -> bool:
        needs = self.mine if by_me else self.theirs
        return stake < HIGHEST_STAKE and not self.crawford and (not needs or stake < needs)


@functools.cache
def match_chances(score: Score) -> float:
    """Between equals, as a game begins."""
    game = _Game(score, Chances(0.5, MARS_SHARE / 2, MARS_SHARE / 2), _LIVENESS)
    if score.crawford or 1 not in (score.mine, score.theirs):
        return game.worth(1, mine=True, theirs=True)
    # After the Crawford game the trailer doubles at once, and the leader may drop.
    if score.mine == 1:
        return max(game.worth(2, mine=True, theirs=False), score.worth(-1))
    return min(game.worth(2, mine=False, theirs=True), score.worth(1))


class _Game(Struct, frozen=True):
    score: Score
    chances: Chances
    liveness: float

    def worth(self, stake: int, mine: bool, theirs: bool) -> float:
        """With the cube at this stake, and open to me, to them, or to both."""
        win, line = self.chances.win, self._line(stake, mine, theirs)
        dead = line[0][1] + win * (line[-1][1] - line[0][1])
        (left, low), (right, high) = next(pair for pair in pairwise(line) if win <= pair[1][0])
        live = low + (high - low) * (win - left) / max(right - left, 1e-9)
        return dead + self.liveness * (live - dead)

    def _line(self, stake: int, mine: bool, theirs: bool) -> list[tuple[float, float]]:
        """The smooth model's worth against my chance of winning, as the corners of its graph."""
        worth, (win, mars, against) = self.score.worth, self.chances
        won = worth(stake) + (worth(2 * stake) - worth(stake)) * mars / max(win, 1e-9)
        lost = worth(-stake) + (worth(-2 * stake) - worth(-stake)) * against / max(1 - win, 1e-9)
        line = [(0.0, lost)]
        if theirs and self.score.is_worth_doubling(stake, by_me=False):
            taken = self._line(2 * stake, mine=True, theirs=False)
            line.append((_crossing(taken, worth(-stake)), worth(-stake)))
        if mine and self.score.is_worth_doubling(stake, by_me=True):
            taken = self._line(2 * stake, mine=False, theirs=True)
            line.append((max(_crossing(taken, worth(stake)), line[-1][0]), worth(stake)))
        return [*line, (1.0, won)]


def _crossing(line: list[tuple[float, float]], worth: float) -> float:
    for (left, low), (right, high) in pairwise(line):
        if worth <= high:
            return left + (right - left) * max(worth - low, 0) / max(high - low, 1e-9)
    return 1


def _in_stakes(worth: float, score: Score, stake: int) -> float:
    """On the scale where plainly losing the present stake is -1, and winning it is 1."""
    lost, won = score.worth(-stake), score.worth(stake)
    return 2 * (worth - lost) / (won - lost) - 1


def worth_of_endings(position: Position) -> tuple[float, ...]:
    """To the mover, in stakes: a mars won, a win, a loss and a mars lost."""
    cube = position.cube or Cube()
    score = Score.of(cube, position.turn)
    return tuple(_in_stakes(score.worth(n * cube.value), score, cube.value) for n in (2, 1, -1, -2))


def roller(position: Position) -> int:
    """The seat that rolls next, which for a double that awaits its answer is the doubler."""
    is_doubled = position.cube is not None and position.cube.phase is Phase.DOUBLED
    return 1 - position.turn if is_doubled else position.turn


def worth_of_calls(position: Position, chances: Chances) -> dict[Call, float]:
    """To the side to move, in stakes. The chances are those of the side that rolls next."""
    cube, seat = position.cube, roller(position)
    assert cube
    fewest_left = CHECKERS - max(side[OFF] for side in position.checkers)
    liveness = _LIVENESS * min((fewest_left - 1) // 2 / 4, 1)
    score = Score.of(cube, seat)
    game = _Game(score, chances, liveness)
    kept = game.worth(cube.value, mine=True, theirs=cube.owner is None)
    taken = game.worth(2 * cube.value, mine=False, theirs=True)
    kept, taken = (_in_stakes(worth, score, cube.value) for worth in (kept, taken))
    if seat == position.turn:
        return {Call.ROLL: kept, Call.DOUBLE: min(taken, 1)}
    return {Call.TAKE: -taken, Call.DROP: -1}


def best_call(position: Position, chances: Chances) -> Call:
    worth = worth_of_calls(position, chances)
    return max(worth, key=lambda call: round(worth[call], 6))
