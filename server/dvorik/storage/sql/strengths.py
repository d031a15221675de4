"""How well a guest solves puzzles, and plays against the level that adapts."""

import msgspec
import sqlalchemy as sa

from dvorik.domain import learning
from dvorik.domain.guests import Guest
from dvorik.domain.ratings.glicko import Rating
from dvorik.domain.rooms.levels import trial_of_skill
from dvorik.domain.rooms.room import Room
from dvorik.storage.sql import guests
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import puzzle_tries, strengths
from dvorik_engines.coaching.lessons import Puzzle
from dvorik_engines.core.adapting import Skill

_PUZZLES, _ADAPTIVE = "puzzles", "adaptive"


def skill(connection: sa.Connection, guest: Guest, game: str) -> Skill:
    data = _read(connection, guest, game, _ADAPTIVE)
    return msgspec.json.decode(data, type=Skill) if data else Skill()


def add_game(connection: sa.Connection, room: Room) -> None:
    """Call it once for a game, with its players locked."""
    if (trial := trial_of_skill(room)) and (guest := room.seats[trial[1]].guest):
        game = room.options.game
        if guests.lock(connection, [guest.id]):
            _write(connection, guest, game, _ADAPTIVE, skill(connection, guest, game).after(*trial))


def puzzle_rating(connection: sa.Connection, guest: Guest, game: str) -> Rating:
    data = _read(connection, guest, game, _PUZZLES)
    return msgspec.json.decode(data, type=Rating) if data else learning.NEW_SOLVER


def add_try(
    connection: sa.Connection, guest: Guest, game: str, puzzle: Puzzle, solved: bool
) -> None:
    """Only the first at each puzzle counts."""
    row = {"guest_id": guest.id, "game": game, "puzzle": puzzle.id}
    if guests.lock(connection, [guest.id]) and put(connection, puzzle_tries, row):
        after = learning.after_try(puzzle_rating(connection, guest, game), puzzle, solved)
        _write(connection, guest, game, _PUZZLES, after)


def tried(connection: sa.Connection, guest: Guest, game: str) -> list[str]:
    theirs = (puzzle_tries.c.guest_id == guest.id, puzzle_tries.c.game == game)
    return list(connection.scalars(sa.select(puzzle_tries.c.puzzle).where(*theirs)))


def _read(connection: sa.Connection, guest: Guest, game: str, kind: str) -> bytes | None:
    key = (strengths.c.guest_id == guest.id, strengths.c.game == game, strengths.c.kind == kind)
    found: bytes | None = connection.scalar(sa.select(strengths.c.strength).where(*key))
    return found


def _write(connection: sa.Connection, guest: Guest, game: str, kind: str, value: object) -> None:
    strength = {"strength": msgspec.json.encode(value)}
    put(
        connection,
        strengths,
        {"guest_id": guest.id, "game": game, "kind": kind} | strength,
        strength,
    )
