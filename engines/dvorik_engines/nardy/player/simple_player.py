"""A player by rules of thumb, in plain Python, for use while the kernels compile."""

import statistics
from random import Random

from dvorik_engines.core.player import Level, Recollection
from dvorik_engines.nardy.player.stakes import Chances, best_call, roller
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import (
    HEAD,
    HOME,
    OFF,
    POINTS,
    Action,
    Move,
    Position,
    Side,
    opposite,
)

# Weights, in pips.
_BORNE_OFF = 8.0
_ON_THE_HEAD = 4.0
_STRAGGLING = 0.09
_POINT_IN_THE_WAY = 3.0
_STACKED = 0.3
_HEMMING_IN = 0.3
_HEMMED_IN = 0.3
_ROW = 0.5
_HOME_POINT = 1.5

_MISJUDGEMENT = {Level.EASY: 9.0, Level.MEDIUM: 4.0, Level.HARD: 1.8, Level.MASTER: 0.01}
"""How far, in pips, each level's opinion of a move typically strays."""

_SPREAD_OF_A_RACE = 1.8
"""Of the final lead, over the root of the pips that both sides have to go."""

_MOST_TURNS = 300
"""A double can have ten times as many, too many to judge at once."""


def choose(
    seen: Recollection[Position, Action], level: Level, seed: int, ms: int | None = None
) -> Action:
    position = seen.view
    if not position.dice:
        return best_call(position, _by_the_race(position))
    random = Random(f"{seed} {position.mover.hex()} {position.dice}")

    def opinion(move: Move) -> float:
        worth = evaluate(referee.moved(position.mover, move), position.opponent)
        return worth + random.gauss(0, _MISJUDGEMENT[level])

    moves = referee.legal_moves(position)
    return max(random.sample(moves, min(len(moves), _MOST_TURNS)), key=opinion)


def _by_the_race(position: Position) -> Chances:
    """For the side that rolls next, whose roll is worth four pips."""
    seat = roller(position)
    mine, theirs = (sum(p * position.checkers[s][p] for p in POINTS) for s in (seat, 1 - seat))
    spread = _SPREAD_OF_A_RACE * (mine + theirs) ** 0.5
    return Chances(statistics.NormalDist(0, spread).cdf(theirs - mine + 4), 0, 0)


def evaluate(mine: Side, theirs: Side) -> float:
    """How well the side that has just moved stands, for comparing turns of one roll."""
    my_wall = referee.on_opposing_track(referee.held_points(mine))
    their_wall = referee.on_opposing_track(referee.held_points(theirs))
    return (
        _race(mine)
        + _points_in_the_way(mine, theirs)
        + _ROW * _rows(my_wall, theirs)
        + _HEMMING_IN * _confinement(theirs, my_wall)
        - _HEMMED_IN * _confinement(mine, their_wall)
    )


def _race(side: Side) -> float:
    """Pips spent inside the home are wasted while any checker is still outside it."""
    worth = _BORNE_OFF * side[OFF] - _ON_THE_HEAD * side[HEAD]
    for point in POINTS:
        if not side[point]:
            continue
        if point <= HOME:
            worth += _HOME_POINT
        else:
            to_go = point - HOME
            worth -= side[point] * (to_go + _STRAGGLING * to_go**2)
            if point != HEAD:
                worth -= _STACKED * (side[point] - 1) ** 2
    return worth


def _points_in_the_way(mine: Side, theirs: Side) -> float:
    hindmost = referee.held_points(theirs).bit_length() - 1
    return _POINT_IN_THE_WAY * sum(1 for p in POINTS if mine[p] and opposite(p) < hindmost)


def _rows(wall: int, runners: Side) -> float:
    """Long rows count for far more than scattered points, if checkers have yet to pass them."""
    worth, length, behind = 0.0, 0, 0
    for point in POINTS:
        behind += runners[point]
        length = length + 1 if wall >> point & 1 else 0
        if 1 < length <= referee.BLOCK_LENGTH:
            worth += (length - 1) * behind**0.5
    return worth


def _confinement(runners: Side, wall: int) -> float:
    """Grows with the number of dice that a wall denies to each stack."""
    total = 0.0
    for point in POINTS:
        if runners[point]:
            denied = (wall << 6 >> point & 0b111111).bit_count()
            total += denied**2 * runners[point] ** 0.5
    return total
