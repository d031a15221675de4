"""A game: its referee, what may be chosen for it, and where its players and its coach are."""

from collections.abc import Iterable
from typing import Any, ClassVar, TypeAlias

from msgspec import Struct

from dvorik_engines.core.analyst import Analyst
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Player, RulesOnlyPlayer
from dvorik_engines.core.rating_pools import RatingPool
from dvorik_engines.core.referee import Move, Referee, Setup, State, View
from dvorik_engines.core.variants import Variant
from dvorik_engines.core.verdicts import Coach, Thresholds
from dvorik_engines.errors import InvalidSetupError, quoted

WHITE_AND_BLACK = (Phrase(en="White", ru="Белые"), Phrase(en="Black", ru="Чёрные"))

_WRONG_SEATS = Phrase(
    en="The number of seats in {game} must be {allowed}, not {seats}",
    ru="Число мест в игре {game} должно быть {allowed}, а не {seats}",
)
_NO_SUCH_VARIANT = Phrase(
    en="There is no variant {variant} of {game}", ru="У игры {game} нет варианта {variant}"
)
_NO_SUCH_MATCH = Phrase(
    en="No match of {game} can stand at this score", ru="В матче по {game} такого счёта не бывает"
)
_NO_COACH = Phrase(en="There is no coach for {game}", ru="Для игры {game} нет тренера")
_NO_ANALYST = Phrase(en="There are no lines for {game}", ru="Для игры {game} нет анализа вариантов")
_NO_SUCH_SEAT = Phrase(en="There is no seat {seat}", ru="Места {seat} нет")


class GameTime(Struct, frozen=True):
    """A clock for the whole game, with `increment` seconds more after each move."""

    seconds: int
    increment: int


class MoveTime(Struct, frozen=True):
    """A clock that starts afresh with each move."""

    per_move: int


class Game(Referee[State, View, Move]):
    """To simply play one, use `Playthrough`.

    `player` and `coach` import what they return, so a process that only referees loads no Numba.
    """

    name: ClassVar[str]
    title: ClassVar[Phrase]
    seat_counts: ClassVar[range] = range(2, 3)
    sides: ClassVar[tuple[Phrase, ...]] = ()
    """What each seat is called, unless one seat is as good as another."""
    house_rules: ClassVar[tuple[Variant, ...]] = ()
    plain_rules: ClassVar[Phrase | None] = None
    """What the game is called with no variant, if that has a name."""
    rematch_swaps_seats: ClassVar[bool] = False
    allows_agreed_draws: ClassVar[bool] = False
    match_lengths: ClassVar[tuple[int, ...]] = ()
    """Every number from 1 up to the longest, in a game that has matches."""
    usual_clocks: ClassVar[tuple[GameTime | MoveTime, ...]] = (
        GameTime(180, 2),
        GameTime(300, 3),
        GameTime(600, 10),
        GameTime(1800, 20),
    )
    """Those that a host is offered first, from the quickest."""
    thresholds: ClassVar[Thresholds]
    """For a game that has a coach."""
    level_ratings: ClassVar[tuple[int, ...]] = ()
    """From `easy` up, spaced by their results against each other. Without them, none is rated."""

    @property
    def player(self) -> Player[View, Move]:
        return RulesOnlyPlayer()

    @property
    def simple_player(self) -> Player[View, Move]:
        """One that needs no `warm_up`, for use until that has been done once."""
        return self.player

    @property
    def coach(self) -> Coach[View, Move]:
        raise InvalidSetupError(_NO_COACH.fill(game=self.name))

    @property
    def analyst(self) -> Analyst[View, Move]:
        raise InvalidSetupError(_NO_ANALYST.fill(game=self.name))

    def build_tables(self) -> None:
        """Work out what `master` can use but is too large to ship. It may take minutes, once."""

    def warm_up(self) -> None:
        """Compile or load all that the player and the coach need, so no later call is slow."""

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(variant.name for variant in self.house_rules)

    @property
    def rating_pools(self) -> tuple[RatingPool, ...]:
        """By default only the plain game is rated, under its own name."""
        plain = RatingPool(self.name, self.title, ((),), self.level_ratings)
        return (plain,) if self.level_ratings else ()

    def rating_pool(self, variants: Iterable[str] = ()) -> RatingPool | None:
        rules = tuple(sorted(variants))
        return next((pool for pool in self.rating_pools if rules in pool.rules), None)

    def check_setup(self, setup: Setup) -> None:
        if setup.seats not in self.seat_counts:
            fewest, most = self.seat_counts[0], self.seat_counts[-1]
            allowed = fewest if fewest == most else f"{fewest}–{most}"
            raise InvalidSetupError(
                _WRONG_SEATS.fill(game=self.name, allowed=allowed, seats=setup.seats)
            )
        self.check_names(setup.variants)
        for variant in self.house_rules:
            if variant.name in setup.variants:
                variant.check(setup.variants, setup.seats)
        if setup.opener is not None:
            check_seat(setup.opener, setup.seats)
        if setup.match:
            needs = setup.match.needs
            if len(needs) != setup.seats or not set(needs) <= set(self.match_lengths):
                raise InvalidSetupError(_NO_SUCH_MATCH.fill(game=self.name))

    def check_names(self, variants: Iterable[str]) -> None:
        for name in variants:
            if name not in self.variants:
                raise InvalidSetupError(_NO_SUCH_VARIANT.fill(game=self.name, variant=quoted(name)))


def check_seat(seat: int, seats: int) -> None:
    if seat not in range(seats):
        raise InvalidSetupError(_NO_SUCH_SEAT.fill(seat=quoted(seat)))


AnyGame: TypeAlias = Game[Any, Any, Any]
