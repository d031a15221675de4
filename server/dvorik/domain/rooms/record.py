"""A room's game as a record to keep."""

from datetime import datetime

from msgspec.structs import replace

from dvorik.domain.rooms.room import Room, Seat
from dvorik_engines.formats.records import GameRecord, Result, record_of, termination

COMPUTER = "Computer"


def name_of(seat: Seat) -> str:
    return seat.guest.name if seat.guest else COMPUTER


def game_record(room: Room) -> GameRecord:
    """It reveals every card and the secret, so the game must be over or off the table."""
    assert room.table
    # A game against the computer leaves the table unfinished when a friend is let in.
    result = room.table.result or Result(None, "aborted")
    names = list(map(name_of, room.seats))
    record = record_of(room.replay(room.table), room.setup(room.table), names, result)
    stood_in = set(room.table.stood_in)
    moves = tuple(replace(made, stand_in=ply in stood_in) for ply, made in enumerate(record.moves))
    tags = {
        "Date": f"{datetime.fromtimestamp(room.table.started / 1000):%Y.%m.%d}",
        "Round": str(room.number),
        "TimeControl": room.options.clock.time_control,
        "Termination": termination(result),
    }
    proof = record.fair and replace(record.fair, set_up=room.options.position is not None)
    return replace(record, moves=moves, tags=tags, fair=proof)
