"""A game's earlier positions, as a player or a spectator saw them or would have."""

from itertools import islice

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_allowed
from dvorik.domain.rooms.events import Moved
from dvorik.domain.rooms.room import Room

MOST_MOVES = 24
MOST_MOVES_BROWSED = 100


class PastScene(Struct):
    ply: int
    view: object
    turn: int | None
    last: Moved | None


class PastScenes(Struct):
    step: int
    scenes: list[PastScene]


def scenes_between(room: Room, guest: Guest | None, first: int, last: int | None) -> PastScenes:
    """From the position after `first` moves to that after `last`, by default the present one.

    Of too long a stretch, the end is given.
    """
    seat, table, play = room.seat_of(guest), room.table, room.play
    if table is None or play is None:
        raise not_allowed("No game has begun in this room", "В этой комнате партия не началась")
    made = [None, *map(Moved, map(int, table.movers), table.moves)]
    most = MOST_MOVES if last is None else MOST_MOVES_BROWSED
    last = len(table.moves) if last is None else min(last, len(table.moves))
    history = islice(enumerate(play.history()), min(max(first, last - most), last), last + 1)
    return PastScenes(
        room.step, [PastScene(at, then.view(seat), then.turn, made[at]) for at, then in history]
    )
