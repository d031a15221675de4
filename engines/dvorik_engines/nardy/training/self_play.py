"""Teaching the network by TD(λ), from games against itself.

Games are played in batches. Each position goes into a row of `seen` (its inputs) and of `targets`
(the four endings' chances, as later positions judged them), and the rows are learned shuffled.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel, lowest_bit_index
from dvorik_engines.nardy.player.kernels.network import (
    INPUTS,
    UNITS,
    WORDS,
    Floats,
    Network,
    Words,
    describe,
    equity,
    estimate,
    forget,
    new_network,
    respond,
)
from dvorik_engines.nardy.player.kernels.turns import (
    HELD,
    Packed,
    Rows,
    lean,
    new_rows,
    pack,
    side_in,
    whole_turns,
)
from dvorik_engines.nardy.rules.state import FULL_HEAD

_BATCH = 100
_CHECKPOINT_EVERY = 10_000
_LONGEST_GAME = 400
_LAMBDA = 0.7
_FIRST_RATE, _LAST_RATE = 0.008, 0.0004
_CARELESS_GAMES = 0.2
"""The share of games in which one side misjudges its turns, as opponents will."""
_CARELESSNESS = 0.25


def train(games: int, seed: int, checkpoint: Path | None = None) -> Network:
    """A run resumed from its checkpoint ends with the same weights as an unbroken one."""
    network, played = _untrained(seed), 0
    if checkpoint and checkpoint.exists():
        with np.load(checkpoint) as saved:
            if saved["run"].tolist() != [games, seed]:
                raise ValueError(f"{checkpoint} is from a run with other games or another seed")
            network, played = new_network(saved["first"], saved["second"]), int(saved["played"])
    rows, start = new_rows(), pack(FULL_HEAD)
    seen = np.zeros((_BATCH * _LONGEST_GAME, WORDS), np.int64)
    targets = np.zeros((len(seen), 4), np.float32)
    while played < games:
        random, filled = np.random.default_rng([seed, played]), 0
        _seed_dice(int(random.integers(2**32)))
        for _ in range(_BATCH):
            noise = random.random() * _CARELESSNESS if random.random() < _CARELESS_GAMES else 0.0
            filled += _play_game(network, rows, start, noise, seen[filled:], targets[filled:])
        rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (played / games)
        _learn(network, seen, targets, random.permutation(filled), rate)
        played += _BATCH
        if checkpoint and played % _CHECKPOINT_EVERY == 0:
            first, second = network.first, network.second
            partial = checkpoint.with_suffix(".partial.npz")
            np.savez(partial, first=first, second=second, played=played, run=[games, seed])
            partial.replace(checkpoint)
            print(f"{played:,} of {games:,} games", flush=True)
    return network


def _untrained(seed: int) -> Network:
    random = np.random.default_rng(seed)
    first = random.normal(0, 0.03, (INPUTS, UNITS)).astype(np.float32)
    return new_network(first, random.normal(0, 0.1, (4, UNITS)).astype(np.float32))


@kernel()
def _seed_dice(seed: int) -> None:
    np.random.seed(seed)


@kernel(fastmath=True)
def _play_game(
    network: Network, rows: Rows, start: Packed, noise: float, seen: Words, targets: Floats
) -> int:
    """Record one game, and return how many positions there are to learn from."""
    mine, theirs, careless = start, start, np.random.randint(0, 2)
    slipped = np.zeros(_LONGEST_GAME, np.bool_)
    turn = 0
    forget(network)
    for turn in range(_LONGEST_GAME):
        one, other = np.random.randint(1, 7), np.random.randint(1, 7)
        first, end = whole_turns(rows, mine, theirs[HELD], max(one, other), min(one, other))
        best, liked, chosen, best_row = -9.0, -9.0, first, first
        for row in range(first, end):
            endings = estimate(network, side_in(rows, row), theirs)
            opinion = worth = equity(endings)
            if noise and turn % 2 == careless:
                opinion += noise * np.random.random()
            if worth > best:
                best, best_row = worth, row
                for ending in range(4):
                    targets[turn, ending] = endings[ending]
            if opinion > liked:
                liked, chosen = opinion, row
        slipped[turn], mine = chosen != best_row, side_in(rows, chosen)
        if not mine[HELD]:
            break
        describe(seen[turn], mine, theirs)
        mine, theirs = theirs, mine
    _look_back(targets, slipped, turn)
    return turn


@kernel()
def _look_back(targets: Floats, slipped: NDArray[np.bool_], last: int) -> None:
    """Turn each best turn's estimate into the λ-return of the position before it.

    What followed a slip says nothing about best play, so the return is cut there.
    """
    for ending in range(4):
        side, later = ending, targets[last, ending]
        for turn in range(last - 1, -1, -1):
            side = 3 - side
            estimated, targets[turn, side] = targets[turn, side], later
            later = estimated if slipped[turn] else estimated + _LAMBDA * (later - estimated)


@lean
def _learn(network: Network, seen: Words, targets: Floats, order: Words, rate: float) -> None:
    """A step down the gradient of the cross-entropy, for each position in turn."""
    first, second, inputs, _, sums = network
    for position in order:
        for word in range(WORDS):
            inputs[word] = seen[position, word]
        forget(network)
        endings = respond(network)
        a = np.float32(rate * (targets[position, 0] - endings[0]))
        b = np.float32(rate * (targets[position, 1] - endings[1]))
        c = np.float32(rate * (targets[position, 2] - endings[2]))
        d = np.float32(rate * (targets[position, 3] - endings[3]))
        # Each unit's sum is replaced by the change due to its weights.
        for unit in range(UNITS):
            active, sums[unit] = sums[unit], 0
            if active > 0:
                for ending, error in enumerate((a, b, c, d)):
                    sums[unit] += error * second[ending, unit]
                    second[ending, unit] += error * active
        for word in range(WORDS):
            bits = inputs[word]
            while bits:
                row = np.uint64(64 * word + lowest_bit_index(bits))
                bits &= bits - 1
                for unit in range(UNITS):
                    first[row, unit] += sums[unit]
