import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.durak.game import Durak

LINES = Path(__file__).with_name("vectors.jsonl").read_text().splitlines()
SCORES = {0: (1, 0), 1: (0, 1), None: (0.5, 0.5)}


def in_any_order(position):
    return {**position, "hands": [sorted(hand) for hand in position["hands"]]}


@pytest.mark.parametrize("vector", [json.loads(line) for line in LINES], ids=lambda v: v["name"])
def test_moves_and_outcomes_agree_with_the_vector(vector):
    play = Playthrough.from_position(Durak(), vector["position"])
    assert play.turn == vector["turn"]
    assert sorted(play.legal) == sorted(vector["moves"])
    for move, expected in vector["moves"].items():
        after = play.after(move)
        assert in_any_order(after.position) == in_any_order(expected)
        ending = vector.get("outcomes", {}).get(move)
        assert (after.outcome and after.outcome.scores) == (ending and SCORES[ending["winner"]])
        reread = Playthrough.from_position(Durak(), expected).outcome
        assert reread == (after.outcome and replace(after.outcome, badges=()))
