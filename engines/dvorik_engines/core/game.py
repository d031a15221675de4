"""The one interface that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.variants import Variant
from dvorik_engines.core.verdicts import Explanation, Hint, Thresholds
from dvorik_engines.errors import InvalidSetupError, quoted

State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")

Json: TypeAlias = Mapping[str, "Json"] | Sequence["Json"] | str | int | float | bool | None

WHITE_AND_BLACK = (Phrase(en="White", ru="Белые"), Phrase(en="Black", ru="Чёрные"))

_WRONG_SEATS = Phrase(
    en="The number of seats in {game} must be {allowed}, not {seats}",
    ru="Число мест в игре {game} должно быть {allowed}, а не {seats}",
)
_NO_SUCH_VARIANT = Phrase(
    en="There is no variant {variant} of {game}", ru="У игры {game} нет варианта {variant}"
)
_NO_COACH = Phrase(en="There is no coach for {game}", ru="Для игры {game} нет тренера")
_NO_SUCH_SEAT = Phrase(en="There is no seat {seat}", ru="Места {seat} нет")


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


class Setup(Struct, frozen=True):
    """What is agreed before a game starts."""

    seats: int = 2
    variants: tuple[str, ...] = ()
    opener: int | None = None
    """The previous game's winner, for games whose rules let the winner open."""


class Outcome(Struct, frozen=True):
    """How a game ended: a score for each seat, and the rule that ended it."""

    scores: tuple[float, ...]
    reason: str


class Recollection(Struct, Generic[View, Move], frozen=True):
    """All that one seat has seen of a game, and all that a computer player is given.

    `views[i]` is what the seat saw just before `moves[i]`; the last view is the present.
    """

    seat: int
    views: tuple[View, ...]
    moves: tuple[Move, ...]

    @property
    def view(self) -> View:
        return self.views[-1]


class Game(ABC, Generic[State, View, Move]):
    """A game's rules, as pure functions over immutable states.

    These methods trust their arguments, except for the `parse_` pair, which guard the way in.
    To simply play a game, use `Playthrough`.
    """

    name: ClassVar[str]
    title: ClassVar[Phrase]
    seat_counts: ClassVar[range] = range(2, 3)
    sides: ClassVar[tuple[Phrase, ...]] = ()
    """What each seat is called, unless one seat is as good as another."""
    house_rules: ClassVar[tuple[Variant, ...]] = ()
    plain_rules: ClassVar[Phrase | None] = None
    """What the game is called with no variant, if that has a name."""
    has_chance: ClassVar[bool] = False
    rematch_swaps_seats: ClassVar[bool] = False
    allows_agreed_draws: ClassVar[bool] = False
    match_lengths: ClassVar[tuple[int, ...]] = ()
    thresholds: ClassVar[Thresholds]
    """For a game that has a coach."""
    level_ratings: ClassVar[tuple[int, ...]] = ()
    """From `easy` up, spaced by their results against each other. Without them, none is rated."""

    @abstractmethod
    def start(self, setup: Setup, chance: Chance) -> State:
        """The opening state, dealt but not yet passed through `roll`."""

    def roll(self, state: State, chance: Chance) -> State:
        """Let chance act before a turn, if the state is waiting for it."""
        return state

    def dice(self, state: State) -> tuple[int, int] | None:
        """What `roll` has rolled for this turn."""
        return None

    def seats(self, state: State) -> int:
        return 2

    def variants_in(self, state: State) -> tuple[str, ...]:
        """The variants under which this state is played."""
        return ()

    @abstractmethod
    def turn(self, state: State) -> int:
        """The seat to move."""

    @abstractmethod
    def legal_moves(self, state: State) -> Sequence[Move]:
        """At least one move for each distinct result, in a stable order."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> State:
        """The state after a move that came from `legal_moves` or `parse_move`."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    def forfeit(self, state: State, seat: int) -> tuple[float, ...]:
        """The scores when `seat` of a two-seat game gives up in this state."""
        return (0, 1) if seat == 0 else (1, 0)

    def is_out(self, state: State, seat: int) -> bool:
        """Whether a seat has finished while the others play on."""
        return False

    def passing_move(self, state: State) -> Move | None:
        """The move that only lets a chance go by, if the seat to move has one."""
        return None

    def retractable(self, state: State, moves: Sequence[str]) -> bool:
        """Whether these latest moves can be taken back without crossing a roll or a shown card."""
        return not self.has_chance

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat may see; None is a spectator."""

    @abstractmethod
    def parse_move(self, state: State, text: str) -> Move:
        """The legal move so written, or `InvalidMoveError`, or `IllegalMoveError`."""

    @abstractmethod
    def format_move(self, move: Move) -> str: ...

    @abstractmethod
    def parse_position(self, position: object) -> State:
        """The state so written, or `InvalidPositionError` for anything else at all."""

    @abstractmethod
    def format_position(self, state: State) -> Json: ...

    @abstractmethod
    def format_view(self, view: View) -> Json: ...

    def guide(self, state: State) -> Json:
        """What a board needs, beyond the legal moves, to let the mover build one by hand."""
        return None

    @abstractmethod
    def choose(
        self, seen: Recollection[View, Move], level: Level, seed: int, ms: int | None
    ) -> Move:
        """The computer's move. Without `ms`, the same arguments always give the same move."""

    def explain(self, seen: Recollection[View, Move], move: Move) -> Explanation[View, Move]:
        """The coach on a legal move, judged by what the seat could know. Always the same."""
        raise InvalidSetupError(_NO_COACH.fill(game=self.name))

    def hint(self, seen: Recollection[View, Move]) -> Hint[Move]:
        raise InvalidSetupError(_NO_COACH.fill(game=self.name))

    def warm_up(self) -> None:
        """Compile or load all that the computer and the coach need, so no later call is slow."""

    def improvise(self, seen: Recollection[View, Move], level: Level, seed: int) -> Move:
        """A sensible move that needs no `warm_up`, for use until that has been done once."""
        return self.choose(seen, level, seed, None)

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(variant.name for variant in self.house_rules)

    @property
    def rating_of_level(self) -> dict[Level, int]:
        return dict(zip(Level, self.level_ratings, strict=False))

    def check_setup(self, setup: Setup) -> None:
        if setup.seats not in self.seat_counts:
            fewest, most = self.seat_counts[0], self.seat_counts[-1]
            allowed = fewest if fewest == most else f"{fewest}–{most}"
            raise InvalidSetupError(
                _WRONG_SEATS.fill(game=self.name, allowed=allowed, seats=setup.seats)
            )
        for variant in setup.variants:
            if variant not in self.variants:
                raise InvalidSetupError(
                    _NO_SUCH_VARIANT.fill(game=self.name, variant=quoted(variant))
                )
        if setup.opener is not None:
            check_seat(setup.opener, setup.seats)


def check_seat(seat: int, seats: int) -> None:
    if seat not in range(seats):
        raise InvalidSetupError(_NO_SUCH_SEAT.fill(seat=quoted(seat)))


AnyGame: TypeAlias = Game[Any, Any, Any]
