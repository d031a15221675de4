"""The referee: a game's rules and notation, as pure functions over immutable states."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.variants import Rules

State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")

Json: TypeAlias = Mapping[str, "Json"] | Sequence["Json"] | str | int | float | bool | None
WrittenPosition: TypeAlias = str | Mapping[str, object]
"""A position as text or as a JSON object, which only its own game's referee can read."""
Teams: TypeAlias = tuple[tuple[int, ...], ...]
"""The seats that win and lose together. Empty where each plays alone."""


class Match(Struct, frozen=True, omit_defaults=True):
    """How a match stands as one of its games begins."""

    needs: tuple[int, ...]
    """The points that each seat lacks."""
    past_match_point: bool = False
    """Whether an earlier game began with a seat one point from winning."""


class Setup(Struct, frozen=True):
    """What is agreed before a game starts."""

    seats: int = 2
    variants: tuple[str, ...] = ()
    opener: int | None = None
    """Who opens, if the game before has settled that: see `Referee.next_opener`."""
    match: Match | None = None


class Outcome(Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True):
    """How a game ended: a score for each seat, and the rule that ended it."""

    scores: tuple[float, ...]
    reason: str
    teams: Teams = ()
    badges: tuple[str, ...] = ()
    """What is worth telling of the ending, though it changes no score."""


class Referee(ABC, Generic[State, View, Move]):
    """These methods trust their arguments, except for the `parse_` pair, which guard the way in."""

    has_chance: ClassVar[bool] = False
    hides_cards: ClassVar[bool] = False
    pass_text: ClassVar[str | None] = None
    """How a seat says that it adds nothing to a round, in a game that has `round_terms`."""
    formality: ClassVar[str | None] = None
    """A move that only lets chance act. It earns no time, and is not worth taking back."""

    @abstractmethod
    def start(self, setup: Setup, chance: Chance) -> State:
        """The opening state, with any cards dealt."""

    def awaits_chance(self, state: State) -> bool:
        """Whether it is chance that acts next, by `roll`, and not a seat."""
        return False

    def roll(self, state: State, chance: Chance) -> State:
        return state

    def dice(self, state: State) -> tuple[int, int] | None:
        """What `roll` has rolled for this turn."""
        return None

    def seats(self, state: State) -> int:
        return 2

    def rules(self, state: State) -> Rules:
        """The house rules under which this state is played."""
        return Rules()

    def teams(self, state: State) -> Teams:
        return ()

    def next_opener(self, state: State, scores: Sequence[float]) -> int | None:
        """Who opens the game after one that ended so. None leaves it to the usual rule."""
        return None

    @abstractmethod
    def turn(self, state: State) -> int:
        """The seat to move."""

    @abstractmethod
    def legal_moves(self, state: State, /) -> Sequence[Move]:
        """At least one move for each distinct result, in a stable order."""

    @abstractmethod
    def apply(self, state: State, move: Move, /) -> State:
        """The state after a move that came from `legal_moves` or `parse_move`."""

    @abstractmethod
    def outcome(self, state: State, /) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    def forfeit(self, state: State, seat: int, /) -> tuple[float, ...]:
        """The scores when `seat` of a two-seat game gives up in this state."""
        return (0, 1) if seat == 0 else (1, 0)

    def is_out(self, state: State, seat: int) -> bool:
        """Whether a seat has finished while the others play on."""
        return False

    def passing_move(self, state: State) -> Move | None:
        """The move that only lets a chance go by, if the seat to move has one."""
        return None

    def may_add(self, state: State, seat: int) -> bool:
        """Whether a round is under way in which this seat may yet get a chance to let go by."""
        return False

    def round_terms(self, state: State) -> Hashable | None:
        """The public facts that a pass is an answer to; None between rounds.

        When they change, whoever meant to pass is asked again.
        """
        return None

    def moves_ahead(self, state: State, seat: int) -> Sequence[Move]:
        """What this seat could add to the round if its turn came now, with the pass last."""
        return ()

    def has_nothing_to_play(self, state: State) -> bool:
        """Whether the only move of the seat to move is to give way, for want of a card."""
        return False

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
    def parse_position(self, position: object, variants: Sequence[str] = ()) -> State:
        """The state so written, or `InvalidPositionError` for anything else at all."""

    @abstractmethod
    def format_position(self, state: State, /) -> WrittenPosition: ...

    @abstractmethod
    def format_view(self, view: View, /) -> Json: ...

    def guide(self, state: State) -> Json:
        """What a board needs, beyond the legal moves, to let the mover build one by hand."""
        return None
