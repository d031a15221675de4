"""python -m dvorik_engines.shashki.mining --seed 1 --count 360: make `data/puzzles.jsonl`."""

import argparse
from pathlib import Path

import msgspec

from dvorik_engines.shashki.mining.collection import Collection
from dvorik_engines.shashki.mining.soundness import is_confirmed

_PUZZLES = Path(__file__).parent.parent / "data" / "puzzles.jsonl"
_ROUNDS_A_CHECKPOINT = 50


def mine(seed: int, count: int, strike_batches: int, checkpoints: Path) -> Collection:
    """Goes on from the checkpoint of the same seed and count, if there is one."""
    checkpoints.mkdir(parents=True, exist_ok=True)
    path, collection = checkpoints / f"puzzles-{seed}-{count}.json", Collection(seed, count)
    if path.exists():
        collection = msgspec.json.decode(path.read_bytes(), type=Collection)
    while not collection.is_full:
        collection.mine_round()
        if collection.rounds % _ROUNDS_A_CHECKPOINT == 0:
            _save(collection, path)
    while collection.strike_batches < strike_batches:
        collection.mine_strikes()
        if collection.strike_batches % _ROUNDS_A_CHECKPOINT == 0:
            _save(collection, path)
    _save(collection, path)
    return collection


def _save(collection: Collection, path: Path) -> None:
    unfinished = path.with_suffix(".unfinished")
    unfinished.write_bytes(msgspec.json.encode(collection))
    unfinished.replace(path)
    themes = ", ".join(f"{theme} {number}" for theme, number in collection.themes().most_common())
    work = f"{collection.rounds} games, {collection.strike_batches} batches"
    print(f"{work}, {len(collection.kept)} of {collection.count}: {themes}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=360)
    parser.add_argument("--strike-batches", type=int, default=400, help="of 30 quick games")
    parser.add_argument("--out", type=Path, default=_PUZZLES)
    parser.add_argument("--checkpoints", type=Path, default=Path("bench/out/shashki"))
    given = parser.parse_args()
    if given.count < 1:
        parser.error(f"--count must be at least 1, not {given.count}")
    if not given.out.parent.is_dir():
        parser.error(f"--out cannot be written: there is no folder {given.out.parent}")
    puzzles = mine(given.seed, given.count, given.strike_batches, given.checkpoints).puzzles()
    given.out.write_bytes(msgspec.json.Encoder().encode_lines(filter(is_confirmed, puzzles)))


if __name__ == "__main__":
    main()
