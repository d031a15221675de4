"""The doubling cube: who may call what, and what follows."""

from msgspec.structs import replace

from dvorik_engines.core.referee import Match
from dvorik_engines.nardy.rules.state import FULL_HEAD, Call, Cube, Phase, Position

HIGHEST_STAKE = 64


def at_the_start(match: Match | None) -> Cube:
    if match is None:
        return Cube()
    return Cube(needs=match.needs, crawford=1 in match.needs and not match.past_match_point)


def is_available(cube: Cube, seat: int) -> bool:
    return cube.owner in (None, seat) and cube.value < HIGHEST_STAKE and not cube.crawford


def is_first_turn(position: Position) -> bool:
    return position.checkers == (FULL_HEAD, FULL_HEAD)


def calls(position: Position) -> tuple[Call, ...]:
    """What the side to move must choose from before any dice are rolled, if anything."""
    cube = position.cube
    if cube is None or position.dice:
        return ()
    if cube.phase is Phase.DOUBLED:
        return Call.TAKE, Call.DROP
    is_open = cube.phase is Phase.OPEN and is_available(cube, position.turn)
    return (Call.ROLL, Call.DOUBLE) if is_open and not is_first_turn(position) else ()


def apply(position: Position, call: Call) -> Position:
    cube, seat = position.cube, position.turn
    assert cube
    cube = replace(cube, calls=cube.calls + 1)
    match call:
        case Call.ROLL:
            return replace(position, cube=replace(cube, phase=Phase.ROLLING))
        case Call.DOUBLE:
            return replace(position, turn=1 - seat, cube=replace(cube, phase=Phase.DOUBLED))
        case Call.TAKE:
            taken = replace(cube, value=2 * cube.value, owner=seat, phase=Phase.OPEN)
            return replace(position, turn=1 - seat, cube=taken)
        case Call.DROP:
            return replace(position, cube=replace(cube, phase=Phase.DROPPED))


def with_dice(position: Position, dice: tuple[int, int]) -> Position:
    cube = position.cube and replace(position.cube, phase=Phase.OPEN)
    return replace(position, dice=dice, cube=cube)
