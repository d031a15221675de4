"""Rooms as bytes.

They are JSON: `{"format": 2, "commits": [...], "room": {...}, "events": [...]}`. To change what a
room stores, raise `FORMAT`, add a step to `room_migrations`, and add samples to the tests.
"""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.events import Event
from dvorik.domain.rooms.room import Room, Table
from dvorik.storage.room_migrations import MIGRATIONS
from dvorik_engines import Phrase

FORMAT = 2

_NEWER = Phrase(
    en="This room was saved by a newer version of Dvorik; try again after the upgrade",
    ru="Эту комнату сохранила более новая версия «Дворика»; попробуйте после обновления",
)
DAMAGED = Phrase(
    en="This room's record is damaged and cannot be read",
    ru="Запись этой комнаты повреждена и не читается",
)


class UnreadableRoomError(RefusalError):
    """A stored room that this version must neither use nor overwrite."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__("unavailable", phrase)


class _Header(Struct):
    format: int


class StoredRoom(Struct, frozen=True):
    format: int
    commits: tuple[str, ...]
    """The ids of the last few commits, newest first: how a retry knows it has already succeeded."""
    room: Room
    events: tuple[Event, ...] = ()
    """What the last commit that was no secret made happen."""
    pages: int = 0
    """How many pages in the room's hash hold the game's first moves."""


# The one thing in a room that JSON has no form for is `play`, which is left out.
encode = msgspec.json.Encoder(enc_hook=lambda _play: None).encode
_OPENING = b'{"format":%d,' % FORMAT
_decode_header = msgspec.json.Decoder(_Header).decode
_decode_stored = msgspec.json.Decoder(StoredRoom).decode


def pack(room: Room) -> bytes:
    """Whole, and without commits and events: for a game that is no longer played."""
    return encode(StoredRoom(FORMAT, (), room))


def read(data: bytes) -> StoredRoom:
    """The room has no `play`."""
    try:
        return _decode_stored(data if data.startswith(_OPENING) else _upgraded(data))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UnreadableRoomError(DAMAGED) from error


def _upgraded(data: bytes) -> bytes:
    written_in = _decode_header(data).format
    if written_in > FORMAT:
        raise UnreadableRoomError(_NEWER)
    stored = msgspec.json.decode(data)
    for version in range(written_in, FORMAT):
        MIGRATIONS[version](stored["room"])
    return encode(stored | {"format": FORMAT})


def decode(data: bytes) -> StoredRoom:
    return played_out(read(data))


def played_out(stored: StoredRoom, earlier: Room | None = None) -> StoredRoom:
    """With its `play`. An `earlier` state of the room saves most of the work."""
    try:
        return replace(stored, room=with_play(stored.room, earlier))
    except (ValueError, KeyError) as error:
        raise UnreadableRoomError(DAMAGED) from error


def with_play(room: Room, earlier: Room | None = None) -> Room:
    table = room.table
    if table is None:
        return room
    if earlier and (then := earlier.table) and earlier.play and _deal(then) == _deal(table):
        known = len(then.moves)
        if table.moves[:known] == then.moves:
            return replace(room, play=earlier.play.after(*table.moves[known:]))
    return replace(room, play=room.replay(table))


def _deal(table: Table) -> tuple[object, ...]:
    """What decides the first position, and the luck."""
    return table.id, table.entropy, table.opener, table.match
