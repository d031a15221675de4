"""Who knows whom, who has offered to, and who has blocked whom."""

from collections.abc import Collection
from itertools import permutations
from typing import Literal

import sqlalchemy as sa

from dvorik.domain.guests import Guest
from dvorik.storage.sql.database import put
from dvorik.storage.sql.guests import GUEST
from dvorik.storage.sql.schema import guests, ties

Tie = Literal["known", "offered", "blocked"]


def kept_apart(connection: sa.Connection, guest_id: str) -> set[str]:
    """The ids of those whom this guest has blocked, and of those who have blocked them."""
    blocks = ties.c.tie == "blocked"
    mine = sa.select(ties.c.other_id).where(blocks, ties.c.guest_id == guest_id)
    theirs = sa.select(ties.c.guest_id).where(blocks, ties.c.other_id == guest_id)
    return set(connection.scalars(sa.union(mine, theirs)))


def blocks_among(connection: sa.Connection, guest_ids: Collection[str]) -> set[frozenset[str]]:
    both = (ties.c.guest_id.in_(guest_ids), ties.c.other_id.in_(guest_ids))
    query = sa.select(ties.c.guest_id, ties.c.other_id).where(ties.c.tie == "blocked", *both)
    return set(map(frozenset, connection.execute(query)))


def between(connection: sa.Connection, guest_id: str, other_id: str) -> Tie | None:
    """As the first of them has it."""
    tie: Tie | None = connection.scalar(sa.select(ties.c.tie).where(_pair(guest_id, other_id)))
    return tie


def of(connection: sa.Connection, guest: Guest, tie: Tie) -> list[Guest]:
    """By name."""
    query = (
        sa.select(*GUEST)
        .join_from(ties, guests, guests.c.id == ties.c.other_id)
        .where(ties.c.guest_id == guest.id, ties.c.tie == tie)
    )
    return [Guest(*row) for row in connection.execute(query.order_by(guests.c.name))]


def offers_to(connection: sa.Connection, guest: Guest) -> set[str]:
    query = sa.select(ties.c.guest_id).where(ties.c.other_id == guest.id, ties.c.tie == "offered")
    return set(connection.scalars(query))


def introduce(connection: sa.Connection, ids: Collection[str]) -> None:
    """Each comes to know each other, unless a block stands between them. Lock them first."""
    apart = {guest_id: kept_apart(connection, guest_id) for guest_id in ids}
    for guest_id, other_id in permutations(ids, 2):
        if other_id not in apart[guest_id]:
            set_tie(connection, guest_id, other_id, "known")


def set_tie(connection: sa.Connection, guest_id: str, other_id: str, tie: Tie) -> None:
    put(connection, ties, {"guest_id": guest_id, "other_id": other_id, "tie": tie}, {"tie": tie})


def cut(connection: sa.Connection, guest_id: str, other_id: str, *kinds: Tie) -> None:
    connection.execute(ties.delete().where(_pair(guest_id, other_id), ties.c.tie.in_(kinds)))


def _pair(guest_id: str, other_id: str) -> sa.ColumnElement[bool]:
    return sa.and_(ties.c.guest_id == guest_id, ties.c.other_id == other_id)
