"""The draw rules, and what the endgame tables say in their light.

counts    15 ........... 8 | 7 ............ 0
          lone king plies  | king move plies
"""

from dvorik_engines.jit.kernel import kernel, popcount
from dvorik_engines.shashki.player.kernels.endgames import Entries, entry_index
from dvorik_engines.shashki.player.kernels.evaluation import advance
from dvorik_engines.shashki.player.kernels.memory import KNOWN_WIN, ROOT, Search
from dvorik_engines.shashki.player.kernels.moves import can_capture, is_reversible, play, turned
from dvorik_engines.shashki.rules.referee import KING_MOVES_LIMIT, LONE_KING_LIMIT

HUNT_SHIFT = 8


@kernel(forceinline=True)
def _is_lone_king_hunt(own: int, foe: int, kings: int) -> bool:
    lone = own if popcount(own) == 1 else foe
    return popcount(kings) >= 4 and popcount(lone) == 1 and lone & kings != 0


@kernel(forceinline=True)
def counts_after(own: int, foe: int, kings: int, counts: int, move: int) -> int:
    king_plies = (counts & 255) + 1 if is_reversible(kings, move) else 0
    if _is_lone_king_hunt(own, foe, kings):
        own, foe, kings = play(own, foe, kings, move)
        if _is_lone_king_hunt(own, foe, kings):
            return ((counts >> HUNT_SHIFT) + 1) << HUNT_SHIFT | king_plies
    return king_plies


@kernel(forceinline=True)
def plies_left(counts: int) -> int:
    return min(KING_MOVES_LIMIT - (counts & 255), LONE_KING_LIMIT - (counts >> HUNT_SHIFT))


@kernel(forceinline=True, _nrt=False)
def is_drawn(search: Search, own: int, foe: int, kings: int, counts: int, ply: int) -> bool:
    """By repetition or a king each. Within the line searched, coming back once is enough."""
    here, seen = ROOT + ply, 0
    for back in range(4, (counts & 255) + 1, 2):
        if search.path[here - back] == search.path[here]:
            seen += 2 if back < ply else 1
    if seen >= 2:
        return True
    return own | foe == kings and popcount(kings) == 2 and not can_capture(own, foe, kings)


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
