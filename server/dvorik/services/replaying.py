"""What services do with whole games. Each call is slow for a long one: use the `RECORDS` lane.

Records and answers are passed as JSON, which costs the event loop no more than a copy.
"""

import functools

import msgspec
from msgspec.structs import replace

from dvorik.domain.rooms.record import game_record
from dvorik.domain.rooms.room import Room
from dvorik.services.untrusted_json import json_text
from dvorik_engines import GAMES
from dvorik_engines.coaching.mistakes import learn_from
from dvorik_engines.coaching.review import Note, performance
from dvorik_engines.formats.files import File, write_file
from dvorik_engines.formats.records import read_record, replay


def room_files(
    rooms: list[Room], file_format: str, tags: dict[str, str] | None = None
) -> list[File]:
    records = map(game_record, rooms)
    return [write_file(replace(r, tags=r.tags | (tags or {})), file_format) for r in records]


def nameless_record(room: Room) -> bytes:
    """Names stay in the room alone, where a guest who deletes their data can take theirs away."""
    record = game_record(room)
    return msgspec.json.encode(replace(record, players=("",) * len(record.players)))


def sent_record(body: bytes) -> bytes:
    """The same text for the same record, however it was laid out."""
    return msgspec.json.encode(read_record(json_text(body)))


def check(record: bytes) -> None:
    replay(read_record(record))


@functools.lru_cache(maxsize=4)
def scenes(data: bytes) -> bytes:
    record = read_record(data)
    seats = range(len(record.players))
    shown = [
        {"position": play.position, "turn": play.turn, "views": [play.view(s) for s in seats]}
        for play in replay(record)
    ]
    return msgspec.json.encode({"record": record, "scenes": shown})


def review_file(data: bytes, file_format: str | None) -> tuple[str, File]:
    """The game's name, and the file."""
    record = read_record(data)
    return record.game, write_file(record, file_format)


def notes_summed_up(data: bytes, written: list[bytes]) -> bytes:
    record = read_record(data)
    notes = [msgspec.json.decode(note, type=Note) for note in written]
    players = None
    if len(notes) == len(record.moves):
        seats = range(len(record.players))
        players = [performance(GAMES[record.game], notes, seat) for seat in seats]
    return msgspec.json.encode({"notes": notes, "players": players})


def lessons_for(data: bytes, written: list[bytes], seat: int) -> tuple[bytes, dict[int, bytes]]:
    """A seat's form in a reviewed game, and its mistakes by ply."""
    notes = [msgspec.json.decode(note, type=Note) for note in written]
    form, found = learn_from(read_record(data), notes, seat)
    return msgspec.json.encode(form), {p: msgspec.json.encode(each) for p, each in found.items()}


def game_and_players(data: bytes) -> tuple[str, tuple[str, ...]]:
    record = read_record(data)
    return record.game, record.players
