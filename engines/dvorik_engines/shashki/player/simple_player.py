"""A player that needs no kernels: a short alpha-beta search over the readable rules."""

import random
from contextlib import suppress

from dvorik_engines.core.player import Level, Recollection
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.board import BLACK, RANKS, WHITE
from dvorik_engines.shashki.rules.state import Move, Position, State

_WIN = 100_000
_MAN, _KING, _GUARD = 100, 300, 8
_HOME_RANK = (RANKS[0], RANKS[7])
_NODES = 2500
_DEPTH_AND_WHIM = {
    Level.EASY: (1, 130),
    Level.MEDIUM: (3, 25),
    Level.HARD: (6, 6),
    Level.MASTER: (6, 2),
}


class _OutOfNodesError(Exception):
    pass


def choose(seen: Recollection[State, Move], level: Level, seed: int, ms: int | None = None) -> Move:
    state = seen.view
    moves, rng, search = referee.legal_moves(state.position), random.Random(seed), _Search()
    max_depth, whim = _DEPTH_AND_WHIM[level]
    rng.shuffle(moves)
    whims = {move: rng.randint(0, whim) for move in moves}
    with suppress(_OutOfNodesError):
        for depth in range(max_depth if len(moves) > 1 else 0):
            best = -2 * _WIN
            # The best move so far stays in front, so an unfinished pass loses nothing.
            for move in tuple(moves):
                after, bonus = referee.apply(state, move), whims[move]
                score = bonus - search.score(after, depth, -2 * _WIN, bonus - best)
                if score > best:
                    best = score
                    moves.remove(move)
                    moves.insert(0, move)
    return moves[0]


class _Search:
    def __init__(self) -> None:
        self._nodes_left = _NODES

    def score(self, state: State, depth: int, alpha: int, beta: int) -> int:
        """What the state is worth to the side to move."""
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise _OutOfNodesError
        position = state.position
        moves = referee.legal_moves(position)
        if not moves:
            return (_WIN + 10 * depth) * (1 if state.rules.poddavki else -1)
        if referee.draw_reason(state):
            return 0
        # A position cannot be judged in the middle of an exchange.
        if depth <= 0 and not moves[0].victims:
            worth = _worth_in_poddavki if state.rules.poddavki else _worth
            lead = worth(position, WHITE) - worth(position, BLACK)
            return lead if position.turn == WHITE else -lead
        for move in moves:
            alpha = max(alpha, -self.score(referee.apply(state, move), depth - 1, -beta, -alpha))
            if alpha >= beta:
                break
        return alpha


def _worth(position: Position, side: int) -> int:
    kings = position.pieces[side] & position.kings
    men = position.pieces[side] ^ kings
    guards = men & _HOME_RANK[side]
    return _MAN * men.bit_count() + _KING * kings.bit_count() + _GUARD * guards.bit_count()


def _worth_in_poddavki(position: Position, side: int) -> int:
    """Men are moves in hand, and a king is easy to feed."""
    kings = position.pieces[side] & position.kings
    return _MAN * ((position.pieces[side] ^ kings).bit_count() - kings.bit_count())
