"""How long the computer takes over a move, so that people can follow the game."""

from dvorik.domain.rooms import levels
from dvorik.domain.rooms.playing import only_computers_remain
from dvorik.domain.rooms.room import PACES, Pace, Room
from dvorik_engines import Level

Span = tuple[int, int]
"""The least and the most milliseconds."""

PAUSES: dict[Pace, Span] = {"slow": (2000, 2700), "normal": (600, 1300), "quick": (300, 500)}
BRISK_PAUSES: dict[Pace, Span] = {"slow": (1400, 1900), "normal": (350, 500), "quick": (200, 300)}
"""Within a round among several computers, where a person sits through many small moves."""
MASTER_PAUSES: dict[Pace, Span] = {
    "slow": (2000, 2700),
    "normal": (1200, 1900),
    "quick": (700, 900),
}
"""Each covers the master's thinking too, so that a forced move gives no hand away."""
MASTER_PASS_MS = 700
PLAYING_OUT_MS = 200
"""With only computers left in a game, the people are just waiting for its end."""


def pace_of(room: Room) -> Pace:
    """The slowest that anyone at the table wishes for, so that nobody is hurried."""
    wished = (seat.wishes.pace for seat in room.seats if seat.seated)
    return min(wished, key=PACES.index, default="normal")


def pause_before(room: Room, move: str) -> Span:
    """How long after `Table.changed_at` the computer is to play this move."""
    if move == room.game.formality:
        return 0, 0
    passes = move == room.game.pass_text
    if only_computers_remain(room):
        return (0, 0) if passes else (PLAYING_OUT_MS, PLAYING_OUT_MS)
    if levels.strongest(room) is Level.MASTER:
        return (MASTER_PASS_MS, MASTER_PASS_MS) if passes else MASTER_PAUSES[pace_of(room)]
    if passes:
        return 0, 0
    is_brisk = room.table and room.table.round and len(room.seats) - room.people > 1
    return (BRISK_PAUSES if is_brisk else PAUSES)[pace_of(room)]
