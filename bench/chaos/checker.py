"""Compares what clients saw with what is stored. It shares no code with the server."""

import base64
import hmac
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

import msgspec
from msgspec import Struct

from bench.chaos.evidence import Match, Played, Result, State, Witness
from bench.chaos.stored import Stored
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
    weakened: bool = False
    result: Result | None = None


class _Room(Struct):
    seed: str
    seq: int = 0
    step: int = 0
    table: _Table | None = None


class _Record(Struct):
    room: _Room


def check(matches: list[Match], stored: Stored) -> list[Finding]:
    """At most one finding of each kind for a game."""
    findings: dict[tuple[Kind, str], Finding] = {}
    for match in matches:
        for kind, detail in _check_match(match, stored):
            findings.setdefault((kind, match.code), Finding(kind, match.code, detail))
    undone = [Finding("stuck", name, f"it is still among the {due}") for due, name in stored.due]
    return [*findings.values(), *undone]


def _check_match(match: Match, stored: Stored) -> Trouble:
    if (record := stored.record(match.code)) is None:
        yield "lost", "the room is in neither Redis nor SQL"
        return
    room = msgspec.json.decode(record, type=_Record).room
    table = room.table or _Table((), 0)
    if table.result is None:
        yield "stuck", f"the stored game stops unfinished after {len(table.moves)} moves"
    else:
        yield from _check_filing(match, table.result, stored)
        yield from _check_rating(match, table, stored)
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


def _times(found: int, expected: int, what: str) -> Trouble:
    if found != expected:
        yield "lost" if found < expected else "doubled", f"{what} {found} times, not {expected}"


def _check_filing(match: Match, result: Result, stored: Stored) -> Trouble:
    yield from _times(len(stored.filed[match.code]), 1, "filed")
    listings = stored.listed[match.code]
    listed = Counter(listing.guest for listing in listings)
    for guest in {*match.guests, *listed}:
        yield from _times(listed[guest], int(guest in match.guests), "listed for a guest")
    for seat, guest in enumerate(match.guests):
        outcome = "called_off"
        if result.scores:
            mine, theirs = result.scores[seat], result.scores[1 - seat]
            outcome = "drawn" if mine == theirs else "won" if mine > theirs else "lost"
        if any(each.guest == guest and each.outcome != outcome for each in listings):
            yield "diverged", f"seat {seat}'s list does not show the game as {outcome}"


def _check_rating(match: Match, table: _Table, stored: Stored) -> Trouble:
    decided = table.result and table.result.scores
    counts = bool(match.kind.options.get("rated") and decided and not table.weakened)
    for guest in match.guests:
        yield from _times(stored.rated[match.code].count(guest), int(counts), "rated")
        results = stored.results[guest, match.game]
        in_rating = stored.standings.get((guest, match.game), 0)
        yield from _times(in_rating, results, "a player's rating has moved")
    if any((each.rating_change is not None) != counts for each in stored.listed[match.code]):
        yield "diverged", "a list is wrong about whether the game was rated"


def _check_moves(match: Match, room: _Room, table: _Table) -> Trouble:
    if table.first_step + len(table.moves) > room.step:
        yield "doubled", f"{len(table.moves)} moves are stored for {room.step} steps"
    for step, (mover, move) in enumerate(zip(table.movers, table.moves, strict=True)):
        if int(mover) < len(match.guests) and (int(mover), step, move) not in match.sent:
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
        yield "lost", f"a client saw seq {state.seq}, move {ply}, which is not stored"
    elif ply and state.last != Played(int(table.movers[ply - 1]), table.moves[ply - 1]):
        yield (
            "lost",
            f"a client saw {state.last} as move {ply}; the record has {table.moves[ply - 1]}",
        )
    elif state.result and (state.result, ply) != (table.result, len(table.moves)):
        yield "lost", f"a client saw {state.result} after move {ply}; the record has {table.result}"
    elif state.status != "waiting":
        position = positions[ply]
        turn = None if state.result else position.turn
        legal = list(position.legal) if seat is not None and seat == turn else []
        view = msgspec.json.decode(msgspec.json.encode(position.view(seat)))
        if (state.you, state.turn, state.view, state.legal) != (seat, turn, view, legal):
            yield "diverged", f"seat {seat} saw a position after move {ply} that the moves deny"
