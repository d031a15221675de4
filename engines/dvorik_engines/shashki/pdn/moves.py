"""Moves in all the ways that people write them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.errors import IllegalMoveError, InvalidMoveError
from dvorik_engines.shashki.rules.board import NAME, NAMED, Square, Squares, between, each
from dvorik_engines.shashki.rules.notation import format_move, parse_route
from dvorik_engines.shashki.rules.referee import legal_moves
from dvorik_engines.shashki.rules.refusals import refusal
from dvorik_engines.shashki.rules.spelling import (
    NO_SUCH_NUMBER,
    NUMBERED,
    USUAL_CORNER,
    Corner,
    fold,
)
from dvorik_engines.shashki.rules.state import Move, Position

_MOST_ROUTES_NAMED = 4

_AMBIGUOUS = Phrase(
    en="It is ambiguous, and could be any of {moves}",
    ru="Запись неоднозначна, подходит любой из ходов: {moves}",
)
_NO_SUCH_MOVE = Phrase(
    en="No piece on file {file} can go to {square}",
    ru="Ни одна шашка с вертикали {file} не может пойти на {square}",
)
_TAKES_NOTHING = Phrase(
    en="It is written as a capture, but takes nothing", ru="Ход записан как взятие, но бить нечего"
)


class Written(Struct, frozen=True):
    """What the writing of a move tells."""

    starts: Squares
    """One square, or in a short move such as `cd4` a whole file."""
    stops: tuple[Square, ...]
    """The last landing square, after any of the others."""
    captures: bool


@lru_cache(maxsize=4096)
def read_move(text: str, corner: Corner = USUAL_CORNER) -> Written:
    folded = fold(text)
    first, *others = (_square_name(s, corner) for s in re.findall("[a-h][1-8]?|[0-9]+", folded))
    if len(first) == 1:
        starts = sum(square for name, square in NAMED.items() if name[0] == first)
        stops = parse_route(":".join([others[0], *others]))[1:]
        return Written(starts, stops, ":" in folded)
    route = parse_route(":".join([first, *others]))
    return Written(route[0], route[1:], ":" in folded)


def _square_name(written: str, corner: Corner) -> str:
    if not written.isdigit():
        return written
    if int(written) not in NUMBERED[corner]:
        raise InvalidMoveError(NO_SUCH_NUMBER.fill(number=written))
    return NUMBERED[corner][int(written)]


def meanings(written: Written, legal: Sequence[Move]) -> list[Move]:
    """A move for each different result that the writing could stand for."""
    fitting = [
        move
        for move in legal
        if move.route[-1] == written.stops[-1]
        and move.route[0] & written.starts
        and _passes(move, written.stops[:-1])
    ]
    if len(fitting) < 2:
        return fitting
    # A route in full has no fuller spelling, so it cannot be a longer one's abbreviation.
    if whole := [move for move in fitting if move.route == (written.starts, *written.stops)]:
        return whole
    results: dict[tuple[Square, Squares, bool], Move] = {}
    for move in sorted(fitting, key=_hop_lengths):
        results.setdefault((move.route[0], move.victims, move.as_king), move)
    return list(results.values())


def _passes(move: Move, stops: Sequence[Square]) -> bool:
    landings = iter(move.route[1:-1])
    return all(stop in landings for stop in stops)


def _hop_lengths(move: Move) -> list[int]:
    """Of routes with one result, PDN prefers the one that lands nearest behind each victim."""
    return [(between(start, end) or 0).bit_count() for start, end in pairwise(move.route)]


def find_move(position: Position, written: Written) -> Move:
    legal = legal_moves(position)
    found = meanings(written, legal)
    if not found:
        raise IllegalMoveError(_why_not(position, written, legal))
    if len(found) > 1:
        routes = sorted(map(format_move, found))
        more = ["…"] if len(routes) > _MOST_ROUTES_NAMED else []
        raise InvalidMoveError(_AMBIGUOUS.fill(moves=", ".join(routes[:_MOST_ROUTES_NAMED] + more)))
    if written.captures and not found[0].victims:
        raise IllegalMoveError(_TAKES_NOTHING)
    return found[0]


def _why_not(position: Position, written: Written, legal: Sequence[Move]) -> Phrase:
    starts, end = written.starts, written.stops[-1]
    if starts.bit_count() > 1:
        own = each(starts & position.pieces[position.turn])
        able = [start for start in own if between(start, written.stops[0]) is not None]
        if len(able) != 1:
            return _NO_SUCH_MOVE.fill(file=NAME[starts & -starts][0], square=NAME[end])
        starts = able[0]
    # A capture given by its ends may have stopped short, several hops along its way.
    for move in legal:
        if move.route[0] == starts and len(written.stops) == 1 and end in move.route[1:-1]:
            return refusal(position, move.route[: move.route.index(end, 1) + 1])
    return refusal(position, (starts, *written.stops))


def write_move(position: Position, move: Move) -> str:
    """By its ends, unless they would fit another result too."""
    start, end = move.route[0], move.route[-1]
    rivals = [m for m in legal_moves(position) if (m.route[0], m.route[-1]) == (start, end)]
    alike = [m for m in rivals if (m.victims, m.as_king) == (move.victims, move.as_king)]
    route = (start, end) if alike == rivals else min(alike, key=_hop_lengths).route
    return ("x" if move.victims else "-").join(NAME[square] for square in route)
