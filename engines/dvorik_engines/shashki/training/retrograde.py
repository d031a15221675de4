"""The endgame tables, solved backwards from the ends of games.

A capture leaves fewer pieces and a man's move fewer steps to go, so positions are solved in groups
in that order. Within a group only kings move, and round d settles the positions at distance d.
"""

import itertools

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel, popcount
from dvorik_engines.shashki.player.kernels.draws import steps_to_crown
from dvorik_engines.shashki.player.kernels.endgames import ENTRIES, MAX_PIECES, Entries, entry_index
from dvorik_engines.shashki.player.kernels.moves import (
    FAR_RANK,
    MAX_MOVES,
    Integers,
    can_capture,
    generate,
    is_reversible,
    play,
)
from dvorik_engines.shashki.rules.board import BOARD, RANKS, each
from dvorik_engines.shashki.rules.draws import KING_MOVES_LIMIT

_HOME_RANK = RANKS[0]


def solve(max_pieces: int = MAX_PIECES) -> Entries:
    entries = np.zeros(ENTRIES, np.int8)
    for pieces in range(1, max_pieces + 1):
        positions = _positions(np.array(list(itertools.combinations(each(BOARD), pieces))))
        for steps in np.unique(positions[:, 3]):
            group = positions[positions[:, 3] == steps]
            for distance in range(KING_MOVES_LIMIT + 1):
                is_open = _settle(entries, group, distance)
                if distance and is_open.all():
                    break
                group = group[is_open]
    return entries


@kernel()
def _positions(placings: Integers) -> Integers:
    """Rows of own, foe, kings and steps to go. The side that has just moved has a piece."""
    pieces = placings.shape[1]
    rows, count = np.empty((len(placings) * 4**pieces, 4), np.int64), 0
    for squares in placings:
        for kinds in range(4**pieces):
            own = foe = kings = 0
            for nth in range(pieces):
                own |= squares[nth] * (kinds >> 2 * nth & 1)
                foe |= squares[nth] * (~kinds >> 2 * nth & 1)
                kings |= squares[nth] * (kinds >> 2 * nth + 1 & 1)
            is_king_each = own | foe == kings and popcount(own) == popcount(foe) == 1
            if is_king_each and not can_capture(own, foe, kings):
                continue
            if foe and not (own & FAR_RANK | foe & _HOME_RANK) & ~kings:
                rows[count] = own, foe, kings, steps_to_crown(own, foe, kings)
                count += 1
    return rows[:count]


@kernel()
def _settle(entries: Entries, group: Integers, distance: int) -> NDArray[np.bool_]:
    """Enter the wins and losses at this distance, and say which positions are still open."""
    is_open, moves = np.ones(len(group), np.bool_), np.empty(MAX_MOVES, np.int64)
    for row in range(len(group)):
        own, foe, kings = group[row, 0], group[row, 1], group[row, 2]
        count = generate(own, foe, kings, moves, 0)
        wins, loses = False, distance > 0 or count == 0
        for index in range(count if distance else 0):
            a, b, c = play(own, foe, kings, moves[index])
            reply = entries[entry_index(a, b, c)]
            in_time = abs(reply) <= distance or not is_reversible(kings, moves[index])
            wins |= in_time and reply < 0
            loses &= in_time and reply > 0
        if wins or loses:
            entries[entry_index(own, foe, kings)] = distance + 1 if wins else -distance - 1
            is_open[row] = False
    return is_open
