"""What a game of shashki is made of."""

from msgspec import Struct

from dvorik_engines.core import variants
from dvorik_engines.shashki.rules.board import Square, Squares


class Rules(variants.Rules, frozen=True):
    poddavki: bool = False
    federation_draws: bool = False


class Position(Struct, frozen=True, gc=False):
    """The diagram."""

    pieces: tuple[Squares, Squares]
    """White's and Black's, men and kings together."""
    kings: Squares
    turn: int


class State(Struct, frozen=True, gc=False):
    """A position, with as much of its past as the draw rules need. Every seat sees it all."""

    position: Position
    earlier: tuple[Position, ...] = ()
    """The positions since the last capture or man's move, the only ones that can come again."""
    lone_king_plies: int = 0
    siege_plies: int = 0
    """Under the federation's draws, how long a lone king has held out."""
    balance_plies: int = 0
    """Under the federation's draws, how long an ending has gone with no capture or new king."""
    rules: Rules = Rules()


class Move(Struct, frozen=True, gc=False, cache_hash=True):
    route: tuple[Square, ...]
    """Where the piece starts, and every square it lands on."""
    victims: Squares = 0
    as_king: bool = False
    """Whether the piece is a king when the move ends."""
