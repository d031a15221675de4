"""python -m dvorik_engines.shashki.training endgames|weights: make a file of `data/`."""

import argparse
from pathlib import Path

import numpy as np

from dvorik_engines.jit.kernel import deadline_after
from dvorik_engines.shashki.player.kernels.evaluation import Weights
from dvorik_engines.shashki.player.kernels.memory import new_knowledge, new_search
from dvorik_engines.shashki.player.knowledge import ENDGAMES, WEIGHTS, read, write
from dvorik_engines.shashki.training import regression, retrograde, self_play


def train(generations: int, games: int, nodes: int, seed: int, checkpoints: Path) -> Weights:
    """Each generation plays with weights fitted to the later two thirds of those before it."""
    knowledge, played = new_knowledge(), []
    read(ENDGAMES, knowledge.endgames)
    knowledge.weights[:] = regression.fit(np.empty((0, 3), np.int64), np.empty(0), seed)
    checkpoints.mkdir(parents=True, exist_ok=True)
    for generation in range(generations):
        path = checkpoints / f"{seed}-{games}-{nodes}-{generation}.npz"
        if not path.exists():
            search = new_search()
            search.uses_endgames, search.node_limit = True, nodes
            search.deadline = deadline_after(None)
            batch = self_play.play_games(search, knowledge, games, seed * 1000 + generation)
            np.savez(unfinished := path.with_name("unfinished.npz"), *batch)
            unfinished.replace(path)
        with np.load(path) as saved:
            played.append(tuple(saved.values()))
        positions, labels = map(np.concatenate, zip(*played[len(played) // 3 :], strict=True))
        knowledge.weights[:] = regression.fit(positions, labels, seed)
        write(path.with_suffix(".xz"), knowledge.weights)
        print(f"generation {generation + 1}: fitted to {len(labels):,} positions", flush=True)
    return knowledge.weights


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("file", choices=("endgames", "weights"))
    parser.add_argument("--generations", type=int, default=9)
    parser.add_argument("--games", type=int, default=6000, help="in each generation")
    parser.add_argument("--nodes", type=int, default=700, help="for each move")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("bench/out/shashki"))
    given = parser.parse_args()
    if given.file == "endgames":
        write(ENDGAMES, retrograde.solve())
    else:
        weights = train(given.generations, given.games, given.nodes, given.seed, given.checkpoints)
        write(WEIGHTS, weights)


if __name__ == "__main__":
    main()
