"""The short chaos run, and proof that its checker can fail."""

import copy
import json
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest
from msgspec.structs import replace

from bench.chaos import deadlines, tournaments
from bench.chaos.checker import check
from bench.chaos.evidence import Match, Played, State
from bench.chaos.faults import Fault
from bench.chaos.recovery import recovery_times
from bench.chaos.rooms import ROOM_KINDS
from bench.chaos.run import run
from bench.chaos.stage import staged
from bench.chaos.stored import read_archive, read_stored
from dvorik.storage.redis import keys


@pytest.mark.long
async def test_no_game_is_harmed_by_chaos_and_planted_harm_is_caught(tmp_path):
    async with staged(tmp_path) as stage:
        report = await run(stage, seed=1, games=200, faults=1, resigning=0.9)

        assert report.findings == []
        assert stage.tracebacks() == []
        assert len(report.matches) >= 200
        kinds = {(match.game, match.kind.name) for match in report.matches}
        assert len(kinds) == 3 * (len(ROOM_KINDS) + 1)
        assert set(report.faults) == set(Fault)
        assert set(+report.mischief) == {"duplicated", "raced", "resent", "hung up on"}

        assert all(report.in_outages())
        assert not {match.code for match in report.matches} & set(report.stored.live)

        fates, rooms = list(report.laid), list(report.laid.values())
        swapped = dict(zip(fates, rooms[1:] + rooms[:1], strict=True))
        assert len(list(deadlines.check(swapped, report.stored))) == sum(map(len, rooms))

        check_that_harm_to_a_tournament_is_caught(report.held[0], report.stored)
        match = next(m for m in report.matches if (m.game, m.kind) == ("shashki", ROOM_KINDS[0]))
        check_that_harm_to_clients_is_caught(match, report.stored)
        rated = next(m for m in report.matches if report.stored.rated[m.code])
        for process in (*stage.nodes, stage.worker):
            await process.kill()  # Or they would put some of the harm right.
        await check_that_harm_in_redis_is_caught(stage, match, report.stored.record(match.code))
        await check_that_harm_in_sql_is_caught(stage, rated)


def check_that_harm_to_a_tournament_is_caught(held, stored):
    last = held.tables[-1]
    (board, *others), *later = last.rounds

    def found_if_it_ends(**changes):
        harmed = replace(held, tables=[last, replace(last, **changes)])
        return {finding.kind for finding in tournaments.check([harmed], stored)}

    assert found_if_it_ends() == set()
    assert found_if_it_ends(status="playing") == {"stuck"}
    assert found_if_it_ends(rounds=[others, *later]) == {"lost", "doubled"}
    misread = [replace(board, scores=(0, 0)), *others]
    assert found_if_it_ends(rounds=[misread, *later]) == {"lost", "diverged"}


def forget_last_move(room, table):
    table.update(moves=table["moves"][:-1], movers=table["movers"][:-1])
    room["step"] -= 1


def repeat_last_move(room, table):
    table.update(moves=table["moves"] + table["moves"][-1:])
    table["movers"] += table["movers"][-1]
    room["step"] += 1


def forget_result(room, table):
    del table["result"]


def kinds_found(match, stored):
    return {finding.kind for finding in check([match], stored)}


async def read(stage):
    return await read_stored(stage.redis.port, stage.database.url())


async def check_that_harm_in_redis_is_caught(stage, match, sound):
    harms = {"lost": forget_last_move, "doubled": repeat_last_move, "stuck": forget_result}
    for kind, harm in harms.items():
        record = json.loads(sound)
        harm(record["room"], record["room"]["table"])
        await stage.redis.ask("HSET", keys.room(match.code), "data", json.dumps(record))
        assert kind in kinds_found(match, await read(stage)), harm.__name__
    await stage.redis.ask("DEL", keys.room(match.code))

    queue = keys.queue(keys.shard_of(match.code), keys.OUTBOX)
    await stage.redis.ask("ZADD", queue, 0, f"{match.code}:1")
    assert kinds_found(match, await read(stage)) == {"stuck"}
    await stage.redis.ask("DEL", queue)


GAME = "game_id IN (SELECT id FROM games WHERE code = %(code)s)"
RESULT = "split_part(name, ':', 1) = %(code)s"
FILE_AGAIN = """INSERT INTO games
    SELECT 'again', code, number, ended, room FROM games WHERE code = %(code)s"""
LIST_AGAIN = f"INSERT INTO players SELECT * FROM players WHERE {GAME}"
RATE_AGAIN = f"""INSERT INTO rated_games
    SELECT guest_id, name || '+', result FROM rated_games WHERE {RESULT}"""
SET_RATING = """UPDATE ratings SET standing = '{"games": 1000}' WHERE guest_id = %(guest)s"""
HARMS_IN_SQL = [
    ("lost", "in neither Redis nor SQL", "DELETE FROM games WHERE code = %(code)s"),
    ("doubled", "filed 2 times", FILE_AGAIN),
    ("lost", "listed for a guest 0 times", f"DELETE FROM players WHERE {GAME}"),
    ("doubled", "listed for a guest 2 times", LIST_AGAIN),
    ("diverged", "does not show the game as", f"UPDATE players SET outcome = NULL WHERE {GAME}"),
    ("lost", "rated 0 times", f"DELETE FROM rated_games WHERE {RESULT}"),
    ("doubled", "rated 2 times", RATE_AGAIN),
    ("lost", "rating has moved 0 times", "DELETE FROM ratings WHERE guest_id = %(guest)s"),
    ("doubled", "rating has moved 1000 times", SET_RATING),
    (
        "diverged",
        "whether the game was rated",
        f"UPDATE players SET rating_change = NULL WHERE {GAME}",
    ),
]


async def check_that_harm_in_sql_is_caught(stage, match):
    """Each harm is done in a transaction that is then rolled back."""
    stored, names = await read(stage), {"code": match.code, "guest": match.guests[0]}
    assert check([match], stored) == []
    with psycopg.connect(stage.database.url()) as sql:
        for kind, detail, statement in HARMS_IN_SQL:
            sql.execute("ALTER TABLE players DROP CONSTRAINT players_pkey")  # It forbids one harm.
            sql.execute(statement, names)
            found = check([match], read_archive(sql, stored.live, stored.due))
            assert any(each.kind == kind and detail in each.detail for each in found), statement
            sql.rollback()

        sql.execute("DELETE FROM games WHERE code = %(code)s", names)
        unfiled = read_archive(sql, {match.code: stored.record(match.code)}, [])
        assert [each.detail for each in check([match], unfiled)] == ["filed 0 times, not 1"]


def check_that_harm_to_clients_is_caught(match, stored):
    def found_if_seen(states):
        harmed = copy.deepcopy(match)
        harmed.witnesses[0].states = states
        return kinds_found(harmed, stored)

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
    match = Match("K7MQ2X", "durak", ROOM_KINDS[1], ["anna"], ended=12)
    for step, (at, seat) in enumerate([(1, 0), (2, 1), (3, 0), (4, 0), (9, 1), (12, 0)], 1):
        state = State("playing", step, step, step, 0, None, None, [], Played(seat, "pass"), None)
        match.first_seen[step] = (at, state)
    assert recovery_times([match], death) == expected
