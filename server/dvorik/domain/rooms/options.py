"""How a room came to be and what was chosen for it, and what follows from that."""

import functools
from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from dvorik_engines import Level, WrittenPosition

GRACE_MS = 120_000
"""Long enough to take a call or answer a message on the same phone."""
DAY_MS = 24 * 60 * 60 * 1000

LevelName = Literal["easy", "medium", "hard", "master", "adaptive"]
Days = Literal[1, 3, 7, 14]
Seconds = Annotated[int, Meta(ge=1, le=10_800)]
Increment = Annotated[int, Meta(ge=0, le=180)]
MoveSeconds = Annotated[int, Meta(ge=5, le=3600)]


class Absence(Struct, frozen=True):
    """What the others may do about someone who is away, once they have waited `grace_ms`."""

    grace_ms: int | None
    """None where being away is the usual thing, and nobody is waited for."""
    may_be_claimed: bool
    """Whether they may have the game forfeited, besides having the computer stand in."""


class Untimed(Struct, frozen=True, tag="untimed", tag_field="kind"):
    absence: ClassVar[Absence] = Absence(GRACE_MS, may_be_claimed=False)

    @property
    def time_control(self) -> str:
        """As the PGN tag has it."""
        return "-"


class Fischer(Struct, frozen=True, tag="fischer", tag_field="kind"):
    """So many seconds for the game, and `increment` more after each move."""

    absence: ClassVar[Absence] = Absence(GRACE_MS, may_be_claimed=True)

    seconds: Seconds
    increment: Increment = 0

    @property
    def time_control(self) -> str:
        return f"{self.seconds}+{self.increment}"


class SecondsPerMove(Struct, frozen=True, tag="per_move", tag_field="kind"):
    """So many seconds for each move, of which none carry over."""

    absence: ClassVar[Absence] = Absence(GRACE_MS, may_be_claimed=True)

    seconds: MoveSeconds

    @property
    def time_control(self) -> str:
        return f"1/{self.seconds}"


class DaysPerMove(Struct, frozen=True, tag="days", tag_field="kind"):
    """A game across days. With `days` None, a move may take as long as it likes."""

    absence: ClassVar[Absence] = Absence(None, may_be_claimed=False)

    days: Days | None

    @property
    def time_control(self) -> str:
        return f"1/{self.days * DAY_MS // 1000}" if self.days else "-"

    @property
    def reminder_ms(self) -> int:
        """How long before the deadline a reminder comes."""
        return min(DAY_MS, (self.days or 0) * DAY_MS // 4)


TickingClock = Fischer | SecondsPerMove
Clock = Untimed | TickingClock | DaysPerMove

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
    CHALLENGE = "challenge"
    """Its host reserved the other seat for someone they know."""
    ONE_DEVICE = "one_device"
    """Its host holds both seats, and passes the device back and forth."""
    TOURNAMENT = "tournament"
    """It is one pairing of a round."""
    CLASS = "class"
    """A club's organiser paired its members off."""


ARRANGED = (Origin.TOURNAMENT, Origin.CLASS)
"""Someone else chose who plays, and the room waits for them only so long."""


class Options(Struct, frozen=True, omit_defaults=True):
    game: str
    variants: tuple[str, ...] = ()
    public: bool = False
    fill_after: float | None = None
    level: Level = Level.MEDIUM
    adaptive: bool = False
    """The computer plays by the room's `skill`, and not at `level`."""
    clock: Clock = Untimed()
    match_to: int | None = None
    rated: bool = False
    position: WrittenPosition | None = None
    """Where each game starts, if not from the beginning."""
    origin: Origin = Origin.FRIEND
    seeking: bool = False
    """Its host wanted a stranger, got the computer, and is told when one comes."""
    arranged_by: str | None = None
    """The code of its tournament; or for a class, of its club."""

    @property
    def level_name(self) -> LevelName:
        return "adaptive" if self.adaptive else self.level.value

    @property
    def by_invitation(self) -> bool:
        """Whether those who play here are no strangers to each other."""
        return not self.public and self.origin not in (Origin.SEEK, *ARRANGED)


class Allowances(Struct, frozen=True):
    newcomers: bool
    """Someone for whom no seat is reserved may take a free one, or knock."""
    displacing_computer: bool
    """A late friend takes the computer's seat unasked, so long as no person has moved."""
    computers: bool
    """The computer may take a seat that nobody has sat in."""
    help: bool
    """The coach, takebacks, and the computer standing in."""
    listing_with_computer: bool
    """A public room stays so when the computer takes a seat."""


@functools.cache
def allowances(origin: Origin, rated: bool, public: bool) -> Allowances:
    # Whoever lists a game and asks for the computer at once wants watchers, not opponents.
    for_watching = public and origin is Origin.COMPUTER
    reserved = origin in (Origin.CHALLENGE, Origin.ONE_DEVICE, *ARRANGED)
    return Allowances(
        newcomers=origin is Origin.FRIEND or (not rated and not reserved),
        displacing_computer=not rated and not for_watching,
        computers=not reserved and not (rated and origin is Origin.FRIEND),
        help=not rated and origin is not Origin.TOURNAMENT,
        listing_with_computer=origin is not Origin.SEEK,
    )
