"""How a room came to be and what was chosen for it, and what follows from that."""

import functools
from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from dvorik_engines import Level, WrittenPosition

GRACE_MS = 120_000
"""Long enough to take a call or answer a message on the same phone."""


class Absence(Struct, frozen=True):
    """What the others may do about someone who is away, once they have waited `grace_ms`."""

    grace_ms: int
    may_be_claimed: bool
    """Whether they may have the game forfeited, besides having the computer stand in."""


class Untimed(Struct, frozen=True, tag="untimed", tag_field="kind"):
    absence: ClassVar[Absence] = Absence(GRACE_MS, may_be_claimed=False)

    @property
    def time_control(self) -> str:
        """As the PGN tag has it."""
        return "-"


class Fischer(Struct, frozen=True, tag="fischer", tag_field="kind", forbid_unknown_fields=True):
    """So many seconds for the game, and `increment` more after each move."""

    absence: ClassVar[Absence] = Absence(GRACE_MS, may_be_claimed=True)

    seconds: Annotated[int, Meta(ge=1, le=10_800)]
    increment: Annotated[int, Meta(ge=0, le=180)] = 0

    @property
    def time_control(self) -> str:
        return f"{self.seconds}+{self.increment}"


Clock = Untimed | Fischer

STRANGERS_CLOCK = Fischer(seconds=600, increment=10)
RATED_COMPUTER_CLOCK = Fischer(seconds=1800, increment=30)
"""Long enough not to be felt. It is there so that abandoning a rated game loses it."""


class Origin(StrEnum):
    FRIEND = "friend"
    """Its host waits for someone to come."""
    COMPUTER = "computer"
    """Its host wanted the computer at once."""
    SEEK = "seek"
    """Two strangers were paired."""


class Options(Struct, frozen=True, omit_defaults=True):
    game: str
    variants: tuple[str, ...] = ()
    public: bool = False
    fill_after: float | None = None
    level: Level = Level.MEDIUM
    clock: Clock = Untimed()
    match_to: int | None = None
    rated: bool = False
    position: WrittenPosition | None = None
    """Where each game starts, if not from the beginning."""
    origin: Origin = Origin.FRIEND


class Allowances(Struct, frozen=True):
    newcomers: bool
    """Someone for whom no seat is reserved may take a free one, or knock."""
    displacing_computer: bool
    """A late friend takes the computer's seat unasked, so long as no person has moved."""
    help: bool
    """The coach, takebacks, and the computer standing in."""
    listing_with_computer: bool
    """A public room stays so when the computer takes a seat."""


@functools.cache
def allowances(origin: Origin, rated: bool, public: bool) -> Allowances:
    # Whoever lists a game and asks for the computer at once wants watchers, not opponents.
    for_watching = public and origin is Origin.COMPUTER
    return Allowances(
        newcomers=not rated,
        displacing_computer=not rated and not for_watching,
        help=not rated,
        listing_with_computer=origin is not Origin.SEEK,
    )
