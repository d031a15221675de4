"""Whose games the reviews are, and each guest's mistakes in them. See `coaching/mistakes.py`."""

from collections.abc import Mapping

import sqlalchemy as sa

from dvorik.domain.guests import Guest
from dvorik.domain.learning import due_again
from dvorik.storage.sql import guests
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import mistakes, reviewed, reviews


def note_players(
    connection: sa.Connection, review: str, game: str, seats: Mapping[str, int], played: int
) -> None:
    for guest_id in guests.lock(connection, seats):
        row = {"guest_id": guest_id, "review_id": review, "seat": seats[guest_id]}
        put(connection, reviewed, row | {"game": game, "played": played})


def ungathered(connection: sa.Connection, guest: Guest, most: int) -> list[tuple[str, int]]:
    """Finished reviews, each with the guest's seat in it."""
    query = sa.select(reviewed.c.review_id, reviewed.c.seat).join(reviews)
    waiting = (reviewed.c.guest_id == guest.id, reviewed.c.form.is_(None), reviews.c.finished)
    return list(connection.execute(query.where(*waiting).limit(most)).tuples())


def add(
    connection: sa.Connection, guest: Guest, review: str, form: bytes, found: Mapping[int, bytes]
) -> None:
    """Each is due at once, the oldest game's first."""
    guests.lock(connection, [guest.id])
    theirs = reviewed.update().where(
        reviewed.c.guest_id == guest.id, reviewed.c.review_id == review
    )
    for game, played in connection.execute(
        theirs.values(form=form).returning(reviewed.c.game, reviewed.c.played)
    ).all():
        for ply, mistake in found.items():
            row = {"guest_id": guest.id, "id": f"{review}-{ply}", "game": game, "mistake": mistake}
            put(connection, mistakes, row | {"misses": 0, "due": played})


def forms(connection: sa.Connection, guest: Guest, game: str, most: int) -> list[bytes]:
    """Of the latest games, in order of play."""
    theirs = (
        reviewed.c.guest_id == guest.id,
        reviewed.c.game == game,
        reviewed.c.form.is_not(None),
    )
    query = sa.select(reviewed.c.form).where(*theirs).order_by(reviewed.c.played.desc())
    return list(connection.scalars(query.limit(most)))[::-1]


def dues(connection: sa.Connection, guest: Guest, game: str) -> list[tuple[str, int | None]]:
    """Each one's id and when it is due, soonest first; None if it has been put right."""
    query = sa.select(mistakes.c.id, mistakes.c.due).order_by(mistakes.c.due, mistakes.c.id)
    theirs = (mistakes.c.guest_id == guest.id, mistakes.c.game == game)
    return list(connection.execute(query.where(*theirs)).tuples())


def find(connection: sa.Connection, guest: Guest, name: str) -> bytes | None:
    theirs = (mistakes.c.guest_id == guest.id, mistakes.c.id == name)
    found: bytes | None = connection.scalar(sa.select(mistakes.c.mistake).where(*theirs))
    return found


def all_of(connection: sa.Connection, guest: Guest) -> list[bytes]:
    query = sa.select(mistakes.c.mistake).where(mistakes.c.guest_id == guest.id)
    return list(connection.scalars(query))


def add_try(connection: sa.Connection, guest: Guest, name: str, solved: bool, now: int) -> None:
    """Only a try at one that is due counts, so a second in one sitting changes nothing."""
    due = (mistakes.c.guest_id == guest.id, mistakes.c.id == name, mistakes.c.due <= now)
    misses = connection.scalar(sa.select(mistakes.c.misses).where(*due).with_for_update())
    if misses is not None:
        after = {"due": None} if solved else {"due": due_again(misses, now), "misses": misses + 1}
        connection.execute(mistakes.update().where(*due).values(after))
