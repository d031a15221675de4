"""Guests, their devices and what they have learned. Of tokens and links only hashes are kept."""

from collections.abc import Iterable

import sqlalchemy as sa

from dvorik.domain.guests import Guest
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import (
    devices,
    entrants,
    guests,
    members,
    players,
    progress,
    puzzle_tries,
    rated_games,
    review_keepers,
    studies,
    study_editors,
    tournaments,
)

GUEST = (guests.c.id, guests.c.name, guests.c.bot)
"""The columns that make a `Guest`."""
_SIGNS_OF_LIFE = (
    *(
        each.c.guest_id
        for each in (
            players,
            progress,
            rated_games,
            review_keepers,
            members,
            entrants,
            puzzle_tries,
            study_editors,
        )
    ),
    tournaments.c.maker,
    studies.c.owner,
)


def create(connection: sa.Connection, guest: Guest, token_hash: str | None, now: int) -> None:
    row = {"id": guest.id, "name": guest.name, "bot": guest.bot, "seen": now}
    connection.execute(guests.insert(), row)
    if token_hash:
        add_device(connection, guest, token_hash)


def lock(connection: sa.Connection, ids: Iterable[str]) -> set[str]:
    """Those of these guests who exist. Until the transaction ends, it alone may change them."""
    query = sa.select(guests.c.id).where(guests.c.id.in_(ids)).order_by(guests.c.id)
    return set(connection.scalars(query.with_for_update()))


def find(connection: sa.Connection, guest_id: str) -> Guest | None:
    return _one(connection, guest_id)


def _one(connection: sa.Connection, guest_id: str, *also: sa.ColumnElement[bool]) -> Guest | None:
    query = sa.select(*GUEST).where(guests.c.id == guest_id, *also)
    row = connection.execute(query).first()
    return Guest(*row) if row else None


def with_token(connection: sa.Connection, guest_id: str, token_hash: str) -> Guest | None:
    theirs = (devices.c.guest_id == guests.c.id, devices.c.token_hash == token_hash)
    return _one(connection, guest_id, *theirs, ~guests.c.banned)


def with_link(connection: sa.Connection, guest_id: str, link_hash: str) -> Guest | None:
    return _one(connection, guest_id, guests.c.link_hash == link_hash, ~guests.c.banned)


def rename(connection: sa.Connection, guest: Guest) -> None:
    connection.execute(guests.update().where(guests.c.id == guest.id).values(name=guest.name))


def declare_bot(connection: sa.Connection, guest: Guest) -> None:
    connection.execute(guests.update().where(guests.c.id == guest.id).values(bot=True))


def set_banned(connection: sa.Connection, guest: Guest, banned: bool) -> None:
    connection.execute(guests.update().where(guests.c.id == guest.id).values(banned=banned))


def note_seen(connection: sa.Connection, guest: Guest, now: int, unless_since: int) -> None:
    stale = guests.update().where(guests.c.id == guest.id, guests.c.seen < unless_since)
    connection.execute(stale.values(seen=now))


def set_link(connection: sa.Connection, guest: Guest, link_hash: str | None) -> None:
    connection.execute(guests.update().where(guests.c.id == guest.id).values(link_hash=link_hash))


def has_link(connection: sa.Connection, guest: Guest) -> bool:
    return bool(connection.scalar(sa.select(guests.c.link_hash).where(guests.c.id == guest.id)))


def count_devices(connection: sa.Connection, guest: Guest) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(devices.c.guest_id == guest.id)) or 0


def add_device(connection: sa.Connection, guest: Guest, token_hash: str) -> None:
    connection.execute(devices.insert().values(guest_id=guest.id, token_hash=token_hash))


def revoke_link(connection: sa.Connection, guest: Guest, keep_hash: str) -> None:
    """Also signs out every device but one."""
    set_link(connection, guest, None)
    others = (devices.c.guest_id == guest.id, devices.c.token_hash != keep_hash)
    connection.execute(devices.delete().where(*others))


def mark_done(connection: sa.Connection, guest: Guest, game: str, item: str) -> None:
    if lock(connection, [guest.id]):
        put(connection, progress, {"guest_id": guest.id, "game": game, "item": item})


def done(connection: sa.Connection, guest: Guest) -> dict[str, list[str]]:
    """By game."""
    found: dict[str, list[str]] = {}
    query = sa.select(progress.c.game, progress.c.item).where(progress.c.guest_id == guest.id)
    for game, item in sorted(connection.execute(query).tuples()):
        found.setdefault(game, []).append(item)
    return found


def unseen_since(connection: sa.Connection, when: int, only_idle: bool, most: int) -> list[Guest]:
    """An idle guest is one who has not played, learned, joined anything or had a game reviewed."""
    query = sa.select(guests.c.id, guests.c.name).where(guests.c.seen < when).limit(most)
    for column in _SIGNS_OF_LIFE if only_idle else ():
        query = query.where(~sa.exists().where(column == guests.c.id))
    return [Guest(*row) for row in connection.execute(query)]


def delete(connection: sa.Connection, guest: Guest) -> None:
    connection.execute(guests.delete().where(guests.c.id == guest.id))
