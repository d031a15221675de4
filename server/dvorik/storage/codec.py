"""Rooms as bytes.

They are JSON: `{"format": 2, "commits": [...], "room": {...}, "events": [...]}`. To change what a
room stores, raise `FORMAT`, add a step to `room_migrations`, and add samples to the tests.
"""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.events import Event
from dvorik.domain.rooms.room import Room
from dvorik.storage.room_migrations import MIGRATIONS
from dvorik_engines import Phrase

FORMAT = 2

_NEWER = Phrase(
    en="This room was saved by a newer version of Dvorik; try again after the upgrade",
    ru="Эту комнату сохранила более новая версия «Дворика»; попробуйте после обновления",
)
_DAMAGED = Phrase(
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


# The one thing in a room that JSON has no form for is `play`, which is left out.
encode = msgspec.json.Encoder(enc_hook=lambda _play: None).encode
_OPENING = b'{"format":%d,' % FORMAT
_decode_header = msgspec.json.Decoder(_Header).decode
_decode_stored = msgspec.json.Decoder(StoredRoom).decode


def pack(room: Room) -> bytes:
    """For the archive, which has no use for commits and events."""
    return encode(StoredRoom(FORMAT, (), room))


def read(data: bytes) -> StoredRoom:
    """The room has no `play`."""
    try:
        return _decode_stored(data if data.startswith(_OPENING) else _upgraded(data))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UnreadableRoomError(_DAMAGED) from error


def _upgraded(data: bytes) -> bytes:
    written_in = _decode_header(data).format
    if written_in > FORMAT:
        raise UnreadableRoomError(_NEWER)
    stored = msgspec.json.decode(data)
    for version in range(written_in, FORMAT):
        MIGRATIONS[version](stored["room"])
    return encode(stored | {"format": FORMAT})


def decode(data: bytes, earlier: Room | None = None) -> StoredRoom:
    """With its game played out. An `earlier` state of the room saves most of that."""
    stored = read(data)
    try:
        return replace(stored, room=with_play(stored.room, earlier))
    except (ValueError, KeyError) as error:
        raise UnreadableRoomError(_DAMAGED) from error


def with_play(room: Room, earlier: Room | None = None) -> Room:
    table = room.table
    if table is None:
        return room
    if earlier and earlier.table and earlier.play:
        known = len(earlier.table.moves)
        then = (earlier.seed, earlier.number, earlier.table.entropy, earlier.setup(earlier.table))
        same_deal = then == (room.seed, room.number, table.entropy, room.setup(table))
        if same_deal and table.moves[:known] == earlier.table.moves:
            return replace(room, play=earlier.play.after(*table.moves[known:]))
    return replace(room, play=room.replay(table))
