"""Typed messages, as their readers get them."""

from msgspec import Struct

from dvorik.domain.rooms import talk
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.talk import Line


class ChatLine(Struct, tag="chat"):
    seat: int
    """Where its author sits now, which a rematch may change."""
    text: str
    at: int
    n: int
    name: str
    mine: bool


class TalkState(Struct, frozen=True, gc=False):
    muted: bool
    erased: int
    """When this grows, forget the room's messages: those that remain are sent again."""


_UNUSED = TalkState(muted=False, erased=0)


def talk_state(room: Room, you: int | None) -> TalkState | None:
    """None for a reader who cannot write here."""
    if you is None or not talk.is_open(room):
        return None
    if room.talk is None:
        return _UNUSED
    guest = room.seats[you].guest
    talker = room.talk.talkers.get(guest.id) if guest else None
    return TalkState(talker is not None and talker.muted, room.talk.erased)


def chat_line(room: Room, line: Line, reader_id: str) -> ChatLine:
    """For a line that `talk.shown_to` has let through."""
    seat = talk.place_of(room, line.guest)
    assert seat is not None
    author = room.seats[seat].guest
    assert author
    return ChatLine(seat, line.text, line.at, line.n, author.name, line.guest == reader_id)
