"""Make the network or the bear-off tables that ship in `data/`."""

import argparse
from pathlib import Path

import numpy as np

from dvorik_engines.nardy.player.analysis import DATA
from dvorik_engines.nardy.training.bear_off import solve
from dvorik_engines.nardy.training.self_play import train


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("what", choices=("network", "bear_off"))
    parser.add_argument("--games", type=int, default=2_000_000, help="of self-play")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=Path, help="file in which to keep the run so far")
    parser.add_argument("--into", type=Path, default=DATA, help="folder for the result")
    arguments = parser.parse_args()

    path = arguments.into / f"{arguments.what}.npz"
    if arguments.what == "network":
        network = train(arguments.games, arguments.seed, arguments.checkpoint)
        np.savez_compressed(path, first=network.first.astype(np.float16), second=network.second)
    else:
        np.savez_compressed(path, **solve()._asdict())


if __name__ == "__main__":
    main()
