"""Fitting the network, by stochastic gradient descent, to what the tables leave unexplained."""

import math

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel
from dvorik_engines.shashki.player.kernels.evaluation import SCORE_UNIT, Weights, learned
from dvorik_engines.shashki.player.kernels.moves import Integers
from dvorik_engines.shashki.player.kernels.network import (
    BIASES,
    KINDS,
    OUTPUT,
    OUTPUT_UNIT,
    SATURATED,
    SHAPE,
    UNITS,
    Network,
    kinds,
    row_of,
)

_RATE = 0.15
_OUTPUT_SHARE = 0.1
"""Of the rate. The output weights learn from every position, and a piece's from few."""
_LARGEST_OUTPUT = 127 / OUTPUT_UNIT
"""So that a weight times a unit's sum fits in 16 bits."""


def fit(
    weights: Weights, positions: Integers, labels: NDArray[np.float64], seed: int, epochs: int = 8
) -> Network:
    rng, known = np.random.default_rng(seed), _log_odds(weights, positions)
    network = rng.normal(0, 0.1, SHAPE).astype(np.float32)
    network[BIASES] = 0.2
    for epoch in range(epochs):
        order = rng.permutation(len(labels))
        rates = _RATE * (1 - np.linspace(epoch, epoch + 1, len(labels)) / epochs)
        _descend(network, positions[order], known[order], labels[order], rates)
    network[:OUTPUT] *= SATURATED
    network[OUTPUT] *= OUTPUT_UNIT
    return np.asarray(np.rint(network), np.int16)


@kernel()
def _log_odds(weights: Weights, positions: Integers) -> NDArray[np.float64]:
    return np.array([learned(weights, p[0], p[1], p[2]) / SCORE_UNIT for p in positions])


@kernel(fastmath=True)
def _descend(
    network: NDArray[np.float32],
    positions: Integers,
    known: NDArray[np.float64],
    labels: NDArray[np.float64],
    rates: NDArray[np.float64],
) -> None:
    rows, sums, output = np.empty(32, np.int64), np.empty(UNITS, np.float32), network[OUTPUT]
    zero, one, limit = np.float32(0), np.float32(1), np.float32(_LARGEST_OUTPUT)
    for sample in range(len(labels)):
        pieces = kinds(positions[sample, 0], positions[sample, 1], positions[sample, 2])
        rows[0], count = BIASES, 1
        for kind in range(KINDS):
            squares = pieces[kind]
            while squares:
                rows[count] = row_of(kind, squares)
                count, squares = count + 1, squares & squares - 1
        sums[:] = 0
        for place in range(count):
            row = network[rows[place]]
            for unit in range(UNITS):
                sums[unit] += row[unit]
        odds = zero
        for unit in range(UNITS):
            sums[unit] = min(max(sums[unit], zero), one)
            odds += sums[unit] * sums[unit] * output[unit]
        error = 1 / (1 + math.exp(-odds - known[sample])) - labels[sample]
        step, output_step = np.float32(error * rates[sample]), np.float32(_OUTPUT_SHARE)
        for unit in range(UNITS):
            active, weight = sums[unit], output[unit]
            output[unit] = min(max(weight - step * output_step * active * active, -limit), limit)
            sums[unit] = step * weight * (active + active) if active < one else zero
        for place in range(count):
            row = network[rows[place]]
            for unit in range(UNITS):
                row[unit] -= sums[unit]
