"""The draw rules, and what the endgame tables say in their light.

counts    31 ........ 24 | 23 ...... 16 | 15 ........... 8 | 7 ............ 0
          balance plies  | siege plies  | lone king plies  | king move plies

A count that the variant does not keep stays at zero.
"""

import numpy as np

from dvorik_engines.jit.kernel import kernel, popcount
from dvorik_engines.shashki.player.kernels.endgames import Entries, entry_index
from dvorik_engines.shashki.player.kernels.evaluation import advance
from dvorik_engines.shashki.player.kernels.memory import (
    FEDERATION,
    KNOWN_WIN,
    LIKELY_WIN,
    PODDAVKI,
    ROOT,
    Search,
)
from dvorik_engines.shashki.player.kernels.moves import (
    KING_SHIFT,
    VICTIMS_SHIFT,
    can_capture,
    is_reversible,
    play,
    turned,
)
from dvorik_engines.shashki.rules.board import MAIN_ROAD
from dvorik_engines.shashki.rules.draws import (
    BALANCE_LIMITS,
    KING_MOVES_LIMIT,
    LONE_KING_LIMIT,
    SIEGE_LIMIT,
)

HUNT_SHIFT, SIEGE_SHIFT, BALANCE_SHIFT = 8, 16, 24
_BALANCE_LIMITS = np.array([BALANCE_LIMITS.get(pieces, 0) for pieces in range(33)])
_DOUBTFUL_WIN = 40


@kernel(forceinline=True)
def _is_lone_king_hunt(own: int, foe: int, kings: int) -> bool:
    lone = own if popcount(own) == 1 else foe
    return popcount(kings) >= 4 and popcount(lone) == 1 and lone & kings != 0


@kernel(forceinline=True)
def _is_siege(own: int, foe: int, kings: int) -> bool:
    """For a board on which both sides have a king. The main road is the same from either chair."""
    lone, pieces = own if popcount(own) == 1 else foe, popcount(own | foe)
    return popcount(lone) == 1 and (pieces == 3 or (pieces == 4 and lone & MAIN_ROAD != 0))


@kernel(_nrt=False)
def _federation_counts_after(own: int, foe: int, kings: int, counts: int, move: int) -> int:
    if move >> VICTIMS_SHIFT or not (own & kings and foe & kings):
        return 0
    after, crowns = 0, move >> KING_SHIFT & 1 and not is_reversible(kings, move)
    if _BALANCE_LIMITS[popcount(own | foe)] and not crowns:
        after = ((counts >> BALANCE_SHIFT) + 1) << BALANCE_SHIFT
    if _is_siege(own, foe, kings):
        own, foe, kings = play(own, foe, kings, move)
        if _is_siege(own, foe, kings):
            after |= ((counts >> SIEGE_SHIFT & 255) + 1) << SIEGE_SHIFT
    return after


@kernel(forceinline=True)
def counts_after(variant: int, own: int, foe: int, kings: int, counts: int, move: int) -> int:
    after = (counts & 255) + 1 if is_reversible(kings, move) else 0
    if variant == FEDERATION:
        after |= _federation_counts_after(own, foe, kings, counts, move)
    if _is_lone_king_hunt(own, foe, kings) and variant != PODDAVKI:
        own, foe, kings = play(own, foe, kings, move)
        if _is_lone_king_hunt(own, foe, kings):
            after |= ((counts >> HUNT_SHIFT & 255) + 1) << HUNT_SHIFT
    return after


@kernel(forceinline=True)
def plies_left(counts: int) -> int:
    return min(KING_MOVES_LIMIT - (counts & 255), LONE_KING_LIMIT - (counts >> HUNT_SHIFT & 255))


@kernel(forceinline=True, _nrt=False)
def _federation_plies_left(pieces: int, counts: int) -> int:
    """Of the counts that are running."""
    siege, balance, left = counts >> SIEGE_SHIFT & 255, counts >> BALANCE_SHIFT, KING_MOVES_LIMIT
    if balance:
        left = min(left, _BALANCE_LIMITS[pieces] - balance)
    return min(left, SIEGE_LIMIT - siege) if siege else left


@kernel(forceinline=True, _nrt=False)
def is_out_of_plies(own: int, foe: int, kings: int, counts: int) -> bool:
    """Whether a count draws the game, unless the side to move is blocked."""
    if counts >> SIEGE_SHIFT and _federation_plies_left(popcount(own | foe), counts) <= 0:
        return plies_left(counts) <= 0 or not can_capture(own, foe, kings)
    return plies_left(counts) <= 0


@kernel(forceinline=True, _nrt=False)
def urgency(own: int, foe: int, counts: int) -> int:
    """How near the counts are to drawing. It tells apart positions that differ only in that."""
    spent = KING_MOVES_LIMIT - plies_left(counts)
    if counts >> SIEGE_SHIFT:
        spent += (KING_MOVES_LIMIT - _federation_plies_left(popcount(own | foe), counts)) << 8
    return spent


@kernel(forceinline=True, _nrt=False)
def is_drawn(search: Search, own: int, foe: int, kings: int, counts: int, ply: int) -> bool:
    """By repetition or a king each. Within the line searched, coming back once is enough."""
    here, seen = ROOT + ply, 0
    for back in range(4, (counts & 255) + 1, 2):
        if search.path[here - back] == search.path[here]:
            seen += 2 if back < ply else 1
    if seen >= 2:
        return True
    is_king_each = own | foe == kings and popcount(kings) == 2
    return is_king_each and search.variant != PODDAVKI and not can_capture(own, foe, kings)


@kernel(_nrt=False)
def steps_to_crown(own: int, foe: int, kings: int) -> int:
    """For all the men on the board together."""
    men, foe_men = own & ~kings, turned(foe & ~kings)
    return 7 * (popcount(men) + popcount(foe_men)) - advance(men) - advance(foe_men)


@kernel(_nrt=False)
def endgame_score(endgames: Entries, own: int, foe: int, kings: int, counts: int) -> int:
    """Zero for a draw. The winner's score rises with every capture, man's move and step nearer."""
    entry: int = endgames[entry_index(own, foe, kings)]
    distance = abs(entry) - 1
    if entry == 0 or distance > plies_left(counts):
        return 0
    losers = popcount(foe if entry > 0 else own)
    stage = 8 * losers + popcount(own | foe) + steps_to_crown(own, foe, kings)
    score = KNOWN_WIN - 32 * stage - distance
    return score if entry > 0 else -score


@kernel(_nrt=False)
def federation_guess(known: int, own: int, foe: int, kings: int) -> int:
    """What a win in the tables is worth under the federation's counts, which they do not know.

    It is likely to stand, unless the loser is a lone king that need only hold out for ten plies.
    """
    is_siege = own & kings != 0 and foe & kings != 0 and _is_siege(own, foe, kings)
    worth = _DOUBTFUL_WIN if is_siege else abs(known) - KNOWN_WIN + LIKELY_WIN
    return worth if known > 0 else -worth
