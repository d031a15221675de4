import json
import subprocess
import sys


def ask(*requests):
    lines = [r if isinstance(r, bytes) else json.dumps(r).encode() for r in requests]
    command = [sys.executable, "-m", "dvorik", "engine"]
    done = subprocess.run(command, input=b"\n".join(lines), capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def shashki(position, ask="legal", **more):
    return {"game": "shashki", "position": position, "ask": ask, **more}


def test_legal_and_best_are_answered_line_by_line():
    opening = {"checkers": [{"24": 15}, {"24": 15}], "turn": 0, "dice": [6, 5]}
    legal, ended, best, nardy = ask(
        shashki("W:Wd4:Bc3,h8"),
        shashki("W:Wd4:Bc3", moves=["d4:b2"]),
        shashki("W:Wd4:Bc3,h8", "best", level="easy", seed=1),
        {"game": "nardy", "position": opening, "ask": "legal", "moves": ["24/19 19/13"]},
    )
    assert legal == {
        "position": "W:Wd4:Bc3,h8",
        "turn": 0,
        "legal": {"d4:b2": "B:Wb2:Bh8"},
        "result": None,
    }
    assert ended["result"] == {"scores": [1, 0], "reason": "no_pieces"}
    assert best == {"move": "d4:b2"}
    assert (nardy["position"]["dice"], nardy["turn"], nardy["legal"]) == ([], 1, {})


def test_a_bad_request_costs_no_other():
    *errors, last = ask(
        b"\xff{",
        b"[" * 100_000,
        {"game": "go", "position": "", "ask": "legal"},
        shashki("W:Wa2:Bb8"),
        shashki("W:Wa1:Bb8", moves=["a1-c3"]),
        shashki("W:Wa1:B", "best"),
        shashki("W:Wa1:Bb8"),
    )
    codes = ["bad_request"] * 3 + ["bad_position"] + ["illegal_move"] * 2
    assert [answer["error"]["code"] for answer in errors] == codes
    assert list(last["legal"]) == ["a1-b2"]
