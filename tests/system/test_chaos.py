"""The short chaos run, and proof that its checker can fail."""

import copy
import json
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from bench.chaos.checker import check, read_records
from bench.chaos.evidence import Match, Played, State
from bench.chaos.faults import Fault
from bench.chaos.recovery import recovery_times
from bench.chaos.run import run
from bench.chaos.stage import staged
from dvorik.storage.redis import keys


@pytest.mark.long
async def test_no_game_is_harmed_by_chaos_and_planted_harm_is_caught(tmp_path):
    async with staged(tmp_path) as stage:
        report = await run(stage, seed=1, games=200, faults=1, resigning=0.9)

        assert report.findings == []
        assert stage.tracebacks() == []
        assert len(report.matches) >= 200
        assert len({(match.game, match.people) for match in report.matches}) == 6
        assert set(report.faults) == set(Fault)
        assert set(+report.mischief) == {"duplicated", "raced", "resent", "hung up on"}

        match = next(m for m in report.matches if (m.game, m.people) == ("shashki", 2))
        await check_that_harm_in_redis_is_caught(stage.redis, match)
        check_that_harm_to_clients_is_caught(match, await read_records(stage.redis.port))


def forget_last_move(room, table):
    table.update(moves=table["moves"][:-1], movers=table["movers"][:-1])
    room["step"] -= 1


def repeat_last_move(room, table):
    table.update(moves=table["moves"] + table["moves"][-1:])
    table["movers"] += table["movers"][-1]
    room["step"] += 1


def forget_result(room, table):
    del table["result"]


def kinds_found(match, records):
    return {finding.kind for finding in check([match], records)}


async def check_that_harm_in_redis_is_caught(redis, match):
    key = keys.room(match.code)
    sound = await redis.ask("HGET", key, "data")
    harms = {"lost": forget_last_move, "doubled": repeat_last_move, "stuck": forget_result}
    for kind, harm in harms.items():
        record = json.loads(sound)
        harm(record["room"], record["room"]["table"])
        await redis.ask("HSET", key, "data", json.dumps(record))
        assert kind in kinds_found(match, await read_records(redis.port)), harm.__name__
    await redis.ask("DEL", key)
    assert kinds_found(match, await read_records(redis.port)) == {"lost"}
    await redis.ask("HSET", key, "data", sound)


def check_that_harm_to_clients_is_caught(match, records):
    def found_if_seen(states):
        harmed = copy.deepcopy(match)
        harmed.witnesses[0].states = states
        return kinds_found(harmed, records)

    *before, end = match.witnesses[0].states
    assert found_if_seen([*before, end]) == set()
    assert found_if_seen([*before, replace(end, last=Played(0, "a1-a1"))]) == {"lost"}
    assert found_if_seen([*before, replace(end, view={"fen": "W:Wa1:Bb8"})]) == {"diverged"}
    assert found_if_seen([end, replace(end, seq=end.seq - 1)]) == {"diverged"}
    assert found_if_seen([state for state in before if not state.result]) == {"stuck"}


def test_the_checker_loads_no_server_code():
    program = "import sys, bench.chaos.checker; sys.exit('dvorik' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.parametrize(
    ("death", "expected"), [(0, []), (1.5, [7.5]), (8.5, [3.5]), (13, [])], ids=str
)
def test_recovery_lasts_until_both_sides_have_moved_again(death, expected):
    match = Match("K7MQ2X", "durak", people=1, ended=12)
    for step, (at, seat) in enumerate([(1, 0), (2, 1), (3, 0), (4, 0), (9, 1), (12, 0)], 1):
        state = State("playing", step, step, step, 0, None, None, [], Played(seat, "pass"), None)
        match.first_seen[step] = (at, state)
    assert recovery_times([match], death) == expected
