"""python -m dvorik_engines.durak.training: learn the playouts' weights by policy gradient."""

import argparse
from pathlib import Path

import numpy as np

from dvorik_engines.core.chance import Luck, Stream
from dvorik_engines.durak.player import encoding
from dvorik_engines.durak.player.kernels.policy import WEIGHTS, Floats
from dvorik_engines.durak.player.memory import Memory
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.state import Rules
from dvorik_engines.durak.training.self_play import add_gradient

_DEALS_A_STEP = {(2, False): 900, (2, True): 400, (3, False): 120, (4, False): 120, (4, True): 120}
_OPENINGS_A_STEP = 4
_RATE = 0.08
_DECAY = 0.002
_CHECKPOINT_STEPS = 50


def _gradient(weights: Floats, seed: int) -> Floats:
    gradient, chance = np.zeros_like(weights), Stream(Luck.from_seed(seed))
    seeds = np.random.default_rng(seed)
    for (seats, perevodnoy), deals in _DEALS_A_STEP.items():
        for _ in range(_OPENINGS_A_STEP):
            # A spectator knows only the turned-up card, so all the rest is dealt afresh each time.
            view = referee.view(referee.deal(seats, Rules(perevodnoy), chance), None)
            known, hidden = encoding.encode(Memory.at_first_sight(view))
            first = int(seeds.integers(2**60))
            add_gradient(known, hidden, weights, first, deals // _OPENINGS_A_STEP, gradient)
    return gradient


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--output", type=Path, default=encoding.WEIGHTS_FILE)
    parser.add_argument("--checkpoint", type=Path, help="an .npz file to save to and resume from")
    arguments = parser.parse_args()

    # The weights, then Adam's running mean of the gradient and of its square.
    learned, done = np.zeros((3, WEIGHTS), np.float32), 0
    if arguments.checkpoint and arguments.checkpoint.exists():
        with np.load(arguments.checkpoint) as saved:
            learned, done = saved["learned"], int(saved["done"])
    weights, mean, square = learned
    for step in range(done + 1, arguments.steps + 1):
        gradient = _gradient(weights, arguments.seed * 1_000_000 + step)
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 - square)
        direction = mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.99**step)) + 0.1)
        weights += _RATE * (1 - step / arguments.steps) * (direction - _DECAY * weights)
        if step % _CHECKPOINT_STEPS == 0:
            print(f"step {step} of {arguments.steps}", flush=True)
            if arguments.checkpoint:
                np.savez(arguments.checkpoint, learned=learned, done=step)
    np.save(arguments.output, weights)


if __name__ == "__main__":
    main()
