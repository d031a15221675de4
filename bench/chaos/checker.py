"""Compares what clients saw with what Redis holds. It shares no code with the server."""

import base64
import hmac
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Literal

import msgspec
from msgspec import Struct
from redis.asyncio import Redis

from bench.chaos.evidence import Match, Played, Result, State, Witness
from dvorik_engines import GAMES, AnyPlaythrough, Luck, Playthrough, RulesError, Setup

Kind = Literal["lost", "doubled", "diverged", "stuck"]
KINDS: tuple[Kind, ...] = ("lost", "doubled", "diverged", "stuck")
Trouble = Iterator[tuple[Kind, str]]

EXPECTED_ERRORS = {"unavailable", "stale_step", "not_allowed"}
"""For an outage, the loser of a race, and a resignation sent twice."""


class Finding(Struct, frozen=True):
    kind: Kind
    code: str
    detail: str


class _Table(Struct):
    entropy: tuple[str, ...]
    first_step: int
    moves: tuple[str, ...] = ()
    movers: str = ""
    result: Result | None = None


class _Room(Struct):
    seed: str
    seq: int = 0
    step: int = 0
    table: _Table | None = None


class _Record(Struct):
    room: _Room


async def read_records(port: int) -> dict[str, bytes]:
    """Every room's record, by code."""
    async with Redis(host="127.0.0.1", port=port, protocol=2) as redis:
        return {
            key.decode().rpartition(":")[2]: await redis.execute_command("HGET", key, "data")
            async for key in redis.scan_iter("dvorik:*:room:*", count=1000)
        }


def check(matches: list[Match], records: Mapping[str, bytes]) -> list[Finding]:
    """At most one finding of each kind for a game."""
    findings: dict[tuple[Kind, str], Finding] = {}
    for match in matches:
        for kind, detail in _check_match(match, records.get(match.code)):
            findings.setdefault((kind, match.code), Finding(kind, match.code, detail))
    return list(findings.values())


def _check_match(match: Match, record: bytes | None) -> Trouble:
    if record is None:
        yield "lost", "the room is not in Redis"
        return
    room = msgspec.json.decode(record, type=_Record).room
    table = room.table or _Table((), 0)
    if table.result is None:
        yield "stuck", f"the stored game stops unfinished after {len(table.moves)} moves"
    yield from _check_moves(match, room, table)
    secret = hmac.digest(base64.b64decode(room.seed), b"game 1", "sha256")
    positions = [Playthrough.start(GAMES[match.game], Setup(), Luck(secret, table.entropy))]
    try:
        for move in table.moves:
            positions.append(positions[-1].after(move))
    except RulesError:
        yield "diverged", f"stored move {len(positions)} is against the rules"
        return
    if table.result and table.result.reason not in ("resignation", "aborted"):
        outcome = positions[-1].outcome
        if outcome is None or table.result != Result(outcome.scores, outcome.reason):
            yield "diverged", f"the moves lead to {outcome}, not to {table.result}"
    for witness in match.witnesses:
        yield from _check_witness(witness)
        for state in witness.states:
            yield from _check_state(state, witness.seat, room, table, positions)


def _check_moves(match: Match, room: _Room, table: _Table) -> Trouble:
    if table.first_step + len(table.moves) > room.step:
        yield "doubled", f"{len(table.moves)} moves are stored for {room.step} steps"
    for step, (mover, move) in enumerate(zip(table.movers, table.moves, strict=True)):
        if int(mover) < match.people and (int(mover), step, move) not in match.sent:
            yield "doubled", f"{move} is stored at step {step}, for which it was never sent"


def _check_witness(witness: Witness) -> Trouble:
    if not witness.states or witness.states[-1].result is None:
        yield "stuck", f"a client in seat {witness.seat} never saw the end"
    for earlier, later in pairwise(witness.states):
        if later.seq < earlier.seq or later.step < earlier.step:
            yield "diverged", f"a client was taken back from seq {earlier.seq} to {later.seq}"
    if unexpected := witness.errors - EXPECTED_ERRORS:
        yield "diverged", f"a client that kept the rules was told {sorted(unexpected)}"


def _check_state(
    state: State, seat: int | None, room: _Room, table: _Table, positions: list[AnyPlaythrough]
) -> Trouble:
    ply = state.ply
    if state.seq > room.seq or ply > len(table.moves):
        yield "lost", f"a client saw seq {state.seq}, move {ply}, which Redis does not have"
    elif ply and state.last != Played(int(table.movers[ply - 1]), table.moves[ply - 1]):
        yield "lost", f"a client saw {state.last} as move {ply}; Redis has {table.moves[ply - 1]}"
    elif state.result and (state.result, ply) != (table.result, len(table.moves)):
        yield "lost", f"a client saw {state.result} after move {ply}; Redis has {table.result}"
    elif state.status != "waiting":
        position = positions[ply]
        turn = None if state.result else position.turn
        legal = list(position.legal) if seat is not None and seat == turn else []
        view = msgspec.json.decode(msgspec.json.encode(position.view(seat)))
        if (state.you, state.turn, state.view, state.legal) != (seat, turn, view, legal):
            yield "diverged", f"seat {seat} saw a position after move {ply} that the moves deny"
