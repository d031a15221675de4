"""Whether a combination is a fair puzzle, in the coach's own judgement."""

from collections.abc import Sequence
from itertools import accumulate

from dvorik_engines.coaching.lessons import Puzzle
from dvorik_engines.shashki.coach import THRESHOLDS
from dvorik_engines.shashki.coach.combination import gain, lead, until_quiet
from dvorik_engines.shashki.coach.judgement import NODES, judge
from dvorik_engines.shashki.player.analysis import Effort, analyse
from dvorik_engines.shashki.rules import notation, referee
from dvorik_engines.shashki.rules.state import Move, Position, State

WINNING = 0.8
"""The chances that the solution must give."""
UNDECIDED = 0.65
"""The most that any other first move may give."""
_FEWEST_CHOICES = 3
_DEFENDERS_SHARE = 5
_AFTERMATH_PLIES = 4


def is_open(position: Position) -> bool:
    """Whether the mover is not ahead in material, and has a free choice of moves."""
    if lead(position) > 0:
        return False
    moves = referee.legal_moves(position)
    return len(moves) >= _FEWEST_CHOICES and not moves[0].victims


def is_sound(position: Position, solution: Sequence[Move], nodes: int) -> bool:
    *states, end = accumulate(solution, referee.apply, initial=State(position))
    plies, fewer = list(zip(states, solution, strict=True)), nodes // _DEFENDERS_SHARE
    return (
        _keeps_gain(position, solution, end, fewer)
        and all(_is_stubborn(state, move, fewer) for state, move in plies[1::2])
        and all(_is_only_way(state, move, nodes) for state, move in plies[2::2])
        and _is_key(*plies[0], nodes)
    )


def is_confirmed(puzzle: Puzzle) -> bool:
    """At its full strength, the coach calls every other move of the solver's a mistake."""
    state = State(notation.parse_position(puzzle.position))
    for ply, text in enumerate(puzzle.solution):
        move = next(
            m for m in referee.legal_moves(state.position) if notation.format_move(m) == text
        )
        if ply % 2 == 0 and not _is_only_way(state, move, NODES):
            return False
        state = referee.apply(state, move)
    return True


def _is_key(state: State, move: Move, nodes: int) -> bool:
    best, second = judge(state, nodes).candidates[:2]
    return (
        best.move == move
        and best.chances >= WINNING
        and second.chances <= min(UNDECIDED, best.chances - THRESHOLDS.blunder)
    )


def _is_only_way(state: State, move: Move, nodes: int) -> bool:
    if _is_forced(state):
        return True
    best, second = judge(state, nodes).candidates[:2]
    return best.move == move and best.chances - second.chances >= THRESHOLDS.mistake


def _is_stubborn(state: State, move: Move, nodes: int) -> bool:
    return _is_forced(state) or judge(state, nodes).is_slight(move)


def _is_forced(state: State) -> bool:
    return len(referee.legal_moves(state.position)) == 1


def _keeps_gain(position: Position, solution: Sequence[Move], end: State, nodes: int) -> bool:
    if outcome := referee.outcome(end):
        return outcome.scores[position.turn] == 1
    defence = analyse(end, Effort(nodes=nodes), margin=0).candidates[0]
    aftermath = until_quiet(defence.line, _AFTERMATH_PLIES)
    return 1 - defence.chances >= WINNING and gain(position, (*solution, *aftermath)) > 0
