"""Games that are over: each by its room and number, and each guest's list of theirs."""

from collections.abc import Collection
from typing import Any, Literal

import sqlalchemy as sa
from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.leaving import anonymised, guests_of
from dvorik.domain.rooms.room import Room
from dvorik.storage import codec
from dvorik.storage.sql import guests as guest_rows
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import games, guests, meetings, players

COMPUTER = "computer"
"""In place of an opponent's id."""

Outcome = Literal["won", "lost", "drawn", "called_off", "both_sides"]
Place = tuple[int, str]
"""Where a game stands in a list: when it ended, and its id."""


class Filter(Struct, frozen=True):
    game: str | None = None
    opponent: str | None = None
    outcome: Outcome | None = None


class Filed(Struct, frozen=True):
    place: Place
    room: Room
    """Without its `play`."""
    rating_change: int | None


def lock_players(connection: sa.Connection, room: Room) -> Room:
    """The room without any guest who has been deleted; and the others cannot be meanwhile."""
    existing = guest_rows.lock(connection, [guest.id for guest in guests_of(room)])
    for guest in guests_of(room):
        if guest.id not in existing:
            room = anonymised(room, guest)
    return room


def file(connection: sa.Connection, room: Room, now: int) -> None:
    """Keep a room's game, unless it is kept already. The room comes from `lock_players`."""
    assert room.table
    ended = room.table.ended or now
    game = {"code": room.code, "number": room.number, "ended": ended, "room": codec.pack(room)}
    if not put(connection, games, {"id": room.table.id, **game}):
        return
    opponents = {guest.id for guest in guests_of(room)} | {
        COMPUTER for s in room.seats if s.computer
    }
    for guest in guests_of(room):
        row = {"game_id": room.table.id, "guest_id": guest.id, "ended": ended}
        outcome = _outcome(room, guest)
        connection.execute(players.insert(), row | {"game": room.options.game, "outcome": outcome})
        for opponent in opponents - {guest.id} if outcome else ():
            connection.execute(meetings.insert(), row | {"opponent": opponent})


def _outcome(room: Room, guest: Guest) -> Outcome | None:
    result, seat = room.table.result if room.table else None, room.place_of(guest)
    if result is None or seat is None:
        return None
    if result.scores is None:
        return "called_off"
    if room.on_one_device:
        return "both_sides"
    score = result.scores[seat]
    return "lost" if score == 0 else "drawn" if score < 1 else "won"


def update(connection: sa.Connection, room: Room) -> None:
    """Keep what has happened in the room since its game was filed."""
    assert room.table
    packed = codec.pack(lock_players(connection, room))
    connection.execute(games.update().where(games.c.id == room.table.id).values(room=packed))


def note_rating_change(connection: sa.Connection, room: Room, guest: Guest, change: int) -> None:
    assert room.table
    theirs = (players.c.game_id == room.table.id, players.c.guest_id == guest.id)
    connection.execute(players.update().where(*theirs).values(rating_change=change))


def find(connection: sa.Connection, code: str, number: int | None = None) -> Room | None:
    """One of a room's games, by default its last. `play` is left out."""
    query = sa.select(games.c.room).where(games.c.code == code)
    if number is not None:
        query = query.where(games.c.number == number)
    data = connection.scalar(query.order_by(games.c.number.desc(), games.c.ended.desc()).limit(1))
    return codec.read(data).room if data else None


def of(
    connection: sa.Connection, guest: Guest, wanted: Filter, after: Place | None, most: int
) -> list[Filed]:
    """Newest first. Each filter has an index that holds its games in this order."""
    order = meetings.c if wanted.opponent else players.c
    columns = (order.ended, order.game_id, games.c.room, players.c.rating_change)
    query = _matching(sa.select(*columns), guest, wanted).join(
        games, games.c.id == players.c.game_id
    )
    if after:
        query = query.where(sa.tuple_(order.ended, order.game_id) < after)
    rows = connection.execute(query.order_by(order.ended.desc(), order.game_id.desc()).limit(most))
    return [Filed((ended, id), codec.read(data).room, change) for ended, id, data, change in rows]


def any_but(
    connection: sa.Connection, guest: Guest, wanted: Filter, kinds: Collection[str]
) -> bool:
    """Whether the filter lets through a game that is of none of these kinds."""
    query = _matching(sa.select(players.c.game), guest, wanted).where(players.c.game.not_in(kinds))
    return connection.scalar(query.limit(1)) is not None


def _matching(
    query: sa.Select[*tuple[Any, ...]], guest: Guest, wanted: Filter
) -> sa.Select[*tuple[Any, ...]]:
    query = query.select_from(players).where(players.c.outcome.is_not(None))
    if wanted.opponent:
        same = (meetings.c.game_id == players.c.game_id, meetings.c.guest_id == players.c.guest_id)
        query = query.join(meetings, sa.and_(*same))
        query = query.where(meetings.c.guest_id == guest.id, meetings.c.opponent == wanted.opponent)
    else:
        query = query.where(players.c.guest_id == guest.id)
    if wanted.game:
        query = query.where(players.c.game == wanted.game)
    return query.where(players.c.outcome == wanted.outcome) if wanted.outcome else query


def opponents_of(connection: sa.Connection, guest: Guest, most: int) -> list[Guest]:
    """The people whom the guest has played, the latest first."""
    query = (
        sa.select(guests.c.id, guests.c.name)
        .join_from(meetings, guests, guests.c.id == meetings.c.opponent)
        .where(meetings.c.guest_id == guest.id)
        .group_by(guests.c.id)
        .order_by(sa.func.max(meetings.c.ended).desc())
    )
    return [Guest(*row) for row in connection.execute(query.limit(most))]


def remove_guest(connection: sa.Connection, guest: Guest, most: int) -> list[str]:
    """Take a guest out of some of their games, which the others keep. Returns the rooms' codes."""
    query = sa.select(games.c.id, games.c.code, games.c.room).join(players)
    query = query.where(players.c.guest_id == guest.id).limit(most).with_for_update(of=games)
    rows = connection.execute(query).all()
    for id, _, data in rows:
        room = anonymised(codec.read(data).room, guest)
        connection.execute(games.update().where(games.c.id == id).values(room=codec.pack(room)))
    ids = [row.id for row in rows]
    connection.execute(
        meetings.delete().where(meetings.c.game_id.in_(ids), meetings.c.opponent == guest.id)
    )
    connection.execute(
        players.delete().where(players.c.game_id.in_(ids), players.c.guest_id == guest.id)
    )
    return [row.code for row in rows]


def delete_ended_before(connection: sa.Connection, when: int, most: int) -> int:
    old = sa.select(games.c.id).where(games.c.ended < when).limit(most)
    return connection.execute(games.delete().where(games.c.id.in_(old))).rowcount
