"""What someone asks for in a new tournament, and the terms that they get."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from dvorik.domain.guests import tidy_title
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.options import DAY_MS, STRANGERS_CLOCK, DaysPerMove, Origin
from dvorik.domain.rooms.wanted import NewRoom, WantedClock, options_for_others
from dvorik.domain.tournaments.tournament import System, Terms
from dvorik_engines import Level, Phrase

MAX_ROUNDS = 20
WAIT_SECONDS = 300
PAUSE_SECONDS = 10
LONGEST_WAIT_DAYS = 14

_ONLY_SWISS = Phrase(
    en="Only a Swiss has a number of `rounds` to choose",
    ru="Число туров (`rounds`) выбирают только в швейцарской системе",
)
_ONLY_ROUND_ROBIN = Phrase(
    en="Only a round robin can be `double`",
    ru="В два круга (`double`) бывает только круговой турнир",
)


class NewTournament(Struct, forbid_unknown_fields=True):
    name: str
    game: str
    system: System
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None
    double: bool = False
    clock: WantedClock | UnsetType | None = UNSET
    variants: frozenset[str] = frozenset()
    match_to: int | None = None
    club: str | None = None
    computer: Level | None = None
    wait: Annotated[float, Meta(ge=1, le=3600)] = WAIT_SECONDS
    pause: Annotated[float, Meta(ge=0, le=3600)] | None = PAUSE_SECONDS


def terms_for(wanted: NewTournament, code: str) -> Terms:
    if wanted.rounds and wanted.system != "swiss":
        raise RefusalError("bad_request", _ONLY_SWISS)
    if wanted.double and wanted.system != "round_robin":
        raise RefusalError("bad_request", _ONLY_ROUND_ROBIN)
    # One player who sat and thought for ever would hold up everyone.
    usual = WantedClock(STRANGERS_CLOCK.seconds, STRANGERS_CLOCK.increment)
    room = NewRoom(
        wanted.game,
        variants=wanted.variants,
        level=(wanted.computer or Level.MEDIUM).value,
        clock=usual if wanted.clock is UNSET else wanted.clock,
        match_to=wanted.match_to,
    )
    options, wait_ms = options_for_others(room, Origin.TOURNAMENT, code), round(wanted.wait * 1000)
    if isinstance(options.clock, DaysPerMove):
        wait_ms = (options.clock.days or LONGEST_WAIT_DAYS) * DAY_MS
    return Terms(
        tidy_title(wanted.name),
        wanted.system,
        options,
        wait_ms,
        pause_ms=None if wanted.pause is None else round(wanted.pause * 1000),
        rounds=wanted.rounds,
        cycles=2 if wanted.double else 1,
        computer=wanted.computer is not None,
    )
