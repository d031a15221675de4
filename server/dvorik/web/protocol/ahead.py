"""What a state tells one seat, and no other, of the moves that it has chosen ahead."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType

from dvorik.domain.rooms import ahead, unattended
from dvorik.domain.rooms.room import Lapse, Room


class AheadState(Struct, gc=False, omit_defaults=True):
    options: Sequence[str] = ()
    chosen: Sequence[str] = ()
    lapsed: Lapse | None = None
    automatic: str | None = None
    """The move that the server is about to make for me, on my turn."""


_NOTHING = AheadState()


def ahead_state(room: Room, you: int | None) -> AheadState | UnsetType:
    table = room.table
    if you is None or table is None or not (table.round or table.lapses):
        return UNSET
    arranged = unattended.arranged_move(room) if you == room.turn else None
    options = ahead.options(room, you) if arranged or you != room.turn else ()
    lapsed, automatic = table.lapses.get(you), arranged[1] if arranged else None
    state = AheadState(options or (), ahead.chosen(room, you), lapsed, automatic)
    return UNSET if state == _NOTHING else state
