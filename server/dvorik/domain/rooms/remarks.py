"""Table talk. Only presets can be said, and each client words them in its reader's language."""

import math

from msgspec.structs import replace

from dvorik.domain.refusal import RateLimitedError
from dvorik.domain.rooms.room import Remark, Room, Said
from dvorik_engines import Phrase

PAUSE_MS = 3000
HEARD_FOR_MS = 6000

_TOO_FAST = Phrase(en="Let the others get a word in", ru="Дайте и другим сказать слово")


def say(room: Room, index: int, remark: Remark, now: int) -> Room:
    seat = room.seats[index]
    if seat.said and (wait_ms := seat.said.at + PAUSE_MS - now) > 0:
        raise RateLimitedError(_TOO_FAST, math.ceil(wait_ms / 1000))
    return replace(room, seats=room.seats_with(index, replace(seat, said=Said(remark, now))))
