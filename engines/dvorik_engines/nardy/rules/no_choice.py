"""When a bear-off leaves nothing to think about, so that a board may play it unasked."""

from math import ceil

from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import CHECKERS, HOME, OFF, POINTS, Move, Position, Side

_PAST_THE_OTHER_HOME = 12
_MOST_STEPS = 4
_WELL_STOCKED = 3


def obvious_move(position: Position) -> Move | None:
    """The move that bears off most, if no other can do better. Otherwise None.

    That is so once the sides cannot meet again, and either every die takes a checker off at no
    later cost, or no dice can change the score.
    """
    mover, opponent = position.mover, position.opponent
    if any(mover[HOME + 1 :]) or any(opponent[_PAST_THE_OTHER_HOME + 1 :]):
        return None
    move = max(referee.legal_moves(position), key=_borne_off)
    plain = _borne_off(move) == len(move) and not _may_cost_a_roll(mover, move)
    is_last = opponent[OFF] == CHECKERS
    is_decided = position.last_roller is None and _decided(mover, opponent)
    return move if plain or is_last or is_decided else None


def _borne_off(move: Move) -> int:
    return sum(step.target == OFF for step in move)


def _may_cost_a_roll(mover: Side, move: Move) -> bool:
    """An odd number of checkers takes as many rolls as one more, so a thin point is worth more."""
    after = referee.moved(mover, move)
    thinned = (
        after[step.origin] < _WELL_STOCKED and any(after[step.origin + 1 :]) for step in move
    )
    return (CHECKERS - after[OFF]) % 2 == 1 and any(thinned)


def _decided(mover: Side, opponent: Side) -> bool:
    """Whether one side wins with the worst rolls against the best, and a mars is ruled out."""
    if not (mover[OFF] and opponent[OFF]):
        return False
    wins = _most_turns(mover) <= _fewest_turns(opponent)
    return wins or _most_turns(opponent) < _fewest_turns(mover)


def _fewest_turns(side: Side) -> int:
    return ceil((CHECKERS - side[OFF]) / _MOST_STEPS)


def _most_turns(side: Side) -> int:
    """Even 2-1, however it is played, lowers the sum of the pips and the checkers by three."""
    return ceil(sum((point + 1) * side[point] for point in POINTS) / 3)
