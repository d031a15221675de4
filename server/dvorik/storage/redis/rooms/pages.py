"""A long game's earlier moves, which are written once, so that no commit grows with the game.

    the room's hash   | page:0 | page:1 | data: the room, with the moves that are in no page |

A move enters a page only after a commit that held it, so whoever heard that commit needs no page.
"""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.rooms.room import Room, Table
from dvorik.storage import codec
from dvorik.storage.codec import StoredRoom
from dvorik.storage.redis.rooms.commit import Change

MOVES_A_PAGE = 32


class _Page(Struct, frozen=True):
    """The fields of a `Table` that have an entry for each move."""

    moves: tuple[str, ...]
    movers: str
    times_before: tuple[int, ...]


_decode_page = msgspec.json.Decoder(_Page).decode


def count(old: StoredRoom | None, room: Room) -> int:
    """For a room that follows `old`. A finished game has none, nor has one just taken back."""
    before, table = old.room.table if old else None, room.table
    if before is None or table is None or table.result or table.first_step != before.first_step:
        return 0
    return len(before.moves) // MOVES_A_PAGE


def changes(key: str, old: StoredRoom | None, new: StoredRoom) -> list[Change]:
    """They are never pages that `old` relies on, so a torn commit leaves it whole."""
    if not (old and new.room.table) or new.pages <= old.pages:
        return []
    return [
        (key, "write", f"page:{n}", msgspec.json.encode(_pages_of(new.room.table, n, n + 1)))
        for n in range(old.pages, new.pages)
    ]


def left_out(stored: StoredRoom) -> StoredRoom:
    """What is kept in `data`, and published."""
    if not (stored.pages and (table := stored.room.table)):
        return stored
    start = stored.pages * MOVES_A_PAGE
    return _with_moves(
        stored, table, table.moves[start:], table.movers[start:], table.times_before[start:]
    )


def whole(reply: Sequence[bytes]) -> StoredRoom:
    """From every field and value of the room's hash. It has no `play`."""
    fields = _fields(reply)
    try:
        stored = codec.read(fields[b"data"])
        return _after([_decode_page(fields[b"page:%d" % n]) for n in range(stored.pages)], stored)
    except (KeyError, msgspec.DecodeError) as error:
        raise codec.UnreadableRoomError(codec.DAMAGED) from error


def packed(reply: Sequence[bytes]) -> bytes:
    """As one record. One that cannot be read is left as it is, for a version that can."""
    try:
        return codec.pack(whole(reply).room)
    except codec.UnreadableRoomError:
        return _fields(reply).get(b"data", b"")


def _fields(reply: Sequence[bytes]) -> dict[bytes, bytes]:
    return dict(zip(reply[::2], reply[1::2], strict=True))


def continued(held: StoredRoom, heard: StoredRoom) -> StoredRoom | None:
    """A published room, made whole. None if that takes a commit which was missed."""
    if not heard.pages:
        return heard
    if held.room.table is None or held.commits[0] != heard.commits[1]:
        return None
    return _after([_pages_of(held.room.table, 0, heard.pages)], heard)


def _pages_of(table: Table, first: int, end: int) -> _Page:
    span = slice(first * MOVES_A_PAGE, end * MOVES_A_PAGE)
    return _Page(table.moves[span], table.movers[span], table.times_before[span])


def _after(pages: list[_Page], stored: StoredRoom) -> StoredRoom:
    if not (pages and (table := stored.room.table)):
        return stored
    moves, movers, times_before = table.moves, table.movers, table.times_before
    for page in reversed(pages):
        moves, movers = page.moves + moves, page.movers + movers
        times_before = page.times_before + times_before
    return _with_moves(stored, table, moves, movers, times_before)


def _with_moves(
    stored: StoredRoom, table: Table, moves: tuple[str, ...], movers: str, times: tuple[int, ...]
) -> StoredRoom:
    table = replace(table, moves=moves, movers=movers, times_before=times)
    return replace(stored, room=replace(stored.room, table=table))
