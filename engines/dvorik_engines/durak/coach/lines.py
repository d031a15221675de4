"""Playing ahead with no more than the cards that a seat has seen or can deduce."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from msgspec.structs import replace

from dvorik_engines.core.verdicts import Shown
from dvorik_engines.durak.player.analysis import Effort, analyse
from dvorik_engines.durak.player.memory import Memory
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.cards import listed, set_of
from dvorik_engines.durak.rules.state import Move, State, View

_LONGEST_LINE = 14
_LINE_EFFORT = Effort(playouts=40, nodes=12_000)
_QUICK_ROUNDS = 3
_RACE_MOVES = 2_500


def imagine(memory: Memory, random: Random | None = None) -> State:
    """A deal that fits the memory. It is the real one only if the memory is complete."""
    view, cards = memory.view, listed(memory.unseen)
    unseen = iter(random.sample(cards, len(cards)) if random else cards)
    hands = tuple(
        known | set_of(islice(unseen, missing))
        for known, missing in zip(memory.known, memory.missing, strict=True)
    )
    pack = () if view.trump_card is None else (*islice(unseen, view.pack_size - 1), view.trump_card)
    return State(hands, pack, view.trump, view.round, view.rules, shown=view.shown)


def line(memory: Memory, move: Move, proven: bool) -> tuple[Shown[View, Move], ...]:
    """The move alone, or with best play after it if its result is proven."""
    seat, state = referee.turn(memory.view.round), referee.apply(imagine(memory), move)
    view = referee.view(state, seat)
    if not memory.is_complete:
        view = replace(view, hand=state.hands[seat] & ~memory.unseen)
    shown = [Shown(seat, move, view)]
    while proven and not memory.repeated and len(shown) < _LONGEST_LINE:
        reply = _best_play(state)
        if reply is None:
            break
        mover, state = referee.turn(state.round), referee.apply(state, reply)
        shown.append(Shown(mover, reply, referee.view(state, seat)))
    return tuple(shown)


def _best_play(state: State) -> Move | None:
    # The real game may have met this start once more than the line has, and be drawn by now.
    if referee.outcome(state) or len(set(state.starts)) < len(state.starts):
        return None
    seat = referee.turn(state.round)
    view = referee.view(state, seat)
    moves = referee.legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    first = analyse(Memory(view, state.hands, seat=seat), 0, _LINE_EFFORT, best_only=True)[0]
    if not first.exact:
        return None
    if first.chances == 1:
        quickest, _ = Race(state, _RACE_MOVES // 8).quickest(moves)
        if quickest:
            return quickest[0]
    return first.move


class Race:
    """Finds how soon the seat to move can force a win; the solver knows only whether it can."""

    def __init__(self, state: State, moves_to_try: int = _RACE_MOVES) -> None:
        self._state, self._seat = state, referee.turn(state.round)
        self._left = moves_to_try

    def quickest(self, moves: Sequence[Move]) -> tuple[tuple[Move, ...], int]:
        """Those that win in the fewest rounds, and in how many. None, if that is not certain."""
        for rounds in range(1, _QUICK_ROUNDS + 1):
            found = tuple(move for move in moves if self._wins(self._state, move, rounds))
            if self._left < 0:
                break
            if found:
                return found, rounds
        return (), 0

    def _wins(self, state: State, move: Move, rounds: int) -> bool:
        self._left -= 1
        if self._left < 0:
            return False
        state = referee.apply(state, move)
        if outcome := referee.outcome(state):
            return outcome.scores[self._seat] == 1
        rounds -= not state.round.attacks
        if not rounds:
            return False
        mover = referee.turn(state.round)
        replies = referee.legal_moves(referee.view(state, mover))
        wins = (self._wins(state, reply, rounds) for reply in replies)
        return any(wins) if mover == self._seat else all(wins)
