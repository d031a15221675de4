"""Logistic regression of the evaluation's weights on labelled positions, by AdaGrad.

The mover's weights are `shared + edge` and the opponent's `shared - edge`. So both colours teach
one table, and only what having the move is worth has to be learned apart.
"""

import math

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel, popcount
from dvorik_engines.shashki.player.kernels.evaluation import (
    FEATURES,
    FULL_BOARD,
    KINGS,
    MEN,
    TABLES,
    WEIGHT_UNIT,
    Weights,
    features,
)
from dvorik_engines.shashki.player.kernels.moves import Integers, turned

_SHARED, _EDGE = 0, 1
_RATES = (0.12, 0.04)
_CAUTION = 0.5
"""Where each sum of squared gradients starts. It keeps rare patterns near zero."""
_EPOCHS = 3


def fit(positions: Integers, labels: NDArray[np.float64], seed: int, man: float) -> Weights:
    """With no positions, the weights only count material: a king is 2.5 times a `man`."""
    parts = np.zeros((FEATURES, 2, 2))
    parts[MEN : MEN + 13, _SHARED] = man * np.arange(13)[:, None]
    parts[KINGS : KINGS + 13, _SHARED] = 2.5 * man * np.arange(13)[:, None]
    squares, rng = np.full_like(parts, _CAUTION), np.random.default_rng(seed)
    for _ in range(_EPOCHS):
        order = rng.permutation(len(labels))
        _descend(parts, squares, positions[order], labels[order])
    shared, edge = parts[:, _SHARED], parts[:, _EDGE]
    weights = np.rint(np.stack([shared + edge, shared - edge]) * WEIGHT_UNIT)
    return np.asarray(weights.clip(-32767, 32767), np.int16)


@kernel()
def _descend(
    parts: NDArray[np.float64],
    squares: NDArray[np.float64],
    positions: Integers,
    labels: NDArray[np.float64],
) -> None:
    for row in range(len(labels)):
        own, foe, kings = positions[row, 0], positions[row, 1], positions[row, 2]
        sides = features(own, foe, kings), features(turned(foe), turned(own), turned(kings))
        fullness = popcount(own | foe) / FULL_BOARD
        shares, odds = (fullness, 1 - fullness), 0.0
        for side in range(2):
            for table in range(TABLES):
                feature = sides[side][table]
                for phase in range(2):
                    shared = (1 - 2 * side) * parts[feature, _SHARED, phase]
                    odds += shares[phase] * (shared + parts[feature, _EDGE, phase])
        error = 1 / (1 + math.exp(-odds)) - labels[row]
        for side in range(2):
            for table in range(TABLES):
                feature = sides[side][table]
                for part in range(2):
                    for phase in range(2):
                        slope = error * shares[phase] * (1 if part == _EDGE else 1 - 2 * side)
                        squares[feature, part, phase] += slope * slope
                        pace = _RATES[part] / math.sqrt(squares[feature, part, phase])
                        parts[feature, part, phase] -= pace * slope
