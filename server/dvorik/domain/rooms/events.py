"""What a command made happen. Events are sent to spectators too, so they hold nothing secret."""

from typing import Literal

from msgspec import Struct

from dvorik.domain.rooms.room import ForfeitReason, OfferKind

OfferEnding = Literal["accepted", "declined", "withdrawn", "lapsed"]


class _Event(Struct, frozen=True, tag_field="type", gc=False):
    pass


class GameStarted(_Event, frozen=True, tag="started"):
    pass


class Moved(_Event, frozen=True, tag="moved"):
    seat: int
    move: str


class OfferEnded(_Event, frozen=True, tag="offer_ended"):
    kind: OfferKind
    seat: int
    how: OfferEnding


class Forfeited(_Event, frozen=True, tag="forfeited"):
    """At a table that plays on."""

    seat: int
    reason: ForfeitReason


class Reminded(_Event, frozen=True, tag="reminded"):
    """The deadline for this seat's move is near."""

    seat: int


class Weakened(_Event, frozen=True, tag="weakened"):
    pass


class GameEnded(_Event, frozen=True, tag="ended"):
    number: int


class Rated(_Event, frozen=True, tag="rated"):
    pass


class RematchDeclined(_Event, frozen=True, tag="rematch_declined"):
    seat: int


class GameReplaced(_Event, frozen=True, tag="replaced"):
    """The game of this number has made way for the room's next."""

    number: int


class Settled(_Event, frozen=True, tag="settled"):
    """A tournament's pairing has its verdict, with the game of this number or with none."""

    number: int
    tournament: str


class SeatChanged(_Event, frozen=True, tag="seat"):
    """`joined` is a late friend in the computer's place, for whom the game starts afresh.

    `shared` is a second device let in, and `reclaimed` is the seat's owner putting it out.
    """

    seat: int
    how: Literal["joined", "away", "back", "stand_in", "shared", "reclaimed"]


Event = (
    GameStarted | Moved | OfferEnded | Forfeited | Weakened | GameEnded | Rated
    | Reminded | RematchDeclined | GameReplaced | Settled | SeatChanged
)  # fmt: skip
OutboxEvent = GameEnded | GameReplaced | Settled
"""The events that matter outside the room."""


class Moment:
    """When a command is obeyed, and what has happened in obeying it so far."""

    __slots__ = ("events", "now", "wall_time")

    def __init__(self, now: int, wall_time: int) -> None:
        self.now = now
        """On the service clock."""
        self.wall_time = wall_time
        """Milliseconds since 1970, for dates."""
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)
