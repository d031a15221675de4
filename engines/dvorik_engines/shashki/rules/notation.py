"""Positions as `W:Wa1,Kd4:Bb8`, and moves as `c3-d4` or `c3:e5:g7`."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.errors import InvalidMoveError, InvalidPositionError, quoted
from dvorik_engines.shashki.rules.board import (
    BLACK,
    BOARD,
    CROWNING_RANK,
    NAME,
    NAMED,
    WHITE,
    Square,
    Squares,
    each,
)
from dvorik_engines.shashki.rules.referee import MEN_A_SIDE
from dvorik_engines.shashki.rules.spelling import (
    NO_SUCH_NUMBER,
    NUMBERED,
    USUAL_CORNER,
    Corner,
    fold,
)
from dvorik_engines.shashki.rules.state import Move, Position

_FEN_TAG = re.compile(r'\[fen"(.*)"\]')
_MOVE_COUNTER = re.compile("[hf][0-9]+")
_PIECE = re.compile(r"([kкК]?)(?:([a-h][1-8])|([0-9]{1,2})(?:-([0-9]{1,2}))?)")
_ROUTE = re.compile(r"[a-h][1-8](?:-[a-h][1-8]|(?::[a-h][1-8])+)")
_FILE_PAIRS = [
    ["".join(f"{NAME[square]}," for square in each(bits << shift & BOARD)) for bits in range(512)]
    for shift in range(0, 36, 9)
]
"""Two files are nine bits, and can be filled in few enough ways to write them all out once."""

_NOT_A_POSITION = Phrase(
    en="{text} is not a position. Write one like W:Wa1,Kd4:Bb8 or W:W29,K18:B1",
    ru="{text} — не позиция. Пример записи: W:Wa1,Kd4:Bb8 или W:W29,K18:B1",
)
_NOT_A_MOVE = Phrase(
    en="{text} is not a move. Write one like c3-d4 or c3:e5:g7",
    ru="{text} — не ход. Пример записи: c3-d4 или c3:e5:g7",
)
_LIGHT_SQUARE = Phrase(
    en="{square} is a light square, and only the dark ones are used",
    ru="{square} — светлое поле, а играют только на тёмных",
)
_LISTED_TWICE = Phrase(en="There are two pieces on {square}", ru="На поле {square} две шашки")
_UNCROWNED = Phrase(
    en="The man on {square} would have become a king: write K{square}",
    ru="Шашка на {square} уже стала бы дамкой: напишите K{square}",
)
_TOO_MANY = Phrase(
    en="A side has at most {most} pieces, not {count}",
    ru="У стороны не больше {most} шашек, а здесь их {count}",
)
_EMPTY_BOARD = Phrase(en="The board is empty", ru="На доске нет шашек")


@lru_cache(maxsize=4096)
def format_move(move: Move) -> str:
    return (":" if move.victims else "-").join([NAME[square] for square in move.route])


def parse_route(text: str) -> tuple[Square, ...]:
    """The squares that a written move names, whether or not it is legal."""
    if not _ROUTE.fullmatch(text):
        raise InvalidMoveError(_NOT_A_MOVE.fill(text=quoted(text)))
    names = re.split("[-:]", text)
    for name in names:
        if name not in NAMED:
            raise InvalidMoveError(_LIGHT_SQUARE.fill(square=name))
    return tuple(NAMED[name] for name in names)


def format_position(position: Position) -> str:
    white, black = position.pieces
    fen = f"{'WB'[position.turn]}:W{_format_squares(white)}:B{_format_squares(black)}"
    if position.kings:
        for king in each(position.kings):
            fen = fen.replace(NAME[king], f"K{NAME[king]}")
    return fen


def _format_squares(squares: Squares) -> str:
    ab, cd, ef, gh = _FILE_PAIRS
    listed = ab[squares & 511] + cd[squares >> 9 & 511] + ef[squares >> 18 & 511]
    return (listed + gh[squares >> 27])[:-1]


def parse_position(written: object, corner: Corner = USUAL_CORNER) -> Position:
    """Read a FEN, alone or as the `{"fen": ...}` of a view.

    Squares may be names, numbers or ranges, and either side may come first. A final dot and move
    counters are ignored. White moves if the turn is given as `?`.
    """
    fen = written.get("fen", written) if isinstance(written, Mapping) else written
    text = "".join(fold(fen).split()) if isinstance(fen, str) else ""
    tagged = _FEN_TAG.fullmatch(text)
    turn, *parts = (tagged[1] if tagged else text).rstrip(".").split(":")
    sides = sorted((part for part in parts if not _MOVE_COUNTER.fullmatch(part)), reverse=True)
    if turn not in ("w", "b", "?") or [side[:1] for side in sides] != ["w", "b"]:
        raise InvalidPositionError(_NOT_A_POSITION.fill(text=quoted(fen)))
    white, white_kings = _place(_pieces(sides[0][1:], corner, fen), WHITE, occupied=0)
    black, black_kings = _place(_pieces(sides[1][1:], corner, fen), BLACK, occupied=white)
    if not white | black:
        raise InvalidPositionError(_EMPTY_BOARD)
    return Position((white, black), white_kings | black_kings, BLACK if turn == "b" else WHITE)


def _pieces(listed: str, corner: Corner, fen: object) -> Iterator[tuple[str, bool]]:
    """The name of each square in a list such as `a1,k18,30-32`, and whether it holds a king."""
    for piece in filter(None, listed.split(",")):
        found = _PIECE.fullmatch(piece)
        if found is None or (found[4] and int(found[4]) < int(found[3])):
            raise InvalidPositionError(_NOT_A_POSITION.fill(text=quoted(fen)))
        king, name, first, last = found.groups()
        if name:
            yield name, bool(king)
            continue
        for number in range(int(first), int(last or first) + 1):
            if number not in NUMBERED[corner]:
                raise InvalidPositionError(NO_SUCH_NUMBER.fill(number=number))
            yield NUMBERED[corner][number], bool(king)


def _place(
    listed: Iterator[tuple[str, bool]], side: int, occupied: Squares
) -> tuple[Squares, Squares]:
    pieces = kings = 0
    for name, is_king in listed:
        if name not in NAMED:
            raise InvalidPositionError(_LIGHT_SQUARE.fill(square=name))
        square = NAMED[name]
        if square & (occupied | pieces):
            raise InvalidPositionError(_LISTED_TWICE.fill(square=name))
        if is_king:
            kings |= square
        elif square & CROWNING_RANK[side]:
            raise InvalidPositionError(_UNCROWNED.fill(square=name))
        pieces |= square
    if pieces.bit_count() > MEN_A_SIDE:
        raise InvalidPositionError(_TOO_MANY.fill(most=MEN_A_SIDE, count=pieces.bit_count()))
    return pieces, kings
