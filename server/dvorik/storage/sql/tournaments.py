"""Tournaments. Who is in one is kept apart from it, so that a deleted guest leaves no trace."""

import msgspec
import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.room import Status
from dvorik.domain.tournaments.tournament import System, Terms, Tournament
from dvorik.storage.sql.guests import GUEST
from dvorik.storage.sql.schema import entrants, guests, tournaments

LISTED = 100


class TournamentEntry(Struct):
    code: str
    name: str
    game: str
    system: System
    status: Status
    created: int


def create(connection: sa.Connection, tournament: Tournament, maker: Guest) -> None:
    row = {"code": tournament.code, "club": tournament.club, "maker": maker.id}
    connection.execute(
        tournaments.insert().values(created=tournament.created, **row, **_columns(tournament))
    )


def find(connection: sa.Connection, code: str, lock: bool = False) -> Tournament | None:
    """With `lock`, only this transaction may change it until it ends."""
    query = sa.select(tournaments.c.tournament).where(tournaments.c.code == code)
    if (data := connection.scalar(query.with_for_update() if lock else query)) is None:
        return None
    tournament = msgspec.json.decode(data, type=Tournament)
    named = sa.select(entrants.c.number, *GUEST).join(guests).where(entrants.c.tournament == code)
    people = {number: Guest(*guest) for number, *guest in connection.execute(named)}
    known = (replace(each, guest=people.get(n)) for n, each in enumerate(tournament.entrants))
    return replace(tournament, entrants=tuple(known))


def save(connection: sa.Connection, before: Tournament, after: Tournament) -> None:
    """`before` is what `find` locked."""
    code, old, new = after.code, _numbers(before), _numbers(after)
    connection.execute(tournaments.update().where(tournaments.c.code == code), _columns(after))
    if gone := [guest_id for guest_id, _ in old - new]:
        theirs = (entrants.c.tournament == code, entrants.c.guest_id.in_(gone))
        connection.execute(entrants.delete().where(*theirs))
    if come := [{"tournament": code, "guest_id": id, "number": n} for id, n in new - old]:
        connection.execute(entrants.insert(), come)


def delete(connection: sa.Connection, code: str) -> None:
    connection.execute(tournaments.delete().where(tournaments.c.code == code))


def maker_of(connection: sa.Connection, code: str) -> str | None:
    query = sa.select(tournaments.c.maker).where(tournaments.c.code == code)
    maker: str | None = connection.scalar(query)
    return maker


def playing(connection: sa.Connection) -> list[str]:
    query = sa.select(tournaments.c.code).where(tournaments.c.status == "playing")
    return list(connection.scalars(query))


def count_open(connection: sa.Connection, maker: Guest) -> int:
    theirs = (tournaments.c.maker == maker.id, tournaments.c.status != "over")
    return connection.scalar(sa.select(sa.func.count()).where(*theirs)) or 0


def of_club(connection: sa.Connection, club: str) -> list[TournamentEntry]:
    return _listed(connection, tournaments.c.club == club, LISTED)


def of_guest(connection: sa.Connection, guest: Guest, most: int | None) -> list[TournamentEntry]:
    """Those that they have made or entered."""
    entered = sa.select(entrants.c.tournament).where(entrants.c.guest_id == guest.id)
    made = sa.select(tournaments.c.code).where(tournaments.c.maker == guest.id)
    return _listed(connection, tournaments.c.code.in_(sa.union(entered, made)), most)


def _listed(
    connection: sa.Connection, which: sa.ColumnElement[bool], most: int | None
) -> list[TournamentEntry]:
    """Those that are not over come first, and then the newest."""
    columns = tournaments.c
    query = sa.select(columns.code, columns.terms, columns.status, columns.created).where(which)
    query = query.order_by(columns.status == "over", columns.created.desc()).limit(most)
    return [
        TournamentEntry(code, terms.name, terms.options.game, terms.system, status, created)
        for code, data, status, created in connection.execute(query)
        for terms in [msgspec.json.decode(data, type=Terms)]
    ]


def _columns(tournament: Tournament) -> dict[str, object]:
    nameless = tuple(replace(entrant, guest=None) for entrant in tournament.entrants)
    return {
        "status": tournament.status,
        "terms": msgspec.json.encode(tournament.terms),
        "tournament": msgspec.json.encode(replace(tournament, entrants=nameless)),
    }


def _numbers(tournament: Tournament) -> set[tuple[str, int]]:
    return {(each.guest.id, n) for n, each in enumerate(tournament.entrants) if each.guest}
