"""Clubs: who is in them, what they are set to do, and how they score against each other."""

import sqlalchemy as sa
from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import assignments, clubs, guests, meetings, members, progress


class Club(Struct, frozen=True):
    code: str
    name: str
    invitation: str


class Member(Struct):
    id: str
    name: str
    organiser: bool
    carded: bool
    online: bool = False


class Membership(Struct):
    code: str
    name: str
    organiser: bool


class Assignment(Struct, frozen=True):
    game: str
    item: str


class Record(Struct):
    """One member's games of one kind against other members."""

    id: str
    won: int = 0
    drawn: int = 0
    lost: int = 0


def create(connection: sa.Connection, club: Club) -> None:
    row = {"code": club.code, "name": club.name, "invitation": club.invitation}
    connection.execute(clubs.insert(), row)


def find(connection: sa.Connection, code: str, lock: bool = False) -> Club | None:
    query = sa.select(clubs).where(clubs.c.code == code)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return Club(*row) if row else None


def update(connection: sa.Connection, code: str, **values: str) -> None:
    connection.execute(clubs.update().where(clubs.c.code == code).values(**values))


def delete(connection: sa.Connection, code: str) -> None:
    connection.execute(clubs.delete().where(clubs.c.code == code))


def members_of(connection: sa.Connection, code: str) -> dict[str, Member]:
    """By id, in order of name."""
    query = sa.select(guests.c.id, guests.c.name, members.c.organiser, members.c.carded)
    found = [Member(*row) for row in connection.execute(query.join(members).where(_in(code)))]
    return {each.id: each for each in sorted(found, key=lambda m: (m.name.casefold(), m.id))}


def of_guest(connection: sa.Connection, guest_id: str) -> list[Membership]:
    query = sa.select(clubs.c.code, clubs.c.name, members.c.organiser).join(members)
    found = (
        Membership(*row) for row in connection.execute(query.where(members.c.guest_id == guest_id))
    )
    return sorted(found, key=lambda club: (club.name.casefold(), club.code))


def add_member(
    connection: sa.Connection, code: str, guest_id: str, organiser: bool, carded: bool
) -> None:
    row = {"club": code, "guest_id": guest_id, "organiser": organiser, "carded": carded}
    put(connection, members, row)


def set_organiser(connection: sa.Connection, code: str, guest_id: str, organiser: bool) -> None:
    theirs = members.update().where(_in(code), members.c.guest_id == guest_id)
    connection.execute(theirs.values(organiser=organiser))


def remove_member(connection: sa.Connection, code: str, guest_id: str) -> None:
    connection.execute(members.delete().where(_in(code), members.c.guest_id == guest_id))


def assign(connection: sa.Connection, code: str, task: Assignment, now: int) -> None:
    put(
        connection, assignments, {"club": code, "game": task.game, "item": task.item, "set_at": now}
    )


def unassign(connection: sa.Connection, code: str, task: Assignment) -> None:
    that = (assignments.c.game == task.game, assignments.c.item == task.item)
    connection.execute(assignments.delete().where(assignments.c.club == code, *that))


def assignments_of(connection: sa.Connection, code: str) -> list[Assignment]:
    query = sa.select(assignments.c.game, assignments.c.item).where(assignments.c.club == code)
    ordered = query.order_by(assignments.c.set_at, assignments.c.item)
    return [Assignment(*row) for row in connection.execute(ordered)]


def assigned_to(connection: sa.Connection, guest: Guest) -> list[Assignment]:
    query = sa.select(assignments.c.game, assignments.c.item).distinct()
    query = query.join(members, members.c.club == assignments.c.club)
    return [
        Assignment(*row) for row in connection.execute(query.where(members.c.guest_id == guest.id))
    ]


def who_has_done(connection: sa.Connection, code: str) -> dict[Assignment, list[str]]:
    """Of what the club has set, and nothing else that its members have learned."""
    found: dict[Assignment, list[str]] = {task: [] for task in assignments_of(connection, code)}
    same = (progress.c.game == assignments.c.game, progress.c.item == assignments.c.item)
    query = sa.select(progress.c.game, progress.c.item, progress.c.guest_id).where(
        _in(code), assignments.c.club == code, progress.c.guest_id == members.c.guest_id, *same
    )
    for game, item, guest_id in connection.execute(query.order_by(progress.c.guest_id)):
        found[Assignment(game, item)].append(guest_id)
    return found


def records(connection: sa.Connection, code: str) -> dict[str, list[Record]]:
    """By game, the most points first."""
    inside = sa.select(members.c.guest_id).where(_in(code))
    kinds = (meetings.c.game, meetings.c.guest_id, meetings.c.outcome)
    query = sa.select(*kinds, sa.func.count(meetings.c.game_id.distinct())).group_by(*kinds)
    query = query.where(meetings.c.guest_id.in_(inside), meetings.c.opponent.in_(inside))
    found: dict[str, dict[str, Record]] = {}
    for game, guest_id, outcome, count in connection.execute(query):
        if outcome in ("won", "drawn", "lost"):
            record = found.setdefault(game, {}).setdefault(guest_id, Record(guest_id))
            setattr(record, outcome, count)
    return {
        game: sorted(rows.values(), key=lambda r: (-2 * r.won - r.drawn, r.lost, r.id))
        for game, rows in sorted(found.items())
    }


def _in(code: str) -> sa.ColumnElement[bool]:
    return members.c.club == code
