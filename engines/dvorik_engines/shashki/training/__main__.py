"""python -m dvorik_engines.shashki.training FILE: make what the player knows."""

import argparse
from pathlib import Path

import numpy as np

from dvorik_engines.jit.kernel import deadline_after
from dvorik_engines.shashki.player.kernels.endgames import SHIPPED_ENTRIES, SHIPPED_PIECES
from dvorik_engines.shashki.player.kernels.memory import (
    ORDINARY,
    PODDAVKI,
    Knowledge,
    new_knowledge,
    new_search,
)
from dvorik_engines.shashki.player.knowledge import (
    ENDGAMES,
    NETWORK,
    PODDAVKI_WEIGHTS,
    WEIGHTS,
    read,
    write,
)
from dvorik_engines.shashki.training import (
    book,
    descent,
    five_pieces,
    regression,
    retrograde,
    self_play,
)

_FIRST_WORTH_OF_A_MAN = {ORDINARY: 1.5, PODDAVKI: 0}
"""In log-odds. Poddavki starts with no opinion on whether a man is worth having."""


def train(
    variant: int, generations: int, games: int, nodes: int, seed: int, checkpoints: Path
) -> Knowledge:
    """Each generation plays with weights fitted to the later two thirds of those before it."""
    knowledge, played, man = new_knowledge(), [], _FIRST_WORTH_OF_A_MAN[variant]
    read(ENDGAMES, knowledge.endgames[:SHIPPED_ENTRIES])
    knowledge.weights[:] = regression.fit(np.empty((0, 3), np.int64), np.empty(0), seed, man)
    checkpoints.mkdir(parents=True, exist_ok=True)
    for generation in range(generations):
        path = checkpoints / f"{seed}-{games}-{nodes}-{generation}.npz"
        if not path.exists():
            search = new_search()
            search.variant, search.solved_pieces = variant, SHIPPED_PIECES * (variant == ORDINARY)
            search.node_limit, search.deadline = nodes, deadline_after(None)
            batch = self_play.play_games(search, knowledge, games, seed * 1000 + generation)
            np.savez(unfinished := path.with_name("unfinished.npz"), *batch)
            unfinished.replace(path)
        with np.load(path) as saved:
            played.append(tuple(saved.values()))
        positions, labels = map(np.concatenate, zip(*played[len(played) // 3 :], strict=True))
        knowledge.weights[:] = regression.fit(positions, labels, seed, man)
        if variant == ORDINARY:
            knowledge.network[:] = descent.fit(knowledge.weights, positions, labels, seed)
        print(f"generation {generation + 1}: fitted to {len(labels):,} positions", flush=True)
    return knowledge


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("file", choices=("endgames", "five", "book", "weights", "poddavki"))
    parser.add_argument("--generations", type=int, default=9)
    parser.add_argument("--games", type=int, default=6000, help="in each generation")
    parser.add_argument("--nodes", type=int, default=700, help="for each move")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path("bench/out/shashki"))
    given = parser.parse_args()
    checkpoints = given.checkpoints / given.file
    terms = given.generations, given.games, given.nodes, given.seed, checkpoints
    match given.file:
        case "endgames":
            entries = np.zeros(SHIPPED_ENTRIES, np.int8)
            for pieces in range(1, SHIPPED_PIECES + 1):
                retrograde.solve(entries, pieces)
            write(ENDGAMES, entries)
        case "five":
            five_pieces.build()
        case "book":
            book.write()
        case "poddavki":
            write(PODDAVKI_WEIGHTS, train(PODDAVKI, *terms).weights)
        case "weights":
            learned = train(ORDINARY, *terms)
            write(WEIGHTS, learned.weights)
            write(NETWORK, learned.network)


if __name__ == "__main__":
    main()
