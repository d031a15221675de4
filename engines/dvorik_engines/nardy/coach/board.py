"""What can be counted on the board. Every point, even an opponent's, has the learner's number."""

from collections.abc import Callable
from itertools import combinations_with_replacement, groupby

from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import CHECKERS, HOME, OFF, POINTS, Position, Side, opposite

DIE_FACES = range(6, 0, -1)

_OPPOSING_TRACK = [opposite(point) for point in POINTS]


def held(side: Side) -> tuple[int, ...]:
    """From the rearmost point forward."""
    return tuple(point for point in POINTS if side[point])


def stragglers(side: Side) -> tuple[int, ...]:
    return tuple(point for point in held(side) if point > HOME)


def all_home(side: Side) -> bool:
    return not any(side[HOME + 1 :])


def outside_home(side: Side) -> int:
    return sum(side[HOME + 1 :])


def pips(side: Side) -> int:
    return sum(point * side[point] for point in POINTS)


def pips_to_home(side: Side) -> int:
    return sum((point - HOME) * side[point] for point in stragglers(side))


def way_to_go(side: Side) -> tuple[int, int]:
    """Less is quicker: first bring everything home, then bear off."""
    return pips_to_home(side), CHECKERS - side[OFF]


def still_to_pass(point: int, theirs: Side) -> int:
    """How many opposing checkers have this point ahead of them."""
    return sum(theirs[opposite(point) + 1 :])


def in_contact(mine: Side, theirs: Side) -> bool:
    return any(still_to_pass(point, theirs) for point in held(mine)) or any(
        still_to_pass(point, mine) for point in held(theirs)
    )


def blocks(mine: Side, theirs: Side) -> list[tuple[int, ...]]:
    """Rows of held points along the opposing track that a checker has still to pass."""
    rows = (tuple(row) for taken, row in groupby(_OPPOSING_TRACK, lambda p: bool(mine[p])) if taken)
    return [row for row in rows if still_to_pass(row[0], theirs)]


def origins(mine: Side, theirs: Side, die: int) -> set[int]:
    """The points from which `mine` could begin a turn with this die, in its own numbering."""
    turn = referee.Turn(Position((mine, theirs), 0, (die, die)))
    return {steps[0].origin for _, steps in turn.play(turn.start, die).values()}


def throws_that(reach: Callable[[Side], bool], mine: Side, theirs: Side) -> int:
    """Of the 36 throws, how many could be played to reach this, with the opponent as it stands."""
    return sum(
        len(set(dice))
        for dice in combinations_with_replacement(DIE_FACES, 2)
        if any(
            reach(referee.moved(mine, move))
            for move in referee.legal_moves(Position((mine, theirs), 0, dice))
        )
    )
