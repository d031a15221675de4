"""A combination's theme, and an estimate of how hard it is to find."""

from bisect import bisect_right
from enum import StrEnum
from itertools import pairwise

from dvorik_engines.shashki.coach.combination import positions, row
from dvorik_engines.shashki.mining.games import Find
from dvorik_engines.shashki.player.analysis import Effort, analyse
from dvorik_engines.shashki.rules.board import CROWNING_RANK
from dvorik_engines.shashki.rules.state import Move, State

_DEEPEST = 8
_STANDS_OUT = 60
_DIFFICULTY_STEPS = (5, 6, 7, 9)
"""The points at which difficulties 2 to 5 begin."""


class Theme(StrEnum):
    SHOT = "shot"
    BREAKTHROUGH = "breakthrough"
    CROWNING = "crowning"
    TURKISH_STRIKE = "turkish_strike"
    BACKWARD_CAPTURE = "backward_capture"
    KING_TRAP = "king_trap"
    QUIET_MOVE = "quiet_move"


def theme(find: Find) -> Theme | None:
    """The first that fits, the more striking ideas coming first."""
    combination = find.combination
    takes_more = len(combination.taken) > len(combination.given)
    fits = {
        Theme.TURKISH_STRIKE: combination.turkish_stop is not None,
        Theme.QUIET_MOVE: not combination.moves[1].victims,
        Theme.KING_TRAP: any(piece.is_king for piece in combination.taken),
        Theme.CROWNING: _crowns_in_passing(find),
        Theme.BREAKTHROUGH: combination.crowned is not None and not takes_more,
        Theme.BACKWARD_CAPTURE: _jumps_backward(find),
        Theme.SHOT: takes_more,
    }
    return next((name for name, does in fits.items() if does), None)


def points(find: Find) -> int:
    """One for each move to make, each piece to give and each ply that the search needs."""
    return find.combination.length + len(find.combination.given) + _depth_seen(find)


def difficulty(points: int) -> int:
    return 1 + bisect_right(_DIFFICULTY_STEPS, points)


def _crowns_in_passing(find: Find) -> bool:
    last_rank = CROWNING_RANK[find.position.turn]
    return any(stop & last_rank for move in _mens_moves(find) for stop in move.route[1:-1])


def _jumps_backward(find: Find) -> bool:
    side = find.position.turn
    hops = (hop for move in _mens_moves(find) for hop in pairwise(move.route))
    return any(row(end, side) < row(start, side) for start, end in hops)


def _mens_moves(find: Find) -> list[Move]:
    """The solver's moves that begin with a man."""
    moves = find.combination.moves
    plies = zip(positions(find.position, moves)[::2], moves[::2], strict=True)
    return [move for before, move in plies if not move.route[0] & before.kings]


def _depth_seen(find: Find) -> int:
    for depth in range(1, _DEEPEST):
        effort = Effort(depth=depth, uses_endgames=False)
        best = analyse(State(find.position), effort, margin=_STANDS_OUT, line_plies=1).candidates
        if [candidate.move for candidate in best] == [find.combination.moves[0]]:
            return depth
    return _DEEPEST
