"""Positions as `W:Wa1,Kd4:Bb8`, and moves as `c3-d4` or `c3:e5:g7`."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from dvorik_engines.errors import InvalidMoveError, InvalidPositionError, quoted
from dvorik_engines.phrase import Phrase
from dvorik_engines.shashki.board import (
    BLACK,
    CROWNING_RANK,
    NAME,
    NAMED,
    WHITE,
    Square,
    Squares,
    each,
)
from dvorik_engines.shashki.rules import MEN_A_SIDE
from dvorik_engines.shashki.state import Move, Position

_PIECES = r"((?:K?[a-h][1-8](?:,K?[a-h][1-8])*)?)"
_FEN = re.compile(rf"([WB]):W{_PIECES}:B{_PIECES}")
_ROUTE = re.compile(r"[a-h][1-8](?:-[a-h][1-8]|(?::[a-h][1-8])+)")
_FILE_PAIRS = tuple(0x1FF << shift for shift in range(0, 36, 9))

_NOT_A_POSITION = Phrase(
    en="{text} is not a position. Write one like W:Wa1,Kd4:Bb8",
    ru="{text} — не позиция. Пример записи: W:Wa1,Kd4:Bb8",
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


@lru_cache(maxsize=1)  # Each seat is sent the same position in turn.
def format_position(position: Position) -> str:
    white, black = position.pieces
    kings = position.kings
    return f"{'WB'[position.turn]}:W{_format_side(white, kings)}:B{_format_side(black, kings)}"


def _format_side(pieces: Squares, kings: Squares) -> str:
    return ",".join(
        [_format_few(few, few & kings) for files in _FILE_PAIRS if (few := pieces & files)]
    )


@cache
def _format_few(pieces: Squares, kings: Squares) -> str:
    """Two files can be filled in few enough ways to remember them all."""
    return ",".join(f"K{NAME[piece]}" if piece & kings else NAME[piece] for piece in each(pieces))


def parse_position(written: object) -> Position:
    """Read a FEN, alone or as the `{"fen": ...}` of a view."""
    fen = written.get("fen", written) if isinstance(written, Mapping) else written
    match = _FEN.fullmatch(fen.strip()) if isinstance(fen, str) else None
    if match is None:
        raise InvalidPositionError(_NOT_A_POSITION.fill(text=quoted(fen)))
    white, white_kings = _parse_side(match[2], WHITE, occupied=0)
    black, black_kings = _parse_side(match[3], BLACK, occupied=white)
    if not white | black:
        raise InvalidPositionError(_EMPTY_BOARD)
    return Position((white, black), white_kings | black_kings, "WB".index(match[1]))


def _parse_side(listed: str, side: int, occupied: Squares) -> tuple[Squares, Squares]:
    pieces = kings = 0
    for piece in filter(None, listed.split(",")):
        name = piece.removeprefix("K")
        if name not in NAMED:
            raise InvalidPositionError(_LIGHT_SQUARE.fill(square=name))
        square = NAMED[name]
        if square & (occupied | pieces):
            raise InvalidPositionError(_LISTED_TWICE.fill(square=name))
        if piece != name:
            kings |= square
        elif square & CROWNING_RANK[side]:
            raise InvalidPositionError(_UNCROWNED.fill(square=name))
        pieces |= square
    if pieces.bit_count() > MEN_A_SIDE:
        raise InvalidPositionError(_TOO_MANY.fill(most=MEN_A_SIDE, count=pieces.bit_count()))
    return pieces, kings
