"""What else goes over a socket, besides actions coming in and states going out."""

import msgspec
from msgspec import Struct

from dvorik import metrics
from dvorik.domain.refusal import RateLimitedError, RefusalError
from dvorik.domain.rooms.commands import Action, Message
from dvorik.domain.rooms.receipts import Ticket
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.tallies import Tally, rolls_in, tallies_in
from dvorik.web.protocol.reading import read_json
from dvorik.web.protocol.responses import FAILURE, FAILURE_CODE
from dvorik.web.protocol.state import Played, State, may_move
from dvorik.web.protocol.talk import ChatLine
from dvorik_engines import Language, Phrase

_NOT_TEXT = Phrase(
    en="Messages are JSON in text frames", ru="Сообщения — это JSON в текстовых кадрах"
)


class Ping(Message, frozen=True, tag="ping"):
    pass


class AskHistory(Message, frozen=True, tag="history"):
    pass


class AskGuide(Message, frozen=True, tag="guide"):
    pass


class Subscribe(Message, frozen=True, tag="subscribe"):
    topic: str


class Unsubscribe(Message, frozen=True, tag="unsubscribe"):
    topic: str


Subscription = Subscribe | Unsubscribe


class Visibility(Message, frozen=True, tag="visibility"):
    """Whoever has a room only in hidden tabs is sent notifications of it."""

    hidden: bool


Question = Ping | AskHistory | AskGuide
Incoming = Action | Question | Visibility | Subscription


class _Envelope(Struct):
    id: msgspec.Raw = msgspec.Raw()


class Pong(Struct, tag="pong"):
    seq: int | None


class TopicData(Struct, tag="topic"):
    topic: str
    data: object


class OwnRooms(Struct):
    rooms: list[State]


class PublicRooms(Struct):
    rooms: list[State]
    more: bool


class Boards(Struct):
    rooms: list[State]


class Spectators(Struct, tag="spectators"):
    count: int


class Error(Struct, tag="error", omit_defaults=True):
    code: str
    message: str
    retry_after: int | None = None
    id: str | None = None
    topic: str | None = None


class Ack(Struct, tag="ack"):
    id: str


class PastMove(Played, omit_defaults=True):
    dice: tuple[int, int] | None = None


class History(Struct, tag="history", omit_defaults=True):
    step: int
    moves: list[PastMove]
    tallies: list[Tally] = []


class Guide(Struct, tag="guide"):
    step: int
    guide: object


Outgoing = State | ChatLine | Error | Ack | History | Guide | Spectators | Pong | TopicData

_DECODER: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)
_ENVELOPE = msgspec.json.Decoder(_Envelope)
_TICKET = msgspec.json.Decoder(Ticket)
frame = msgspec.json.Encoder().encode


def read_frame(text: str | None) -> Incoming:
    if text is None:
        raise RefusalError("bad_message", _NOT_TEXT)
    return read_json(_DECODER, text, "bad_message")


def read_ticket(text: str | None) -> Ticket | None:
    """Read apart from the message, so that even the refusal of a bad one can bear its `id`."""
    if text is None or '"id"' not in text or not read_json(_ENVELOPE, text, "bad_message").id:
        return None
    return read_json(_TICKET, text, "bad_message")


def refusal_frame(
    refusal: RefusalError,
    language: Language,
    ticket: Ticket | None = None,
    topic: str | None = None,
) -> bytes:
    metrics.REFUSALS.labels(refusal.code).inc()
    wait = refusal.retry_after if isinstance(refusal, RateLimitedError) else None
    message = refusal.phrase.say(language)
    return frame(Error(refusal.code, message, wait, ticket.id if ticket else None, topic))


def failure_frame(language: Language, ticket: Ticket | None = None) -> bytes:
    return frame(Error(FAILURE_CODE, FAILURE.say(language), id=ticket.id if ticket else None))


def history(room: Room) -> History:
    pairs = zip(room.table.movers, room.table.moves, strict=True) if room.table else ()
    rolls = rolls_in(room)
    moves = [
        PastMove(int(seat), move, rolls[ply] if rolls else None)
        for ply, (seat, move) in enumerate(pairs)
    ]
    return History(room.step, moves, tallies_in(room, rolls))


def guide(room: Room, you: int | None) -> Guide:
    play = room.play if may_move(room, you) else None
    return Guide(room.step, room.game.guide(play.state) if play else None)
