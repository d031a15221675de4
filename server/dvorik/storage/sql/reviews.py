"""Reviews: a game's record, and the coach's notes on it as they are made, both as JSON.

A review is named after its record, so a game is gone over once however many ask. One of a record
that guests sent goes when the last of them deletes their data.
"""

import hashlib

import sqlalchemy as sa

from dvorik.domain.guests import Guest
from dvorik.storage.sql import guests
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import notes, review_keepers, reviews


def name_of(record: bytes) -> str:
    return hashlib.sha256(record).hexdigest()[:24]


def request(
    connection: sa.Connection, record: bytes, keeper: Guest | None, of_room: bool, now: int
) -> None:
    has_keeper = keeper is not None and guests.lock(connection, [keeper.id])
    row = {"id": name_of(record), "record": record, "of_room": of_room, "finished": False}
    again = {"asked": now, "of_room": True} if of_room else {"asked": now}
    put(connection, reviews, row | again, otherwise=again)
    if keeper and has_keeper:
        put(connection, review_keepers, {"review_id": row["id"], "guest_id": keeper.id})


def record(connection: sa.Connection, name: str) -> bytes | None:
    found: bytes | None = connection.scalar(sa.select(reviews.c.record).where(reviews.c.id == name))
    return found


def notes_on(connection: sa.Connection, name: str) -> list[bytes]:
    query = sa.select(notes.c.note).where(notes.c.review_id == name).order_by(notes.c.ply)
    return list(connection.scalars(query))


def progress(connection: sa.Connection, name: str) -> tuple[bytes | None, int]:
    """The record, and the first move that has no note."""
    last = connection.scalar(sa.select(sa.func.max(notes.c.ply)).where(notes.c.review_id == name))
    return record(connection, name), 0 if last is None else last + 1


def add_note(connection: sa.Connection, name: str, ply: int, note: bytes) -> None:
    """Unless the review has been deleted meanwhile."""
    if connection.scalar(sa.select(reviews.c.id).where(reviews.c.id == name).with_for_update()):
        put(connection, notes, {"review_id": name, "ply": ply, "note": note})


def finish(connection: sa.Connection, name: str) -> None:
    connection.execute(reviews.update().where(reviews.c.id == name).values(finished=True))


def unfinished(connection: sa.Connection) -> list[str]:
    return list(connection.scalars(sa.select(reviews.c.id).where(~reviews.c.finished)))


def sent_by(connection: sa.Connection, guest: Guest) -> list[str]:
    query = sa.select(review_keepers.c.review_id).where(review_keepers.c.guest_id == guest.id)
    return list(connection.scalars(query))


def release(connection: sa.Connection, guest: Guest) -> None:
    """Delete the reviews that only this guest keeps."""
    keepers = review_keepers.c
    theirs = reviews.c.id.in_(sa.select(keepers.review_id).where(keepers.guest_id == guest.id))
    connection.execute(
        sa.select(reviews.c.id).where(theirs).order_by(reviews.c.id).with_for_update()
    )
    shared = sa.exists().where(keepers.review_id == reviews.c.id, keepers.guest_id != guest.id)
    connection.execute(reviews.delete().where(theirs, ~shared, ~reviews.c.of_room))


def delete_asked_before(connection: sa.Connection, when: int, most: int) -> int:
    old = sa.select(reviews.c.id).where(reviews.c.asked < when).limit(most)
    return connection.execute(reviews.delete().where(reviews.c.id.in_(old))).rowcount
