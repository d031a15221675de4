"""Typed messages between the players of a private room.

The room holds only who may read from where. The words are stored beside it, by the same commit.
"""

import math
import unicodedata
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RateLimitedError, RefusalError, not_allowed
from dvorik.domain.rooms.commands import Chat, Command, GuestAction
from dvorik.domain.rooms.room import Room, Talk, Talker
from dvorik_engines import Phrase

MAX_LENGTH = 500
LINES_PER_PLAYER = 500
BURST = 20
PAUSE_MS = 2000

_EMPTY = Phrase(en="A message cannot be empty", ru="Сообщение не может быть пустым")
_TOO_LONG = Phrase(
    en="A message may have at most {limit} characters",
    ru="Длина сообщения — не больше {limit} знаков",
).fill(limit=MAX_LENGTH)
_CONTROLS = Phrase(
    en="A message cannot hold control characters", ru="В сообщении не может быть управляющих знаков"
)
_TOO_FAST = Phrase(
    en="Too many messages: the limit is {burst} at once, then one in {pause} s",
    ru="Слишком много сообщений: можно {burst} сразу, затем одно в {pause} с",
).fill(burst=BURST, pause=PAUSE_MS // 1000)
_TOO_MANY = Phrase(
    en="You have sent the {limit} messages that one room keeps. Go on in a new room",
    ru="Комната хранит не больше {limit} ваших сообщений. Продолжите в новой комнате",
).fill(limit=LINES_PER_PLAYER)


class Line(Struct, frozen=True):
    """One message, as it is stored."""

    n: int
    """Its place among the room's messages, from 0."""
    number: int
    """The room's game during which it was written."""
    guest: str
    text: str
    at: int
    """Milliseconds since 1970."""


def is_open(room: Room) -> bool:
    return room.options.by_invitation and not room.closed


def write(room: Room, author: Guest, text: str, now: int) -> Room:
    _check(text)
    talk = _joined(room, author)
    talker = talk.talkers[author.id]
    if talker.written >= LINES_PER_PLAYER:
        raise RefusalError("not_allowed", _TOO_MANY)
    if (wait_ms := talker.rested_at - now - (BURST - 1) * PAUSE_MS) > 0:
        raise RateLimitedError(_TOO_FAST, math.ceil(wait_ms / 1000))
    rested_at = max(talker.rested_at, now) + PAUSE_MS
    talker = replace(talker, written=talker.written + 1, last=talk.count, rested_at=rested_at)
    talkers = talk.talkers | {author.id: talker}
    return replace(room, talk=replace(talk, count=talk.count + 1, talkers=talkers))


def mute(room: Room, guest: Guest, on: bool) -> Room:
    talk = _joined(room, guest)
    if talk.talkers[guest.id].muted == on:
        return room
    talkers = talk.talkers | {guest.id: replace(talk.talkers[guest.id], muted=on)}
    return replace(room, talk=replace(talk, talkers=talkers))


def _check(text: str) -> None:
    if not text.strip():
        raise RefusalError("bad_message", _EMPTY)
    if len(text) > MAX_LENGTH:
        raise RefusalError("bad_message", _TOO_LONG)
    if any(unicodedata.category(each) == "Cc" and each not in "\n\t" for each in text):
        raise RefusalError("bad_message", _CONTROLS)


def _joined(room: Room, speaker: Guest) -> Talk:
    """The room's talk, in which whoever has sat down since the last message starts at the next."""
    if not is_open(room):
        raise not_allowed(
            "Messages are only for private rooms", "Переписка есть только в закрытых комнатах"
        )
    talk = room.talk or Talk()
    seated = [speaker, *(seat.guest for seat in room.seats if seat.seated and seat.guest)]
    newcomers = {guest.id: Talker(first=talk.count) for guest in seated if guest.id}
    return replace(talk, talkers=newcomers | talk.talkers)


def without_leavers(room: Room) -> Room:
    """Whoever no longer has a place in the room takes their words with them."""
    if (talk := room.talk) is None:
        return room
    gone = [guest_id for guest_id in talk.talkers if place_of(room, guest_id) is None]
    if not gone:
        return room
    talkers = {guest_id: each for guest_id, each in talk.talkers.items() if guest_id not in gone}
    erased = talk.erased + sum(talk.talkers[guest_id].written for guest_id in gone)
    return replace(room, talk=replace(talk, talkers=talkers, erased=erased))


def place_of(room: Room, guest_id: str) -> int | None:
    return room.place_of(Guest(guest_id, ""))


def added_by(command: Command, room: Room, wall_time: int) -> list[Line]:
    """What a command that has changed the room to this one has added to its messages."""
    if room.talk:
        match command:
            case GuestAction(Chat(text), Guest(guest_id)):
                return [Line(room.talk.count - 1, room.number, guest_id, text.strip(), wall_time)]
    return []


def current(room: Room, lines: Iterable[Line]) -> list[Line]:
    """Those that belong to the room as it stands, which may have been read at another moment."""
    talk = room.talk or Talk()
    return [line for line in lines if line.n < talk.count and line.guest in talk.talkers]


def shown_to(room: Room, guest_id: str, lines: Iterable[Line]) -> list[Line]:
    if room.talk is None or (reader := room.talk.talkers.get(guest_id)) is None:
        return []
    return [
        line
        for line in current(room, lines)
        if line.n >= reader.first and (line.guest == guest_id or not reader.muted)
    ]


def unanswered_by(room: Room, guest: Guest) -> int | None:
    """The latest message, if the guest may read it and another wrote it."""
    talkers = room.talk.talkers if room.talk else {}
    if (reader := talkers.get(guest.id)) is None or reader.muted:
        return None
    latest = max(talker.last for talker in talkers.values())
    return latest if latest > reader.last and latest >= reader.first else None


def has_news_for(guest: Guest, before: Room, room: Room) -> bool:
    """Whether someone else has just written, and the guest wants to hear of it."""
    was, talk = before.talk or Talk(), room.talk
    if talk is None or talk.count == was.count or (reader := talk.talkers.get(guest.id)) is None:
        return False
    return not reader.muted and reader.written == was.talkers.get(guest.id, Talker()).written
