"""Endings between two players, counted out to the last card."""

from collections.abc import Sequence

import numpy as np

from dvorik_engines.durak.player import encoding
from dvorik_engines.durak.player.kernels import ending, rules
from dvorik_engines.durak.player.kernels.rules import Words
from dvorik_engines.durak.player.memory import Memory
from dvorik_engines.jit.kernel import deadline_after

_FIRST_TRY = 500
_TABLE_BITS = 19


def is_ending(memory: Memory) -> bool:
    """Whether two are left to play, with nothing to draw but perhaps the turned-up card."""
    sizes, pack = memory.view.hand_sizes, memory.view.pack_size
    return (pack == 1 and len(sizes) == 2) or (pack == 0 and len(sizes) - sizes.count(0) <= 2)


class Solver:
    """Solves deals for the seat to move, until its nodes or its time run out."""

    def __init__(self, memory: Memory, nodes: int, deadline: int) -> None:
        self._memory = memory
        self._nodes = nodes
        self._stack = np.empty((ending.DEEPEST, rules.STATE_WORDS), np.int64)
        self._line = np.zeros(len(memory.repeated) + ending.DEEPEST, np.int64)
        self._table = np.zeros(1 << min(nodes.bit_length(), _TABLE_BITS), np.int64)
        self._meter = np.zeros(ending.METER_WORDS, np.int64)
        self._meter[ending.DEADLINE] = deadline

    def bounds(self, deal: Words, moves: Sequence[int], one_win: bool) -> list[range]:
        """The half points that each move may be worth: just one value if it was solved.

        Moves take turns with growing allowances, so that a hard one cannot hide an easy win.
        """
        self._meter[ending.SEAT] = seat = rules.turn(deal)
        self._forbid_repetitions(deal, seat)
        found, allowance = [range(3)] * len(moves), _FIRST_TRY
        while any(len(values) > 1 for values in found):
            for index, move in enumerate(moves):
                found[index] = self._narrow(deal, move, found[index], allowance)
                if self.is_spent() or (one_win and found[index].start == 2):
                    return found
            allowance = min(4 * allowance, self._nodes)
        return found

    def is_spent(self) -> bool:
        return self._nodes <= 0 or deadline_after(0) >= int(self._meter[ending.DEADLINE])

    def _narrow(self, deal: Words, move: int, values: range, allowance: int) -> range:
        while len(values) > 1:
            self._stack[0] = deal
            rules.apply_any(self._stack[0], move)
            self._meter[ending.WORK_LEFT] = allowance
            reached = ending.reaches(
                self._stack, 0, values[-1], self._line, self._table, self._meter, encoding.weights()
            )
            if reached == ending.UNSOLVED:
                self._nodes -= allowance
                break
            self._nodes -= allowance - int(self._meter[ending.WORK_LEFT])
            values = values[-1:] if reached else values[:-1]
        return values

    def _forbid_repetitions(self, deal: Words, seat: int) -> None:
        """With two in the game, my hand at an earlier round's start tells the other's too."""
        playing = [other for other in range(deal[rules.SEATS]) if deal[other] and other != seat]
        repeated = self._memory.repeated if playing else ()
        for place, (attacker, mine) in enumerate(repeated):
            start = deal.copy()
            start[rules.TAKING : rules.PACK_SIZE] = 0
            start[rules.ATTACKER], start[seat] = attacker, mine
            start[playing[0]] = (deal[seat] | deal[playing[0]] | deal[rules.TABLE]) & ~mine
            self._line[place] = ending.key_of(start)
        self._meter[ending.REPEATED] = len(repeated)
