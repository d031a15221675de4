"""What the clients of one game saw and sent."""

from msgspec import Struct, field

from bench.chaos.rooms import RoomKind


class Played(Struct, frozen=True):
    seat: int
    move: str


class Result(Struct, frozen=True):
    scores: tuple[float, ...] | None
    reason: str


class State(Struct, frozen=True):
    """The fields of a `state` message that say how the game stands."""

    status: str
    seq: int
    step: int
    ply: int
    you: int | None
    turn: int | None
    view: object
    legal: list[str]
    last: Played | None
    result: Result | None


class Witness(Struct):
    """One browser tab, through all its reconnections."""

    seat: int | None
    states: list[State] = []
    errors: set[str] = set()


class Match(Struct):
    code: str
    game: str
    kind: RoomKind
    guests: list[str]
    """The ids of the people, who hold the first seats. The computer has the rest."""
    witnesses: list[Witness] = []
    sent: set[tuple[int, int, str]] = set()
    """Seat, step and text of every move that a person sent."""
    first_seen: dict[int, tuple[float, State]] = field(default_factory=dict)
    """For each step, when any client first saw it."""
    ended: float | None = None
