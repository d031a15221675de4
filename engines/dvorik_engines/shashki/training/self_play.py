"""Quick games against itself, which label their quiet positions with how things turned out.

A label is the game's result, drawn back towards the searches made on the way to it, as in TD(λ).
That is far less noisy than the bare result, and lets the games hold deliberate random moves.
"""

import math

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel, popcount
from dvorik_engines.shashki.player.kernels.draws import counts_after, plies_left
from dvorik_engines.shashki.player.kernels.endgames import entry_index
from dvorik_engines.shashki.player.kernels.evaluation import SCORE_UNIT
from dvorik_engines.shashki.player.kernels.memory import (
    DECIDED,
    MAX_DEPTH,
    PODDAVKI,
    Knowledge,
    Search,
)
from dvorik_engines.shashki.player.kernels.moves import Integers, can_capture, generate, play
from dvorik_engines.shashki.player.kernels.search import deepen
from dvorik_engines.shashki.rules.referee import OPENING

_WHITE, _BLACK = OPENING.pieces
_LONGEST_GAME = 160
_RANDOM_OPENING_PLIES = 4
_RANDOM_MOVE_CHANCE = 0.03
_LAMBDA = 0.75
_TABLE_SIZE = 1 << 14


@kernel()
def play_games(
    search: Search, knowledge: Knowledge, games: int, seed: int
) -> tuple[Integers, NDArray[np.float64]]:
    """Rows of own, foe and kings, and for each the mover's expected score."""
    np.random.seed(seed)
    positions = np.empty((games * _LONGEST_GAME, 3), np.int64)
    labels = np.empty(games * _LONGEST_GAME)
    table, rows = np.zeros(_TABLE_SIZE, np.int64), 0
    game = np.empty((_LONGEST_GAME, 3), np.int64)
    opinions, trust = np.empty(_LONGEST_GAME), np.empty(_LONGEST_GAME)
    for _ in range(games):
        plies, label = _play_game(search, knowledge, table, game, opinions, trust)
        for ply in range(plies - 1, -1, -1):
            label = trust[ply] * (1 - label) + (1 - trust[ply]) * opinions[ply]
            own, foe, kings = game[ply, 0], game[ply, 1], game[ply, 2]
            if not can_capture(own, foe, kings):
                positions[rows] = own, foe, kings
                labels[rows] = label
                rows += 1
    return positions[:rows].copy(), labels[:rows].copy()


@kernel()
def _play_game(
    search: Search,
    knowledge: Knowledge,
    table: Integers,
    game: Integers,
    opinions: NDArray[np.float64],
    trust: NDArray[np.float64],
) -> tuple[int, float]:
    """Gives the game's length, and the result for the side then to move.

    `trust` is how much the rest of the game says about a position, beside the search's opinion.
    """
    own, foe, kings, counts = _WHITE, _BLACK, 0, 0
    for ply in range(_LONGEST_GAME):
        count = generate(own, foe, kings, search.moves[:], 0)
        if count == 0:
            return ply, 1.0 if search.variant == PODDAVKI else 0.0
        if plies_left(counts) <= 0 or _is_solved_draw(search, knowledge, own, foe, kings):
            return ply, 0.5
        game[ply] = own, foe, kings
        opinions[ply], trust[ply], choice = 0.5, 1.0, 0
        if count > 1:
            deepen(search, knowledge, table, own, foe, kings, counts, MAX_DEPTH, 0)
            score = search.scores[0]
            opinions[ply], trust[ply] = 1 / (1 + math.exp(-score / SCORE_UNIT)), _LAMBDA
            if abs(score) > DECIDED:
                return ply + 1, 1.0 if score < 0 else 0.0
            if ply < _RANDOM_OPENING_PLIES or np.random.random() < _RANDOM_MOVE_CHANCE:
                choice, trust[ply] = np.random.randint(0, count), 0.0
        move = search.moves[choice]
        counts = counts_after(search.variant, own, foe, kings, counts, move)
        own, foe, kings = play(own, foe, kings, move)
    return _LONGEST_GAME, 0.5


@kernel()
def _is_solved_draw(search: Search, knowledge: Knowledge, own: int, foe: int, kings: int) -> bool:
    if popcount(own | foe) > search.solved_pieces:
        return False
    return bool(knowledge.endgames[entry_index(own, foe, kings)] == 0)
