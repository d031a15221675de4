"""Moves as text, such as `24/18 18/13`, and positions as JSON."""

from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.referee import Json
from dvorik_engines.errors import InvalidMoveError, InvalidPositionError, quoted
from dvorik_engines.nardy.rules import cube, referee
from dvorik_engines.nardy.rules.house_rules import HOUSE_RULES
from dvorik_engines.nardy.rules.state import (
    CHECKERS,
    HEAD,
    OFF,
    POINTS,
    Action,
    Call,
    Cube,
    Move,
    Phase,
    Position,
    Rules,
    Side,
    Step,
)

_PASS = "pass"
CALLS = {call.value: call for call in Call}
LONGEST_MATCH = 21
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
_NEEDS_VARIANT = Phrase(
    en="A position has '{field}' only under the variant {variant}",
    ru="Поле '{field}' бывает в позиции только по правилу {variant}",
)
_WRONG_OWNER = Phrase(
    en="The cube is in the middle at 1, and has an owner at any higher value",
    ru="На единице куб стоит посередине, а на большем значении у него есть владелец",
)
_WRONG_PHASE = Phrase(
    en="The cube cannot be '{phase}' here: the dice are rolled, or there was no call to make",
    ru="Куб не может быть в состоянии '{phase}': кости уже брошены или удвоить было нельзя",
)
_WRONG_CRAWFORD = Phrase(
    en="In the Crawford game a side needs one point, and the cube stays at 1",
    ru="В партии Кроуфорда одной из сторон нужно одно очко, а куб стоит на единице",
)

_Seat = Annotated[int, Meta(ge=0, le=1)]
_Need = Annotated[int, Meta(ge=1, le=LONGEST_MATCH)]
_Counts = dict[str, Annotated[int, Meta(ge=0, le=CHECKERS)]]


class _WrittenCube(Struct, forbid_unknown_fields=True):
    value: Literal[1, 2, 4, 8, 16, 32, 64] = 1
    owner: _Seat | None = None
    phase: Phase = Phase.OPEN
    needs: tuple[_Need, _Need] | None = None
    crawford: bool = False
    calls: Annotated[int, Meta(ge=0)] = 0


class _WrittenPosition(Struct):
    checkers: tuple[_Counts, _Counts]
    turn: _Seat
    dice: tuple[Annotated[int, Meta(ge=1, le=6)], ...] = ()
    cube: _WrittenCube | None = None
    opener: _Seat | None = None


def format_move(move: Action) -> str:
    if isinstance(move, Call):
        return move.value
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
    written: dict[str, Json] = {
        "checkers": [
            {_NAMES[point]: side[point] for point in POINTS if side[point]}
            for side in position.checkers
        ],
        "turn": position.turn,
        "dice": list(position.dice),
    }
    if position.cube:
        written["cube"] = _format_cube(position.cube)
    if position.last_roller is not None:
        written["opener"] = 1 - position.last_roller
    return written


def _format_cube(held: Cube) -> Json:
    usual: dict[str, Json] = {"value": held.value, "owner": held.owner, "phase": held.phase.value}
    usual["calls"] = held.calls
    return usual | {"needs": list(held.needs), "crawford": held.crawford} if held.needs else usual


def parse_position(position: object, variants: Sequence[str] = ()) -> Position:
    try:
        written = msgspec.convert(position, _WrittenPosition)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InvalidPositionError(_MALFORMED.fill(detail=str(error))) from None
    if len(written.dice) not in (0, 2):
        raise InvalidPositionError(_TWO_DICE)
    for variant, field in zip(HOUSE_RULES, ("cube", "opener"), strict=True):
        if variant.name in variants:
            variant.check(variants, seats=2)
        elif getattr(written, field) is not None:
            raise InvalidPositionError(_NEEDS_VARIANT.fill(field=field, variant=variant.name))
    rules, (first, second) = Rules.of(variants), map(_parse_side, written.checkers)
    if first[OFF] == second[OFF] == CHECKERS and not rules.last_roll:
        raise InvalidPositionError(_EMPTY_BOARD)
    _check_together(referee.held_points(first), referee.held_points(second))
    held = _parse_cube(written.cube or _WrittenCube(), written) if rules.cube else None
    last_roller = 1 - (written.opener or 0) if rules.last_roll else None
    return Position((first, second), written.turn, written.dice, rules, held, last_roller)


def _parse_cube(written: _WrittenCube, position: _WrittenPosition) -> Cube:
    needs = written.needs or ()
    held = Cube(written.value, written.owner, written.phase, needs, written.crawford, written.calls)
    if (held.owner is None) != (held.value == 1):
        raise InvalidPositionError(_WRONG_OWNER)
    if held.crawford and (1 not in held.needs or held.value > 1):
        raise InvalidPositionError(_WRONG_CRAWFORD)
    caller = position.turn if held.phase is Phase.ROLLING else 1 - position.turn
    if held.phase is not Phase.OPEN and (position.dice or not cube.is_available(held, caller)):
        raise InvalidPositionError(_WRONG_PHASE.fill(phase=held.phase.value))
    return held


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
    if shared := first & referee.on_opposing_track(second):
        raise InvalidPositionError(_SHARED_POINT.fill(point=shared.bit_length() - 1))
    if referee.forms_forbidden_block(first, second) or referee.forms_forbidden_block(second, first):
        raise InvalidPositionError(_FORBIDDEN_BLOCK)
