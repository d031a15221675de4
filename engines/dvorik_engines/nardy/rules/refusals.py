"""Checking a written turn step by step, and naming the rule that it breaks."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.errors import NOT_ROLLED, IllegalMoveError
from dvorik_engines.nardy.rules import cube, referee
from dvorik_engines.nardy.rules.notation import format_move
from dvorik_engines.nardy.rules.state import (
    CHECKERS,
    HEAD,
    OFF,
    Call,
    Move,
    Position,
    Side,
    Step,
    opposite,
)

_NO_DICE_LEFT = Phrase(en="No die is left for {step}", ru="На ход {step} не осталось кости")
_NO_CHECKER = Phrase(en="You have no checker on {origin}", ru="На пункте {origin} нет вашей шашки")
_BACKWARDS = Phrase(
    en="Checkers only move forward, from 24 towards 1", ru="Шашки ходят только вперёд, от 24 к 1"
)
_NO_SUCH_DIE = Phrase(
    en="{step} matches no die: each step plays one, and you have {dice}",
    ru="Ход {step} не подходит к костям: один шаг — одна кость, а у вас {dice}",
)
_HEAD = Phrase(
    en="You have already moved from the head this turn", ru="В этот ход вы уже сняли шашку с головы"
)
_HEAD_TWICE = Phrase(
    en="Only two checkers may leave the head on this roll",
    ru="При этом броске с головы можно снять только две шашки",
)
_POINT_HELD = Phrase(en="Your opponent holds point {target}", ru="Пункт {target} занят соперником")
_BLOCK = Phrase(
    en="You may not hold six points in a row until an opposing checker is past them",
    ru="Нельзя занимать шесть пунктов подряд, пока впереди них нет шашки соперника",
)
_NOT_ALL_HOME = Phrase(
    en="You may bear off only when all your checkers are home",
    ru="Выбрасывать шашки можно, только когда все они в доме",
)
_NOT_THE_HIGHEST = Phrase(
    en="A larger die bears off only from your highest point, which is {highest}",
    ru="Большей костью можно выбросить шашку только со старшего пункта, а это {highest}",
)
_NO_PASS = Phrase(
    en="You cannot pass while you have a move, such as {example}",
    ru="Нельзя пропустить ход, если он есть: например, {example}",
)
_BOTH_DICE = Phrase(
    en="You must play both dice, as in {example}", ru="Нужно сыграть обе кости: например, {example}"
)
_WHOLE_DOUBLE = Phrase(
    en="You must play as much of a double as you can, as in {example}",
    ru="Дубль нужно сыграть настолько полно, насколько возможно: например, {example}",
)
_HIGHER_DIE = Phrase(
    en="When only one die can be played, it must be the higher, as in {example}",
    ru="Если можно сыграть только одну кость, играют старшую: например, {example}",
)
_NO_CUBE = Phrase(
    en="This game is played without the cube, and the dice roll by themselves",
    ru="В этой партии нет куба, а кости бросаются сами",
)
_ROLL_OR_DOUBLE = Phrase(en="First roll or double", ru="Сначала бросьте кости или удвойте")
_TAKE_OR_DROP = Phrase(
    en="You have been doubled: take or drop", ru="Вам предложили удвоение: примите или сдайтесь"
)
_NOT_DOUBLED = Phrase(en="Nobody has doubled", ru="Удвоения никто не предлагал")
_ALREADY_ROLLED = Phrase(en="The dice have been rolled", ru="Кости уже брошены")
_CRAWFORD = Phrase(
    en="This is the Crawford game, in which nobody may double",
    ru="Это партия Кроуфорда: в ней не удваивают",
)
_NOT_YOUR_CUBE = Phrase(
    en="Only the owner of the cube may double", ru="Удвоить может только тот, у кого куб"
)
_HIGHEST_STAKE = Phrase(en="The cube goes no higher than 64", ru="Выше 64 куб не поднимается")
_FIRST_TURN = Phrase(en="Nobody may double on the first turn", ru="На первом ходу не удваивают")
_ONLY_BEFORE_THE_ROLL = Phrase(
    en="You may double only before you roll", ru="Удвоить можно только до броска"
)


def check_call(position: Position, call: Call) -> None:
    if call not in cube.calls(position):
        raise IllegalMoveError(_why_not(position, call))


def _why_not(position: Position, call: Call) -> Phrase:
    held = position.cube
    if held is None:
        return _NO_CUBE
    if Call.TAKE in cube.calls(position):
        return _TAKE_OR_DROP
    if call is not Call.DOUBLE:
        return _ALREADY_ROLLED if call is Call.ROLL else _NOT_DOUBLED
    if held.crawford:
        return _CRAWFORD
    if not cube.is_available(held, position.turn):
        return _HIGHEST_STAKE if held.owner == position.turn else _NOT_YOUR_CUBE
    return _FIRST_TURN if cube.is_first_turn(position) else _ONLY_BEFORE_THE_ROLL


def check_move(position: Position, move: Move) -> None:
    """Raise `IllegalMoveError` unless these steps, in this order, are a legal turn."""
    if calls := cube.calls(position):
        raise IllegalMoveError(_TAKE_OR_DROP if Call.TAKE in calls else _ROLL_OR_DOUBLE)
    if not position.dice:
        raise IllegalMoveError(NOT_ROLLED)
    side, left = position.mover, referee.dice_to_play(position.dice)
    opposing = referee.held_points(position.opponent)
    for step in move:
        die = _die_for(step, side, left)
        _check_way(step, side, position)
        side, left = referee.moved(side, (step,)), referee.without(left, die)
        if side[step.target] == 1 and referee.forms_forbidden_block(
            referee.held_points(side), opposing
        ):
            raise IllegalMoveError(_BLOCK)
    if left and side[OFF] < CHECKERS:
        _check_nothing_more_was_possible(position, move, left)


def _refusal(phrase: Phrase, step: Step, **blanks: str | int) -> IllegalMoveError:
    return IllegalMoveError(
        phrase.fill(step=format_move((step,)), origin=step.origin, target=step.target, **blanks)
    )


def _die_for(step: Step, side: Side, left: tuple[int, ...]) -> int:
    if not left:
        raise _refusal(_NO_DICE_LEFT, step)
    if not side[step.origin]:
        raise _refusal(_NO_CHECKER, step)
    if step.target >= step.origin:
        raise IllegalMoveError(_BACKWARDS)
    if step.target == OFF and not referee.all_home(referee.held_points(side)):
        raise IllegalMoveError(_NOT_ALL_HOME)
    distance = step.origin - step.target
    if distance in left:
        return distance
    if step.target != OFF or max(left) < distance:
        raise _refusal(_NO_SUCH_DIE, step, dice="-".join(map(str, left)))
    highest = referee.held_points(side).bit_length() - 1
    if step.origin != highest:
        raise _refusal(_NOT_THE_HIGHEST, step, highest=highest)
    # If both dice are larger than needed, whichever is left bears off the next checker alike.
    return max(left)


def _check_way(step: Step, side: Side, position: Position) -> None:
    if step.origin == HEAD:
        allowance = referee.head_allowance(position)
        if position.mover[HEAD] - side[HEAD] == allowance:
            raise IllegalMoveError(_HEAD if allowance == 1 else _HEAD_TWICE)
    if step.target != OFF and position.opponent[opposite(step.target)]:
        raise _refusal(_POINT_HELD, step)


def _check_nothing_more_was_possible(position: Position, move: Move, left: tuple[int, ...]) -> None:
    turn = referee.Turn(position)
    required, results = turn.whole_turns()
    if len(move) < len(required):
        is_double = position.dice[0] == position.dice[1]
        broken = _NO_PASS if not move else _WHOLE_DOUBLE if is_double else _BOTH_DICE
    elif len(left) == 1 and left == required:
        broken = _HIGHER_DIE
    else:
        return
    _, example = next(iter(results.values()))
    raise IllegalMoveError(broken.fill(example=format_move(example)))
