"""What a guest is told of a room that they are not looking at."""

from typing import Literal

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.rooms import clocks
from dvorik.domain.rooms.leaving import guests_of
from dvorik.domain.rooms.options import ARRANGED, DaysPerMove, Origin, TickingClock
from dvorik.domain.rooms.room import Room
from dvorik_engines import Phrase

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS

_CHALLENGE = Phrase(en="You are challenged to a game.", ru="Вас зовут сыграть.")
_BOARD = Phrase(en="Your board is ready.", ru="Ваша доска готова.")
_SAT = Phrase(en="A friend has sat down at your table.", ru="К вам за стол сели.")
_TURN = Phrase(en="It’s your move.", ru="Ваш ход.")
_HOURS_LEFT = Phrase(en="About {count} h left to move.", ru="На ход осталось около {count} ч.")
_MINUTES_LEFT = Phrase(en="Under an hour left to move.", ru="На ход осталось меньше часа.")
_MESSAGE = Phrase(en="You have a new message.", ru="Вам новое сообщение.")
_SHARED = Phrase(
    en="Another device was let into your seat. If it is not yours, open the game to undo that.",
    ru="На ваше место пустили другое устройство. Если оно не ваше, откройте партию и отмените это.",
)
_TITLE = Phrase(en="{game} · {names}", ru="{game} · {names}")


class Notice(Struct, frozen=True, array_like=True):
    why: Literal["challenge", "board", "friend_sat", "turn", "deadline", "message", "seat_shared"]
    mark: int
    """What must be unchanged for it to be true still: the room's `step`; or for a message, the
    `looked_until` of its reader's seat.
    """


def is_worth_telling(notice: Notice, room: Room, guest: Guest) -> bool:
    index = room.place_of(guest)
    if notice.why == "seat_shared":  # The other device may well be looking.
        return any(device.owner == guest.id and device.is_in for device in room.second_devices)
    if index is None or room.on_one_device or room.seats[index].looking:
        return False
    seat, has_company = room.seats[index], len(guests_of(room)) > 1
    if notice.why == "message":
        return has_company and seat.looked_until == notice.mark
    if room.step != notice.mark or room.status == "over":
        return False
    if notice.why in ("challenge", "board"):
        return not seat.seated
    if notice.why == "friend_sat":
        return room.people > 1
    if room.table is None or room.turn != index or room.computer_plays(index):
        return False
    if notice.why == "deadline":
        return True
    # The computer always answers at once, and a reminder says all that this would.
    expected = not has_company and not isinstance(room.options.clock, DaysPerMove)
    return not expected and room.table.reminded_at != room.step


def waits_for(room: Room, guest: Guest) -> bool:
    """Whether the room counts towards the number on the app's icon."""
    index = room.place_of(guest)
    if index is None or room.on_one_device:
        return False
    if room.table:
        return room.turn == index and len(guests_of(room)) > 1 and not room.computer_plays(index)
    return (
        room.options.origin in (Origin.CHALLENGE, *ARRANGED)
        and room.host != guest.id
        and not room.seats[index].seated
    )


def title(room: Room, guest: Guest) -> Phrase:
    names = ", ".join(other.name for other in guests_of(room) if other.id != guest.id)
    return _TITLE.fill(game=room.game.title, names=names) if names else room.game.title


def body(notice: Notice, room: Room, guest: Guest, now: int) -> Phrase:
    """A message's text is left out, since anyone nearby can read a locked screen."""
    match notice.why:
        case "challenge":
            return _CHALLENGE
        case "board":
            return _BOARD
        case "friend_sat":
            return _SAT.then(_TURN) if waits_for(room, guest) else _SAT
        case "turn":
            return _TURN
        case "deadline":
            left = (clocks.flag_falls(room) or now) - now
            hours = round(left / HOUR_MS)
            return _HOURS_LEFT.fill(count=hours) if left >= HOUR_MS else _MINUTES_LEFT
        case "seat_shared":
            return _SHARED
        case "message":
            return _MESSAGE


def address(notice: Notice, room: Room) -> str:
    """Where a tap leads. To open a challenge's own page would be to accept it."""
    return "/people" if notice.why == "challenge" else f"/r/{room.code}"


def lifetime_ms(notice: Notice, room: Room, now: int) -> int:
    """How long it is of use to a device that is switched off."""
    if notice.why in ("turn", "deadline") and (flag := clocks.flag_falls(room)):
        return max(MINUTE_MS, flag - now)
    if notice.why == "board" and room.muster:
        return max(MINUTE_MS, room.muster - now)
    in_one_sitting = notice.why == "friend_sat" and isinstance(room.options.clock, TickingClock)
    return HOUR_MS if in_one_sitting else 7 * 24 * HOUR_MS
