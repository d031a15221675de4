"""The last moves of a game as one of its players saw them, or would have."""

from itertools import islice

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_allowed
from dvorik.domain.rooms.events import Moved
from dvorik.domain.rooms.room import Room

MOST_MOVES = 24


class PastScene(Struct):
    ply: int
    view: object
    turn: int | None
    last: Moved | None


class PastScenes(Struct):
    step: int
    scenes: list[PastScene]


def scenes_since(room: Room, guest: Guest, ply: int) -> PastScenes:
    """From the position after `ply` moves to the present one, `MOST_MOVES` back at the furthest."""
    seat, table, play = room.seat_of(guest), room.table, room.play
    if seat is None or table is None or play is None:
        raise not_allowed("You have no game in this room", "В этой комнате у вас нет партии")
    made = [None, *map(Moved, map(int, table.movers), table.moves)]
    first = min(max(ply, len(table.moves) - MOST_MOVES), len(table.moves))
    history = islice(enumerate(play.history()), first, None)
    return PastScenes(
        room.step, [PastScene(at, then.view(seat), then.turn, made[at]) for at, then in history]
    )
