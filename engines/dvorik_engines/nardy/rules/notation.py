"""Moves as text, such as `24/18 18/13`, and positions as JSON."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.referee import Json
from dvorik_engines.errors import InvalidMoveError, InvalidPositionError, quoted
from dvorik_engines.nardy.rules import referee
from dvorik_engines.nardy.rules.state import (
    CHECKERS,
    HEAD,
    OFF,
    POINTS,
    Move,
    Position,
    Rules,
    Side,
    Step,
)

_PASS = "pass"
_NAMES = ["off", *(str(point) for point in range(1, HEAD + 1))]
_POINTS_BY_NAME = {_NAMES[point]: point for point in POINTS}
_STEP_TEXTS = [[f"{origin}/{target}" for target in _NAMES] for origin in _NAMES]
_STEPS_BY_TEXT = {
    _STEP_TEXTS[origin][target]: Step(origin, target)
    for origin in POINTS
    for target in (*POINTS, OFF)
}

_NOT_A_MOVE = Phrase(
    en="{text} is not a nardy move: write steps such as '24/18 18/13' or '3/off', or 'pass'",
    ru="{text} — не ход в нардах: пишите шаги вида '24/18 18/13' или '3/off' либо 'pass'",
)
_MALFORMED = Phrase(
    en="This is not a nardy position: {detail}", ru="Это не позиция в нардах: {detail}"
)
_NO_SUCH_POINT = Phrase(en="There is no point {name}", ru="Пункта {name} нет")
_TWO_DICE = Phrase(en="There are two dice, or none", ru="Костей должно быть две или ни одной")
_TOO_MANY = Phrase(
    en="A side has at most fifteen checkers", ru="У стороны не может быть больше пятнадцати шашек"
)
_OFF_TOO_EARLY = Phrase(
    en="A side with a checker outside its home must have all fifteen on the board",
    ru="Пока не все шашки в доме, на доске должны стоять все пятнадцать",
)
_SHARED_POINT = Phrase(
    en="Both sides stand on point {point} of seat 0",
    ru="На пункте {point} места 0 стоят обе стороны",
)
_EMPTY_BOARD = Phrase(en="There are no checkers on the board", ru="На доске нет ни одной шашки")
_FORBIDDEN_BLOCK = Phrase(
    en="Six points in a row stand ahead of every opposing checker",
    ru="Шесть пунктов подряд заняты впереди всех шашек соперника",
)

_Counts = dict[str, Annotated[int, Meta(ge=0, le=CHECKERS)]]


class _WrittenPosition(Struct):
    checkers: tuple[_Counts, _Counts]
    turn: Annotated[int, Meta(ge=0, le=1)]
    dice: tuple[Annotated[int, Meta(ge=1, le=6)], ...] = ()


def format_move(move: Move) -> str:
    return " ".join([_STEP_TEXTS[step.origin][step.target] for step in move]) or _PASS


def read_move(text: str) -> Move:
    """The steps as written, whether legal or not."""
    words = text.split()
    if words == [_PASS]:
        return ()
    if not words or not all(word in _STEPS_BY_TEXT for word in words):
        raise InvalidMoveError(_NOT_A_MOVE.fill(text=quoted(text)))
    return tuple(_STEPS_BY_TEXT[word] for word in words)


def format_position(position: Position) -> dict[str, Json]:
    return {
        "checkers": [
            {_NAMES[point]: side[point] for point in POINTS if side[point]}
            for side in position.checkers
        ],
        "turn": position.turn,
        "dice": list(position.dice),
    }


def parse_position(position: object, variants: Sequence[str] = ()) -> Position:
    try:
        written = msgspec.convert(position, _WrittenPosition)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InvalidPositionError(_MALFORMED.fill(detail=str(error))) from None
    if len(written.dice) not in (0, 2):
        raise InvalidPositionError(_TWO_DICE)
    first, second = (_parse_side(counts) for counts in written.checkers)
    _check_together(referee.held_points(first), referee.held_points(second))
    return Position((first, second), written.turn, written.dice, Rules.of(variants))


def _parse_side(counts: dict[str, int]) -> Side:
    side = bytearray(HEAD + 1)
    for name, count in counts.items():
        if name not in _POINTS_BY_NAME:
            raise InvalidPositionError(_NO_SUCH_POINT.fill(name=quoted(name)))
        side[_POINTS_BY_NAME[name]] = count
    if sum(side) > CHECKERS:
        raise InvalidPositionError(_TOO_MANY)
    side[OFF] = CHECKERS - sum(side)
    if side[OFF] and not referee.all_home(referee.held_points(bytes(side))):
        raise InvalidPositionError(_OFF_TOO_EARLY)
    return bytes(side)


def _check_together(first: int, second: int) -> None:
    if not first and not second:
        raise InvalidPositionError(_EMPTY_BOARD)
    if shared := first & referee.on_opposing_track(second):
        raise InvalidPositionError(_SHARED_POINT.fill(point=shared.bit_length() - 1))
    if referee.forms_forbidden_block(first, second) or referee.forms_forbidden_block(second, first):
        raise InvalidPositionError(_FORBIDDEN_BLOCK)
