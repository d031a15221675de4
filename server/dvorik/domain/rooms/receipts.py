"""Actions that are safe to send again: each is obeyed once, and only in the game it was made in."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.room import Room
from dvorik_engines import Phrase

KEPT_PER_SEAT = 4

ActionId = Annotated[str, Meta(pattern=r"^[!-~]{1,36}\Z")]

_TOO_LATE = Phrase(
    en="That came too late: the game has moved on", ru="Слишком поздно: игра уже ушла вперёд"
)


class Ticket(Struct, frozen=True):
    """What tells a action from any other, and the game and the step that it is for, if it says."""

    id: ActionId
    number: int | None = None
    step: int | None = None


def once(room: Room, guest: Guest | None, ticket: Ticket | None, obey: Callable[[], Room]) -> Room:
    """The room after `obey`, unless the guest's seat holds a receipt for this ticket already."""
    if ticket is None:
        return obey()
    seat = room.own_or_shared_place(guest)
    if seat is not None and ticket.id in room.seats[seat].receipts:
        return room
    if ticket.number not in (None, room.number) or ticket.step not in (None, room.step):
        raise RefusalError("stale_step", _TOO_LATE)
    after = obey()
    seat = after.own_or_shared_place(guest)  # A rematch may have changed it.
    if after is room or seat is None:
        return after
    receipts = (ticket.id, *after.seats[seat].receipts)[:KEPT_PER_SEAT]
    return replace(
        after, seats=after.seats_with(seat, replace(after.seats[seat], receipts=receipts))
    )
