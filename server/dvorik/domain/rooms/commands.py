"""Everything that can happen to a room. What people ask for is decoded straight into these."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.receipts import Ticket
from dvorik.domain.rooms.room import OfferKind, Pace, Remark

Entropy = Annotated[str, Meta(max_length=64, pattern=r"^[ -~]*\Z")]


class Message(Struct, frozen=True, tag_field="type"):
    """Something that a client sends."""


class Sit(Message, frozen=True, tag="sit"):
    entropy: Entropy | None = None


class Move(Message, frozen=True, tag="move"):
    step: int
    move: str
    spent: Annotated[int, Meta(ge=0)] | None = None


class PassRound(Message, frozen=True, tag="pass_round"):
    on: bool = True


class Choose(Message, frozen=True, tag="choose"):
    seen: Annotated[int, Meta(ge=0)]
    """The step that the chooser was looking at."""
    moves: Annotated[tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=36)]


class Prefer(Message, frozen=True, tag="prefer"):
    pace: Pace = "normal"
    auto_pass: bool = False


class Resign(Message, frozen=True, tag="resign"):
    pass


class Rematch(Message, frozen=True, tag="rematch"):
    entropy: Entropy | None = None


class DeclineRematch(Message, frozen=True, tag="decline_rematch"):
    pass


class Withdraw(Message, frozen=True, tag="withdraw"):
    pass


class Cancel(Message, frozen=True, tag="cancel"):
    pass


class KeepWaiting(Message, frozen=True, tag="keep_waiting"):
    pass


class Fill(Message, frozen=True, tag="fill"):
    pass


class Knock(Message, frozen=True, tag="knock"):
    pass


class Admit(Message, frozen=True, tag="admit"):
    guest: str


class Dismiss(Message, frozen=True, tag="dismiss"):
    guest: str


class AskSeat(Message, frozen=True, tag="ask_seat"):
    seat: int


class AnswerSeat(Message, frozen=True, tag="answer_seat"):
    guest: str
    accept: bool


class MakeOffer(Message, frozen=True, tag="offer"):
    kind: OfferKind


class Answer(Message, frozen=True, tag="answer"):
    kind: OfferKind
    accept: bool


class Claim(Message, frozen=True, tag="claim"):
    seat: int


class StandIn(Message, frozen=True, tag="stand_in"):
    seat: int


class Say(Message, frozen=True, tag="say"):
    remark: Remark


class Chat(Message, frozen=True, tag="chat"):
    text: str


class Mute(Message, frozen=True, tag="mute"):
    on: bool = True


Talking = Chat | Mute
Seating = Sit | Cancel | KeepWaiting | Fill | Knock | Admit | Dismiss | AskSeat | AnswerSeat
Asking = Rematch | DeclineRematch | MakeOffer | Answer | Withdraw
Secret = PassRound | Choose | Prefer
"""Nobody else learns even that one of these was sent."""
MaySit = Sit | Rematch | Knock | AskSeat
Action = Move | Seating | Talking | Asking | Secret | Resign | Claim | StandIn | Say


class GuestAction(Struct, frozen=True):
    """What a person asked for, and the node that heard it."""

    action: Action
    guest: Guest | None
    node: str
    ticket: Ticket | None = None
    rating: int | None = None
    """The guest's, if they may be sitting down in a rated room."""


class Presence(Struct, frozen=True):
    """Everyone, by id, who has this room open on a node."""

    node: str
    guests: Mapping[str, Guest]
    hidden: frozenset[str] = frozenset()
    """Those of them who have it only in hidden tabs."""


class ComputerMove(Struct, frozen=True):
    step: int
    move: str
    weakened: bool = False
    """It was chosen by a lesser player than the room's level."""


class Counted(Struct, frozen=True):
    """A rated game's result has been counted: by guest id, the new rating and the change."""

    number: int
    guests: Mapping[str, tuple[int, int]]


class Forget(Struct, frozen=True):
    """The guest has deleted their data."""

    guest: Guest


class Rename(Struct, frozen=True):
    """The server's host has given the guest this name."""

    guest: Guest


class CallOff(Struct, frozen=True):
    """Close the room. A game in progress counts for nobody."""


class Concede(Struct, frozen=True):
    """These seats of an arranged room will not come. A game that has begun goes on."""

    seats: tuple[int, ...]


class Seeking(Struct, frozen=True):
    """For a standing seek: a stranger `came` or `left`, or its owner has `met` one."""

    what: Literal["came", "left", "met"]
    until: int = 0
    """When that stranger stops waiting."""


class Tick(Struct, frozen=True):
    """Nothing but the passing of time."""


Command = (
    GuestAction | Presence | ComputerMove | Counted | Forget | Rename | CallOff | Concede
    | Seeking | Tick
)  # fmt: skip
