"""What every move in a position is worth. Here the readable rules meet the kernels."""

import math

import numpy as np
from msgspec import Struct

from dvorik_engines.errors import GAME_OVER, IllegalMoveError
from dvorik_engines.jit.kernel import deadline_after
from dvorik_engines.shashki.player import knowledge
from dvorik_engines.shashki.player.kernels import memory
from dvorik_engines.shashki.player.kernels.draws import BALANCE_SHIFT, HUNT_SHIFT, SIEGE_SHIFT
from dvorik_engines.shashki.player.kernels.endgames import MAX_PIECES, SHIPPED_PIECES
from dvorik_engines.shashki.player.kernels.evaluation import SCORE_UNIT
from dvorik_engines.shashki.player.kernels.moves import (
    END_SHIFT,
    KING_SHIFT,
    VICTIMS_SHIFT,
    Integers,
    turned,
)
from dvorik_engines.shashki.player.kernels.search import deepen, expected_move
from dvorik_engines.shashki.rules import notation, referee
from dvorik_engines.shashki.rules.board import WHITE, Squares
from dvorik_engines.shashki.rules.state import Move, Position, Rules, State

EVERY_MOVE = 2 * memory.INFINITY
"""A margin that no move falls outside."""
_LARGEST_TABLE_BITS = 20
_NODES_A_MS = 8000


class Effort(Struct, frozen=True):
    """How to search. It ends at `depth`, `nodes` or the deadline, whichever comes first."""

    depth: int = memory.MAX_DEPTH
    nodes: int = 2**62
    uses_endgames: bool = True
    uses_five_pieces: bool = False
    """If this machine has built those tables. The result then depends on that."""
    is_handwritten: bool = False
    """Judge by the rules of thumb that the learned evaluation is measured against."""


class Candidate(Struct, frozen=True):
    move: Move
    score: int
    """For the mover, in hundredths of log-odds."""
    line: tuple[Move, ...]
    """The expected play, from this move on."""

    @property
    def is_decided(self) -> bool:
        """Whether the game is won or lost by force."""
        return abs(self.score) > memory.DECIDED

    @property
    def is_level(self) -> bool:
        """In a position that the tables hold, whether the move draws."""
        return abs(self.score) <= memory.DRAW_LEANING

    @property
    def chances(self) -> float:
        """The mover's expected score, a draw counting half."""
        return 1 / (1 + math.exp(-self.score / SCORE_UNIT))


class Analysis(Struct, frozen=True):
    candidates: tuple[Candidate, ...]
    """Best first. Routes with the same result stand side by side."""
    depth: int
    nodes: int


def analyse(
    state: State,
    effort: Effort,
    ms: float | None = None,
    margin: int = EVERY_MOVE,
    line_plies: int = 8,
) -> Analysis:
    """Judge the moves that come within `margin` of the best. The narrower, the deeper it sees.

    With no margin at all, only one best move is given.
    """
    deadline = deadline_after(ms)
    # The kernels trust their positions, and the parser knows what is impossible.
    notation.parse_position(notation.format_position(state.position))
    if referee.outcome(state):
        raise IllegalMoveError(GAME_OVER)
    search, table = _prepare(state, effort, deadline), _new_table(effort, ms)
    depth = min(effort.depth, memory.MAX_DEPTH)
    known = knowledge.shipped_for_poddavki() if state.rules.poddavki else knowledge.shipped()
    may_use_five = effort.uses_five_pieces and search.variant == memory.ORDINARY
    if may_use_five and (fuller := knowledge.with_five_pieces()) is not None:
        known, search.solved_pieces = fuller, MAX_PIECES
    count, depth = deepen(search, known, table, *_root(state), depth, margin)
    codes, scores = search.moves[:count].tolist(), search.scores[:count].tolist()
    routes = _routes(state.position)
    candidates = [
        Candidate(move, score, _line(state, move, line_plies, effort, search, table))
        for code, score in zip(codes, scores, strict=True)
        if score >= scores[0] - margin
        for move in routes[code]
    ]
    return Analysis(tuple(candidates if margin else candidates[:1]), depth, int(search.nodes))


def movers_view(position: Position) -> tuple[Squares, Squares, Squares]:
    """Own, foe and kings, as the kernels take them."""
    side = position.turn
    own, foe = position.pieces[side], position.pieces[1 - side]
    return _seen_by(side, own), _seen_by(side, foe), _seen_by(side, position.kings)


def move_code(move: Move, side: int) -> int:
    start, end = (_seen_by(side, move.route[i]).bit_length() - 1 for i in (0, -1))
    victims = _seen_by(side, move.victims)
    return start | end << END_SHIFT | move.as_king << KING_SHIFT | victims << VICTIMS_SHIFT


def counts_code(state: State) -> int:
    federation = state.balance_plies << BALANCE_SHIFT | state.siege_plies << SIEGE_SHIFT
    return federation | state.lone_king_plies << HUNT_SHIFT | len(state.earlier)


def variant_code(rules: Rules) -> int:
    if rules.poddavki:
        return memory.PODDAVKI
    return memory.FEDERATION if rules.federation_draws else memory.ORDINARY


def is_in_tables(state: State) -> bool:
    """Whether what the tables call a draw here is one."""
    return sum(state.position.pieces).bit_count() <= SHIPPED_PIECES and not state.rules.poddavki


def is_solved(state: State) -> bool:
    """Whether their wins stand too. One of the federation's counts might run out first."""
    return is_in_tables(state) and not state.rules.federation_draws


def _seen_by(side: int, squares: Squares) -> Squares:
    return squares if side == WHITE else turned(squares)


def _root(state: State) -> tuple[Squares, Squares, Squares, int]:
    return *movers_view(state.position), counts_code(state)


def _routes(position: Position) -> dict[int, list[Move]]:
    routes: dict[int, list[Move]] = {}
    for move in referee.legal_moves(position):
        routes.setdefault(move_code(move, position.turn), []).append(move)
    return routes


def _prepare(state: State, effort: Effort, deadline: int) -> memory.Search:
    search = memory.new_search()
    search.variant, search.is_handwritten = variant_code(state.rules), effort.is_handwritten
    search.solved_pieces = SHIPPED_PIECES * (effort.uses_endgames and not state.rules.poddavki)
    search.node_limit, search.deadline = effort.nodes, deadline
    search.has_repeated = len({*state.earlier, state.position}) <= len(state.earlier)
    keys = [memory.position_key(*movers_view(position)) for position in state.earlier]
    search.path[memory.ROOT - len(keys) : memory.ROOT] = keys
    return search


def _new_table(effort: Effort, ms: float | None) -> Integers:
    """Empty, so that no answer depends on the last, and small if the search is short."""
    nodes = min(effort.nodes, 10**effort.depth, math.inf if ms is None else ms * _NODES_A_MS)
    return np.zeros(1 << min(int(nodes // 4).bit_length(), _LARGEST_TABLE_BITS), np.int64)


def _line(
    state: State, move: Move, plies: int, effort: Effort, search: memory.Search, table: Integers
) -> tuple[Move, ...]:
    line = [move]
    while len(line) < plies and not referee.outcome(state := referee.apply(state, line[-1])):
        if effort.uses_endgames and is_solved(state):
            line.append(analyse(state, Effort(depth=1), margin=0, line_plies=1).candidates[0].move)
        elif routes := _routes(state.position).get(expected_move(search, table, *_root(state))):
            line.append(routes[0])
        else:
            break
    return tuple(line)
