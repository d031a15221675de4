"""The rules of long nardy.

A roll can be played in hundreds of ways, so the search keeps the mover's side in two integers:

    packed   a byte for each point:  | 24 | 23 | ... | 1 | off |   a step is one addition
    held     a bit for each point:     24   23   ...   1    -      a rule is one mask

Equal `packed` values are equal positions, which merges the orders of steps as they meet.
"""

from typing import TypeAlias

from msgspec.structs import replace

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.referee import Outcome
from dvorik_engines.nardy.rules.state import (
    CHECKERS,
    HEAD,
    HOME,
    OFF,
    POINTS,
    Move,
    Phase,
    Position,
    Side,
    Step,
)

BLOCK_LENGTH = 6

_BOARD = sum(1 << point for point in POINTS)
_OUTSIDE_HOME = sum(1 << point for point in POINTS if point > HOME)
_ONE_ON = [1 << 8 * point for point in range(HEAD + 1)]
_ALL_ON = [0xFF * one for one in _ONE_ON]
_ALL_OFF = CHECKERS * _ONE_ON[OFF]
_AS_BINARY_DIGITS = b"0" + b"1" * 255
_DOUBLES_THAT_RELEASE_TWO = ((6, 6), (4, 4), (3, 3))

Reached: TypeAlias = dict[int, tuple[int, Move]]
"""For each `packed` position: its `held` points, and the first steps found that lead to it."""


def roll_die(chance: Chance) -> int:
    return chance.below(6) + 1


def roll_dice(chance: Chance) -> tuple[int, int]:
    return roll_die(chance), roll_die(chance)


def opening_seat(chance: Chance) -> int:
    """Each rolls one die, again on a tie, and the higher starts."""
    while (first := roll_die(chance)) == (second := roll_die(chance)):
        pass
    return 0 if first > second else 1


def dice_to_play(roll: tuple[int, ...]) -> tuple[int, ...]:
    """The higher die first; a double is played twice over."""
    high, low = max(roll), min(roll)
    return (high,) * 4 if high == low else (high, low)


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    place = dice.index(die)
    return dice[:place] + dice[place + 1 :]


def head_allowance(position: Position) -> int:
    """How many checkers may leave the head. Only on a side's first roll is its head full."""
    first_roll = position.mover[HEAD] == CHECKERS
    return 2 if first_roll and position.dice in _DOUBLES_THAT_RELEASE_TWO else 1


def held_points(side: Side) -> int:
    return int(side.translate(_AS_BINARY_DIGITS)[::-1], 2) & _BOARD


def on_opposing_track(points: int) -> int:
    return (points << 12 | points >> 12) & _BOARD


def all_home(held: int) -> bool:
    return not held & _OUTSIDE_HOME


def _ahead_of_all(opposing: int) -> int:
    return (opposing & -opposing) - 1 & _BOARD


def forms_forbidden_block(held: int, opposing: int) -> bool:
    """Whether six points in a row stand ahead of every opposing checker, along their track."""
    row = on_opposing_track(held) & _ahead_of_all(opposing)
    pairs = row & row >> 1
    return bool(opposing and pairs & pairs >> 2 & pairs >> 4)


def _step_from(origin: int, die: int) -> tuple[Step, int, int]:
    """A step, what it adds to `packed`, and the point that it makes `held`."""
    target = max(origin - die, OFF)
    return Step(origin, target), _ONE_ON[target] - _ONE_ON[origin], 1 << target & _BOARD


_STEPS = {die: [_step_from(origin, die) for origin in range(HEAD + 1)] for die in range(1, 7)}


class Turn:
    """What stays fixed while one roll is played, and the steps that it allows."""

    __slots__ = ("_blocking", "_head_open_from", "_opposing", "_unblocked", "dice", "start")

    def __init__(self, position: Position) -> None:
        mover = position.mover
        self.dice = dice_to_play(position.dice)
        self.start: Reached = {int.from_bytes(mover, "little"): (held_points(mover), ())}
        self._opposing = held_points(position.opponent)
        self._blocking = on_opposing_track(_ahead_of_all(self._opposing))
        self._unblocked = _BOARD & ~on_opposing_track(self._opposing)
        # The head is the top byte of `packed`, so one comparison tells if it may release more.
        self._head_open_from = (mover[HEAD] - head_allowance(position) + 1) * _ONE_ON[HEAD]

    def play(self, reached: Reached, die: int) -> Reached:
        """Everywhere that one more step, by this die, can lead."""
        further: Reached = {}
        can_land, steps_from, blocking = self._unblocked << die, _STEPS[die], self._blocking
        for packed, (held, steps) in reached.items():
            origins = held & can_land
            if packed < self._head_open_from:
                origins &= ~(1 << HEAD)
            if all_home(held):
                origins |= _bears_off_from(held, die)
            while origins:
                origin = origins.bit_length() - 1
                origins ^= 1 << origin
                step, change, landed = steps_from[origin]
                after = packed + change
                if after in further:
                    continue
                now_held = held | landed
                if not after & _ALL_ON[origin]:
                    now_held ^= 1 << origin
                if (
                    (now_held & blocking).bit_count() >= BLOCK_LENGTH
                    and now_held != held
                    and forms_forbidden_block(now_held, self._opposing)
                ):
                    continue
                further[after] = (now_held, (*steps, step))
        return further

    def whole_turns(self) -> tuple[tuple[int, ...], Reached]:
        """The dice that must be played, and every result of playing them."""
        high, low = self.dice[0], self.dice[-1]
        if high == low:
            return self._as_far_as_it_goes(high)
        by_high, by_low = self.play(self.start, high), self.play(self.start, low)
        if _ALL_OFF in by_high:
            return (high,), by_high
        if by_both := self.play(by_low, high) | self.play(by_high, low):
            return (high, low), by_both
        if by_high:
            return (high,), by_high
        return ((low,), by_low) if by_low else ((), self.start)

    def _as_far_as_it_goes(self, die: int) -> tuple[tuple[int, ...], Reached]:
        reached, played = self.start, 0
        while played < len(self.dice) and (further := self.play(reached, die)):
            reached, played = further, played + 1
        return self.dice[:played], reached


def _bears_off_from(held: int, die: int) -> int:
    """The die's own point, or the highest held one if the die is larger than needed."""
    return held & 1 << min(die, max(held.bit_length() - 1, OFF))


def all_off(reached: Reached) -> bool:
    return _ALL_OFF in reached


def legal_moves(position: Position) -> list[Move]:
    if not position.dice or outcome(position):
        return []
    _, results = Turn(position).whole_turns()
    return [steps for _, steps in results.values()]


def moved(side: Side, move: Move) -> Side:
    counts = bytearray(side)
    for step in move:
        counts[step.origin] -= 1
        counts[step.target] += 1
    return bytes(counts)


def apply(position: Position, move: Move) -> Position:
    mover, opponent = moved(position.mover, move), position.opponent
    checkers = (opponent, mover) if position.turn else (mover, opponent)
    return replace(position, checkers=checkers, turn=1 - position.turn, dice=())


def outcome(position: Position) -> Outcome | None:
    if position.cube and position.cube.phase is Phase.DROPPED:
        stake = position.cube.value
        return Outcome((stake, 0) if position.turn else (0, stake), "dropped")
    for loser in (0, 1):
        if position.checkers[1 - loser][OFF] < CHECKERS:
            continue
        if position.checkers[loser][OFF] == CHECKERS:
            return Outcome((0.5, 0.5), "last_roll")
        if position.turn == loser == position.last_roller:
            return None
        return Outcome(scores(position, loser), "mars" if _mars(position, loser) else "borne_off")
    return None


def scores(position: Position, loser: int) -> tuple[float, ...]:
    """The scores if `loser` loses here, whether by the last checker or by giving up."""
    won = (2 if _mars(position, loser) else 1) * (position.cube.value if position.cube else 1)
    return (won, 0) if loser else (0, won)


def _mars(position: Position, loser: int) -> bool:
    return not position.checkers[loser][OFF] and position.checkers[1 - loser][OFF] > 0
