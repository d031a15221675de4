"""Games that are over: each by its room and number, and each guest's list of theirs."""

from collections.abc import Collection
from typing import Literal

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.openings import opening_of
from dvorik.domain.rooms.leaving import anonymised, guests_of, renamed, without_second_devices
from dvorik.domain.rooms.room import Room
from dvorik.storage import codec
from dvorik.storage.sql import guests as guest_rows
from dvorik.storage.sql import strengths, tallies, ties
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import games, guests, meetings, opponents, players

COMPUTER = "computer"
"""In place of an opponent's id."""
SHORTEST_ON_SHOW = 20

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
    return _with_only(room, guest_rows.lock(connection, [guest.id for guest in guests_of(room)]))


def _with_only(room: Room, guest_ids: Collection[str]) -> Room:
    """Knockers and second devices go too: they have no row by which a deletion could find them."""
    room = without_second_devices(room, {device.guest for device in room.second_devices})
    for guest in guests_of(room):
        if guest.id not in guest_ids:
            room = anonymised(room, guest)
    return replace(room, knockers=())


def file(connection: sa.Connection, room: Room, now: int) -> None:
    """Keep a room's game, unless it is kept already. The room comes from `lock_players`."""
    assert room.table
    ended = room.table.ended or now
    game = {"code": room.code, "number": room.number, "ended": ended, **_columns(room)}
    game |= {
        "opening": (opening := opening_of(room)),
        "is_public": room.options.public and bool(opening),
    }
    if not put(connection, games, {"id": room.table.id, **game}):
        return
    tallies.add_game(connection, room)
    strengths.add_game(connection, room)
    people = {guest.id for guest in guests_of(room)}
    computer = {COMPUTER for seat in room.seats if seat.computer}
    for guest in guests_of(room):
        outcome = _outcome(room, guest)
        row = {"game_id": room.table.id, "guest_id": guest.id, "ended": ended}
        row |= {"game": room.options.game, "outcome": outcome}
        connection.execute(players.insert(), row)
        for opponent in (people | computer) - {guest.id} if outcome else ():
            connection.execute(meetings.insert(), row | {"opponent": opponent})
            if opponent != COMPUTER:
                _note_opponent(connection, guest, opponent, ended)
    if room.options.by_invitation and len(people) > 1:
        ties.introduce(connection, people)


def _note_opponent(connection: sa.Connection, guest: Guest, opponent: str, ended: int) -> None:
    """Games may be filed in any order."""
    latest = sa.case((opponents.c.ended > ended, opponents.c.ended), else_=ended)
    row = {"guest_id": guest.id, "opponent": opponent, "ended": ended}
    put(connection, opponents, row, otherwise={"ended": latest})


def _outcome(room: Room, guest: Guest) -> Outcome | None:
    result, seat = room.table.result if room.table else None, room.place_of(guest)
    if result is None or seat is None:
        return None
    if result.scores is None or (room.table and room.table.is_void):
        return "called_off"
    if room.on_one_device:
        return "both_sides"
    score = result.scores[seat]
    return "lost" if score == 0 else "drawn" if score < 1 else "won"


def update(connection: sa.Connection, room: Room) -> None:
    """Keep what has happened in the room since its game was filed, but for any deleted guest."""
    room = lock_players(connection, room)
    assert room.table
    # One who is being deleted still exists, and may already have been taken out of this game.
    remaining = sa.select(players.c.guest_id).where(players.c.game_id == room.table.id)
    columns = _columns(_with_only(room, set(connection.scalars(remaining))))
    connection.execute(games.update().where(games.c.id == room.table.id), columns)


def _columns(room: Room) -> dict[str, object]:
    assert room.table
    is_whole = bool(room.table.result and room.table.result.scores)
    is_on_show = room.options.public and is_whole and len(room.table.moves) >= SHORTEST_ON_SHOW
    return {"room": codec.pack(room), "on_show": is_on_show}


def latest_on_show(connection: sa.Connection, most: int) -> list[str]:
    """The codes of the rooms whose last game is one of the latest on show."""
    later = games.alias()
    replaced = sa.exists().where(later.c.code == games.c.code, later.c.number > games.c.number)
    query = sa.select(games.c.code).where(games.c.on_show == sa.true(), ~replaced)
    return list(connection.scalars(query.order_by(games.c.ended.desc()).limit(most)))


def openings_with(
    connection: sa.Connection, key: str, guest: Guest | None, latest: int
) -> list[str]:
    """Among the guest's latest games, or with none the latest public ones."""
    query = sa.select(games.c.opening)
    if guest:
        query = query.join(players).where(players.c.guest_id == guest.id)
        query = query.order_by(players.c.ended.desc())
    else:
        query = query.where(games.c.is_public == sa.true()).order_by(games.c.ended.desc())
    opening = query.limit(latest).subquery().c.opening
    return list(connection.scalars(sa.select(opening).where(opening.contains(key))))


def in_rooms(connection: sa.Connection, codes: Collection[str]) -> list[Room]:
    query = sa.select(games.c.room).where(games.c.code.in_(codes))
    ordered = query.order_by(games.c.code, games.c.number)
    return [codec.read(data).room for data in connection.scalars(ordered)]


def rename_player(connection: sa.Connection, guest: Guest) -> list[str]:
    """In all of their games. Returns the rooms' codes."""
    query = sa.select(games.c.id, games.c.code, games.c.room).join(players)
    rows = connection.execute(
        query.where(players.c.guest_id == guest.id).with_for_update(of=games)
    ).all()
    for id, _, data in rows:
        room = renamed(codec.read(data).room, guest)
        connection.execute(games.update().where(games.c.id == id).values(room=codec.pack(room)))
    return [row.code for row in rows]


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
    """Newest first. The page is picked from one index, and only then are its games fetched."""
    listed, passing = _list_for(guest, wanted)
    place = (listed.c.ended, listed.c.game_id)
    if after:
        passing.append(sa.tuple_(*place) < after)
    page = sa.select(*place).where(*passing).order_by(*map(sa.desc, place)).limit(most).subquery()
    theirs = (players.c.game_id == page.c.game_id, players.c.guest_id == guest.id)
    query = sa.select(
        page,
        sa.select(games.c.room).where(games.c.id == page.c.game_id).scalar_subquery(),
        sa.select(players.c.rating_change).where(*theirs).scalar_subquery(),
    )
    rows = connection.execute(query.order_by(*map(sa.desc, page.c)))
    return [Filed((ended, id), codec.read(data).room, change) for ended, id, data, change in rows]


def any_but(
    connection: sa.Connection, guest: Guest, wanted: Filter, kinds: Collection[str]
) -> bool:
    """Whether the filter lets through a game that is of none of these kinds."""
    listed, passing = _list_for(guest, wanted)
    query = sa.select(listed.c.game).where(*passing, listed.c.game.not_in(kinds))
    return connection.scalar(query.limit(1)) is not None


def _list_for(guest: Guest, wanted: Filter) -> tuple[sa.Table, list[sa.ColumnElement[bool]]]:
    """The table to look in, and the conditions on its rows."""
    listed = meetings if wanted.opponent else players
    chosen = {"game": wanted.game, "opponent": wanted.opponent, "outcome": wanted.outcome}
    passing = [listed.c[column] == value for column, value in chosen.items() if value]
    return listed, [listed.c.guest_id == guest.id, listed.c.outcome.is_not(None), *passing]


def opponents_of(connection: sa.Connection, guest: Guest, most: int) -> list[Guest]:
    """The people whom the guest has played, the latest first."""
    name = sa.select(guests.c.name).where(guests.c.id == opponents.c.opponent).scalar_subquery()
    query = sa.select(opponents.c.opponent, name).where(opponents.c.guest_id == guest.id)
    rows = connection.execute(query.order_by(opponents.c.ended.desc()).limit(most))
    return [Guest(*row) for row in rows]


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
    ids = connection.scalars(old).all()
    met = sa.select(meetings.c.guest_id).where(meetings.c.game_id.in_(ids))
    parted = (opponents.c.guest_id.in_(met), opponents.c.ended < when)
    connection.execute(opponents.delete().where(*parted))
    return connection.execute(games.delete().where(games.c.id.in_(ids))).rowcount
