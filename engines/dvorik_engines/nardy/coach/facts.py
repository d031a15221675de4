"""The things that the coach can say of a better turn and a worse one, each true by the rules."""

from enum import StrEnum

from msgspec import Struct


class Motif(StrEnum):
    FINISH = "finish"
    """The better turn bears off the last checkers, from `points`."""
    MARS = "mars"
    """Only the better turn bears off a first checker, from one of `points`."""
    MARS_THROWS = "mars_throws"
    """`count` throws bear off a first checker next, not `instead`; the rear one is on `points`."""
    BEAR_OFF = "bear_off"
    """The better turn bears off `count` checkers, from `points`, and the worse `instead`."""
    LAST_THROWS = "last_throws"
    """`count` throws finish next turn, not the `instead` that finish from `points`."""
    WASTED_PIPS = "wasted_pips"
    """The worse turn spends `count` more pips beyond need, bearing off from `points`."""
    GAP = "gap"
    """Only the worse turn leaves the point empty, below other checkers in the bear-off."""
    DEEP_IN_HOME = "deep_in_home"
    """The worse turn spends `count` more pips inside the home, with `points` still outside."""
    STRAGGLERS = "stragglers"
    """The worse turn leaves `instead` checkers outside the home, on `points`, not `count`."""
    HEAD = "head"
    """The worse turn leaves `instead` checkers on the head, and the better fewer."""
    BLOCK = "block"
    """Only the better turn holds `source`, in a row of `points` with `count` opponents behind."""
    SHUT_OUT = "shut_out"
    """Only by holding the point is the opponent left with no way to play `die`."""
    POINT = "point"
    """Only the better turn holds the point; else `die` lands an opponent there from `source`."""
    FOOTHOLD = "foothold"
    """Only the better turn holds the point, which `die` reaches from the rearmost, `source`."""
    OUTPOST = "outpost"
    """Only the better turn holds the point, which `count` opposing checkers have to pass."""
    DEAD_DIE = "dead_die"
    """Only after the worse turn is there no way to play `die`, from any of `points`."""
    LEFT_BEHIND = "left_behind"
    """The better turn moves on from the rearmost point, `source`, with opposing `points` ahead."""


class Fact(Struct, frozen=True):
    motif: Motif
    points: tuple[int, ...]
    count: int = 0
    instead: int = 0
    die: int = 0
    source: int = 0
    had: bool = False
    """Whether the points were held before the turn, so that the worse one gave them up."""
