"""What the games' miners of puzzles share: the command, and the file that it adds to."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random
from typing import TypeAlias

import msgspec

from dvorik_engines.coaching.lessons import Puzzle, puzzles_file, puzzles_of
from dvorik_engines.core.game import AnyGame

Miner: TypeAlias = Callable[[Random, str, Sequence[Puzzle]], Iterator[Puzzle]]
"""One round's finds, given its luck, the theme most needed, and the puzzles that there are."""


def mine(
    miner: Miner, kept: Sequence[Puzzle], themes: Sequence[str], each: int, seed: int
) -> Iterator[Puzzle]:
    """New puzzles until every theme has `each`. One a round, since a game's positions are akin."""
    kept = list(kept)
    for number in count():
        counts, ids = Counter(puzzle.theme for puzzle in kept), {puzzle.id for puzzle in kept}
        short = [theme for theme in themes if counts[theme] < each]
        if not short:
            return
        found = miner(Random(f"{seed}/{number}"), short[number % len(short)], kept)
        if new := next((p for p in found if p.theme in short and p.id not in ids), None):
            kept.append(new)
            yield new


def main(game: AnyGame, miner: Miner, themes: Sequence[str]) -> None:
    """Puzzles are only ever added, since people's progress and homework name them."""
    parser = argparse.ArgumentParser(description=f"Add to the puzzles of {game.name}.")
    parser.add_argument("--each", type=int, required=True, help="how many every theme is to have")
    parser.add_argument("--seed", type=int, default=1)
    given, kept = parser.parse_args(), list(puzzles_of(game))
    for puzzle in mine(miner, kept, themes, given.each, given.seed):
        kept = sorted([*kept, puzzle], key=lambda each: each.difficulty)
        puzzles_file(game).write_bytes(msgspec.json.Encoder().encode_lines(kept))
        print(len(kept), puzzle.theme, flush=True)
