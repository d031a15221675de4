"""Running totals of what the dice have given each guest, and their opponents."""

from collections import defaultdict

import sqlalchemy as sa

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.leaving import guests_of
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.tallies import rolls_in, tallies_in
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import tallies
from dvorik_engines.core.tallies import Counts


def add_game(connection: sa.Connection, room: Room) -> None:
    """Call it once for a game. On one device neither side is the guest's more than the other."""
    if room.on_one_device or not (rolls := rolls_in(room)):
        return
    by_seat = [tally.counted for tally in tallies_in(room, rolls)]
    for guest in guests_of(room):
        if (seat := room.place_of(guest)) is None:
            continue
        for name, mine in by_seat[seat].items():
            theirs = sum(counts[name] for counts in by_seat) - mine
            key = {"guest_id": guest.id, "game": room.options.game, "name": name}
            totals = {"mine": tallies.c.mine + mine, "theirs": tallies.c.theirs + theirs}
            put(connection, tallies, key | {"mine": mine, "theirs": theirs}, otherwise=totals)


def of(connection: sa.Connection, guest: Guest) -> dict[str, tuple[Counts, Counts]]:
    """By game: the guest's counts, and their opponents'."""
    found: dict[str, tuple[Counts, Counts]] = defaultdict(lambda: ({}, {}))
    for row in connection.execute(tallies.select().where(tallies.c.guest_id == guest.id)):
        mine, theirs = found[row.game]
        mine[row.name], theirs[row.name] = row.mine, row.theirs
    return dict(found)
