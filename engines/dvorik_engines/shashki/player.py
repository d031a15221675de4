"""The computer player: alpha-beta over the rules, deepened until its budget runs out."""

import math
import random
import time
from contextlib import suppress

from msgspec import Struct

from dvorik_engines.game import Level
from dvorik_engines.shashki import rules
from dvorik_engines.shashki.board import BLACK, NAMED, RANKS, WHITE, Squares
from dvorik_engines.shashki.state import Move, Position, State

_WIN = 100_000
_MAN, _KING = 100, 300
_CENTRE = sum(NAMED[name] for name in ("c5", "d4", "e5", "f4"))
_MAIN_ROAD = sum(NAMED[name] for name in ("a1", "b2", "c3", "d4", "e5", "f6", "g7", "h8"))
_BACK_ROW = (RANKS[0] ^ NAMED["a1"], RANKS[7] ^ NAMED["h8"])
_NEAR_CROWNING = (RANKS[5] | RANKS[6], RANKS[1] | RANKS[2])


class _Strength(Struct, frozen=True):
    depth: int
    nodes: int
    whim: int
    """The most that a move's score is misjudged by, which also varies the openings."""


_STRENGTHS = {
    Level.EASY: _Strength(depth=1, nodes=500, whim=130),
    Level.MEDIUM: _Strength(depth=3, nodes=3_000, whim=25),
    Level.HARD: _Strength(depth=6, nodes=15_000, whim=6),
    Level.MASTER: _Strength(depth=30, nodes=70_000, whim=2),
}


class _OutOfBudgetError(Exception):
    pass


def choose(state: State, level: Level, seed: int, ms: int | None) -> Move:
    moves = rules.legal_moves(state.position)
    if len(moves) == 1:
        return moves[0]
    strength = _STRENGTHS[level]
    search = _Search(strength.nodes, ms)
    rng = random.Random(seed)
    rng.shuffle(moves)
    whims = {move: rng.randint(0, strength.whim) for move in moves}
    with suppress(_OutOfBudgetError):
        for depth in range(strength.depth):
            best = -2 * _WIN
            # The best move so far stays in front, so an unfinished pass loses nothing.
            for move in tuple(moves):
                after, whim = rules.apply(state, move), whims[move]
                score = whim - search.score(after, depth, -2 * _WIN, whim - best)
                if score > best:
                    best = score
                    moves.remove(move)
                    moves.insert(0, move)
    return moves[0]


class _Search:
    """Limited by time if `ms` is given, and otherwise by a count of positions."""

    def __init__(self, nodes: int, ms: int | None) -> None:
        self._nodes_left = nodes if ms is None else math.inf
        self._deadline = math.inf if ms is None else time.monotonic() + ms / 1000
        self._best_replies: dict[Position, Move] = {}

    def score(self, state: State, depth: int, alpha: int, beta: int) -> int:
        """What the state is worth to the side to move."""
        self._nodes_left -= 1
        if self._nodes_left < 0 or time.monotonic() > self._deadline:
            raise _OutOfBudgetError
        position = state.position
        moves = rules.legal_moves(position)
        if not moves:
            return -_WIN - 10 * depth
        if rules.draw_reason(state):
            return 0
        # A position cannot be judged in the middle of an exchange.
        if depth <= 0 and not moves[0].victims:
            return _evaluate(position)
        if (known := self._best_replies.get(position)) is not None:
            moves.remove(known)
            moves.insert(0, known)
        for move in moves:
            score = -self.score(rules.apply(state, move), depth - 1, -beta, -alpha)
            if score > alpha:
                alpha = score
                self._best_replies[position] = move
                if alpha >= beta:
                    break
        return alpha


def _evaluate(position: Position) -> int:
    white, black = position.pieces
    lead = _worth(white, position.kings, WHITE) - _worth(black, position.kings, BLACK)
    # A lead grows as the board empties, so the side ahead trades.
    lead = int(lead * (1.5 - (white | black).bit_count() / 48))
    return lead if position.turn == WHITE else -lead


def _worth(pieces: Squares, all_kings: Squares, side: int) -> int:
    men, kings = pieces & ~all_kings, pieces & all_kings
    return (
        _MAN * men.bit_count()
        + _KING * kings.bit_count()
        + 6 * (men & _CENTRE).bit_count()
        + 8 * (men & _BACK_ROW[side]).bit_count()
        + 15 * (men & _NEAR_CROWNING[side]).bit_count()
        + 30 * bool(kings & _MAIN_ROAD)
    )
