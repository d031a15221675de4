"""Nardy positions to test on."""

import json
from pathlib import Path

from dvorik_engines.nardy.game import Nardy

GAME = Nardy()
VECTORS = [
    json.loads(line) for line in Path(__file__).with_name("vectors.jsonl").read_text().splitlines()
]


def written(mine, theirs, dice=(), turn=0):
    sides = [{str(point): count for point, count in side.items()} for side in (mine, theirs)]
    return {"checkers": sides, "turn": turn, "dice": list(dice)}
