"""What the coach can point to: the reasons, and the features of a position behind them."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from dvorik_engines.shashki.coach.combination import Combination, Piece
from dvorik_engines.shashki.rules.board import MAIN_ROAD, NAMED, RAYS, Square, Squares
from dvorik_engines.shashki.rules.state import Move, Position

CENTRE = sum(NAMED[name] for name in ("c5", "d4", "e5", "f4"))
CORNERS = NAMED["a1"] | NAMED["h8"]

Line = tuple[Move, ...]


class Motif(StrEnum):
    SHOT_ALLOWED = "shot_allowed"
    SHOT_MISSED = "shot_missed"
    PIECE_LOST = "piece_lost"
    GAIN_MISSED = "gain_missed"
    BACKWARD_CAPTURE = "backward_capture"
    TURKISH_STRIKE = "turkish_strike"
    BREAKTHROUGH = "breakthrough"
    BLOCKADE = "blockade"
    WRONG_CAPTURE = "wrong_capture"
    LONE_MAN = "lone_man"
    BACK_ROW = "back_row"
    CENTRE = "centre"
    MAIN_ROAD = "main_road"
    CRAMPED = "cramped"
    PRESSURE = "pressure"
    CORNER_MAN = "corner_man"
    TRADE = "trade"
    ENDING = "ending"
    SLOW_WIN = "slow_win"
    SHOT = "shot"
    GAIN = "gain"
    DEFENCE = "defence"
    ONLY_MOVE = "only_move"


class Result(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Fact(Struct, frozen=True):
    """Something true of the played move or of the best, which `wording.py` can say."""


class Allowed(Fact, frozen=True):
    """The opponent wins something that the best move would have kept."""

    combination: Combination
    attacked: Piece | None = None
    """The piece that the first move attacks and the next one takes."""
    is_alone: bool = False
    stranded: Square | None = None
    """Where a Turkish strike stops the learner's piece."""
    opened: Square | None = None
    """The back-row square that the move left, on which the opponent is crowned."""


class Won(Fact, frozen=True):
    """The best move wins something."""

    combination: Combination


class SmallerCapture(Fact, frozen=True):
    taken: tuple[Piece, ...]
    on_offer: tuple[Piece, ...]


class Ending(Fact, frozen=True):
    """What the tables say of the played move and of the best."""

    played: Result
    best: Result


class MainRoad(Fact, frozen=True):
    """The best move has a king on the main road, and the played move has none."""

    ending: Ending | None


class RoadConceded(Fact, frozen=True):
    """The opponent's king takes the main road at once."""

    reply: Move
    ending: Ending | None


class Trade(Fact, frozen=True):
    """An even exchange: the best move's when ahead, or the played move's when behind."""

    is_ahead: bool


class Placed(Fact, frozen=True):
    """A rule of thumb about where a man stands, which the best move follows."""

    rule: Literal[
        "lone_man", "back_row", "take_centre", "keep_centre", "contest_centre", "wing", "corner_man"
    ]
    square: Square


class CentreConceded(Fact, frozen=True):
    reply: Move


class Cramped(Fact, frozen=True):
    """How many moves offer no capture, once the opponent has replied in each line."""

    played: int
    best: int


class CentrePrepared(Fact, frozen=True):
    """The move after the best one puts a man in the centre."""

    follow_up: Move


class Pressure(Fact, frozen=True):
    """The reply attacks a man, and the reply to the best move attacks none."""

    reply: Move
    square: Square


class QuickWin(Fact, frozen=True):
    moves: int


class Defence(Fact, frozen=True):
    """The best move loses nothing, though these pieces are under attack."""

    attacked: tuple[Piece, ...]


class OnlyMove(Fact, frozen=True):
    """Every other move is an inaccuracy or worse."""


class Reason(Struct, frozen=True):
    motif: Motif
    fact: Fact
    marks: Squares = 0
    played_plies: int = 1
    """How much of the played line it takes to see the point."""
    better_plies: int = 1


def is_alone(position: Position, man: Square, side: int) -> bool:
    """Whether this is a man with no piece of its own side next to it."""
    neighbours = sum(ray[0] for ray in RAYS[man])
    return not man & position.kings and not neighbours & position.pieces[side]


def holds_main_road(position: Position, side: int) -> bool:
    return bool(position.pieces[side] & position.kings & MAIN_ROAD)


def squares_of(pieces: tuple[Piece, ...]) -> Squares:
    return sum({piece.square for piece in pieces})
