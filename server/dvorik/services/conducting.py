"""Keeping a tournament going: pairing its rounds, opening their rooms, and taking in results.

The archive says what should be, and `conduct` makes the rooms agree with it. Any process may do
that at any time, and again after a crash: a room's code is stored before the room is made, and a
result is taken only for a pairing that has none.
"""

import asyncio
import contextlib
import secrets
from collections.abc import Callable

from msgspec.structs import replace
from sqlalchemy import Connection

from dvorik.domain.refusal import NoSuchRoomError
from dvorik.domain.rooms import arranged
from dvorik.domain.rooms.codes import new_code
from dvorik.domain.rooms.commands import CallOff, Concede
from dvorik.domain.tournaments import progress
from dvorik.domain.tournaments.matching import Pair
from dvorik.domain.tournaments.progress import Report
from dvorik.domain.tournaments.tournament import Pairing, Round, Tournament
from dvorik.offload.lanes import RECORDS, Lanes
from dvorik.services import retirement, topics
from dvorik.services.filing import file_game
from dvorik.storage.redis import keys
from dvorik.storage.redis.rooms.finished import QUIET_MS
from dvorik.storage.redis.work.queues import enqueue
from dvorik.storage.sql import ties, tournaments
from dvorik.storage.store import Store

Change = Callable[[Connection, Tournament], Tournament]


async def wake(store: Store, code: str, occasion: str = "", after_ms: int = 0) -> None:
    """Have a worker conduct it. Two calls for one `occasion` may be answered as one."""
    name = f"{code}:{occasion}"
    await enqueue(store.shards, keys.TOURNAMENTS, name, store.clock.now() + after_ms)


async def wake_all(store: Store) -> None:
    """In case a process died between changing a tournament and asking for what follows."""
    for code in await store.archive.read(tournaments.playing):
        await wake(store, code)


async def change(store: Store, code: str, how: Change) -> Tournament | None:
    """The tournament after one transaction, unless there is none with this code."""
    before, after = await store.archive.write(_changed, code, how)
    if before and after and before != after:
        kept = {pairing.room for _, pairing in after.undecided}
        played = {p.room for p in after.pairings() if not p.corrected}
        for _, pairing in before.undecided:
            if pairing.room not in kept and pairing.room not in played:
                await _call_off(store, code, pairing.room)
        await store.hints.stale_about(topics.TOURNAMENT, code)
        if after.club and after.status != before.status:
            await store.hints.stale_about(topics.CLUB, after.club)
    return after


def _changed(
    connection: Connection, code: str, how: Change
) -> tuple[Tournament | None, Tournament | None]:
    if (before := tournaments.find(connection, code, lock=True)) is None:
        return None, None
    after = how(connection, before)
    used = {pairing.room for pairing in after.pairings()}
    for place, pairing in after.undecided:
        while pairing.room is None:
            if (room := new_code()) not in used:
                used.add(room)
                after = after.with_pairing(place, pairing := replace(pairing, room=room))
    if after != before:
        tournaments.save(connection, before, after)
    return before, after


async def _call_off(store: Store, code: str, room_code: str | None) -> None:
    room = await store.rooms.find(room_code) if room_code else None
    if room and room.options.arranged_by == code and room.verdict is None:
        with contextlib.suppress(NoSuchRoomError):
            await store.rooms.send(room.code, CallOff())


async def conduct(store: Store, lanes: Lanes, code: str, only_room: str | None = None) -> None:
    """With `only_room`, no other room that is open already is looked into."""
    tournament = await store.archive.read(tournaments.find, code)
    while tournament and tournament.status == "playing":
        if progress.is_due(tournament, store.clock.now()):
            tournament = await _pair(store, lanes, tournament)
            continue
        asked = [p for _, p in tournament.undecided if not p.is_open or only_room in (None, p.room)]
        tournament = await _hear_from(store, tournament, asked)
        if tournament and (due := tournament.next_round_at) is not None:
            if (wait := due - store.clock.now()) > 0:
                return await wake(store, code, f"due {due} in {wait}", wait)
        elif tournament and all(pairing.is_open for _, pairing in tournament.undecided):
            return None
    return None


async def _pair(store: Store, lanes: Lanes, tournament: Tournament) -> Tournament | None:
    """If it has changed meanwhile, as by a late entry, it is left to be paired afresh."""
    apart = await store.archive.read(_kept_apart, tournament)
    async with lanes.turn(RECORDS, tournament.code) as child:
        pairings: Round = await child.run(progress.next_round, tournament, apart)

    def begin(_: Connection, latest: Tournament) -> Tournament:
        return progress.begin_round(latest, pairings) if latest == tournament else latest

    return await change(store, tournament.code, begin)


def _kept_apart(connection: Connection, tournament: Tournament) -> set[Pair]:
    numbers = {each.guest.id: n for n, each in enumerate(tournament.entrants) if each.guest}
    pairs = ([numbers[id] for id in pair] for pair in ties.blocks_among(connection, list(numbers)))
    return {(min(pair), max(pair)) for pair in pairs}


async def _hear_from(
    store: Store, tournament: Tournament, pairings: list[Pairing]
) -> Tournament | None:
    found = await asyncio.gather(*(_look_in(store, tournament, pairing) for pairing in pairings))
    reports = {p.room: each for p, each in zip(pairings, found, strict=True) if p.room and each}
    now = store.clock.now()
    if progress.take_in(tournament, reports, now) == tournament:
        return tournament
    return await change(store, tournament.code, lambda _, t: progress.take_in(t, reports, now))


async def _look_in(store: Store, tournament: Tournament, pairing: Pairing) -> Report | None:
    """The room is made if there is none. None if nothing can be said yet."""
    assert pairing.room
    players, began = [tournament.entrants[n] for n in pairing.players], store.clock.now()
    absent = tuple(seat for seat, player in enumerate(players) if not player.is_in)
    try:
        room = await retirement.load(store, pairing.room)
    except NoSuchRoomError:
        if absent:
            return Report(tuple(float(player.is_in) for player in players), walkover=True)
        await asyncio.gather(
            *(store.directory.note(p.guest, pairing.room) for p in players if p.guest)
        )
        # After longer than this, another process's room might have come, been played and gone.
        if (now := store.clock.now()) - began > QUIET_MS / 2:
            return None
        terms, guests, seed = tournament.terms, [p.guest for p in players], secrets.token_bytes(32)
        room = arranged.open_room(pairing.room, terms.options, guests, seed, now, terms.wait_ms)
        return Report() if await store.rooms.create(room) else None
    if room.options.arranged_by != tournament.code:
        return Report(is_taken=True)
    if absent and room.status == "waiting":
        await store.rooms.send(room.code, Concede(absent))
        room = await store.rooms.load(room.code)
    if room.verdict is not None:  # So that no result is in the table before its game can be had.
        await file_game(store, room.code, room.number)
    return Report(room.verdict, walkover=room.verdict is not None and room.table is None)
