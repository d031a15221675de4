"""Turkish strikes are so rare in play that their positions are set up by lot, and sifted."""

import random
from collections.abc import Iterator

import numpy as np

from dvorik_engines.jit.kernel import kernel, popcount
from dvorik_engines.shashki.coach.combination import KING_WORTH
from dvorik_engines.shashki.mining.games import Find, sketch
from dvorik_engines.shashki.player.kernels.moves import (
    END_SHIFT,
    MAX_MOVES,
    VICTIMS_SHIFT,
    Integers,
    can_capture,
    generate,
    play,
    turned,
)
from dvorik_engines.shashki.rules.board import BLACK, RANKS, WHITE, each
from dvorik_engines.shashki.rules.state import Position

_SETTINGS = 20_000
_MOST_GIVEN = 5
_MOST_BEHIND = 2
_SQUARE = (1 << END_SHIFT) - 1
_SQUARES = np.array([square for rank in RANKS for square in each(rank)])
_FROM_HOME = np.repeat([0.45, 0.4, 0.4, 0.4, 0.25, 0.08, 0, 0], 4)
"""How likely a man is to stand on each square, from its own back rank on."""


def strikes(rng: random.Random) -> Iterator[Find]:
    """Men against fewer men and a king."""
    luck = np.random.default_rng(rng.getrandbits(64))
    own, foe = (
        (luck.random((_SETTINGS, len(_SQUARES))) < chances) @ _SQUARES
        for chances in (_FROM_HOME, 0.75 * _FROM_HOME[::-1])
    )
    king = luck.choice(_SQUARES, _SETTINGS)
    rows = np.stack([own & ~king, foe & ~own | king, king], axis=1)
    # The kernels know no colours, only the mover and the other side.
    is_white = rng.random() < 1 / 2
    for mine, theirs, kings in _sift(rows):
        if is_white:
            position = Position((mine, theirs), kings, WHITE)
        else:
            position = Position((turned(theirs), turned(mine)), turned(kings), BLACK)
        if (find := sketch(position)) and find.combination.turkish_stop:
            yield find


@kernel()
def _sift(rows: Integers) -> list[tuple[int, int, int]]:
    moves, passed = np.empty(3 * MAX_MOVES, np.int64), []
    for row in rows:
        own, foe, kings = row[0], row[1], row[2]
        is_close = -_MOST_BEHIND <= _lead(own, foe, kings) <= 0 and popcount(own | foe) < 20
        is_quiet = not (can_capture(own, foe, kings) or can_capture(foe, own, kings))
        if is_close and is_quiet and popcount(own) <= 11 and _may_strike(own, foe, kings, moves):
            passed.append((own, foe, kings))
    return passed


@kernel()
def _may_strike(own: int, foe: int, kings: int, moves: Integers) -> bool:
    """Whether sacrifices gain by stranding a defender, if it picks the wrong captures."""
    fewest, lead = popcount(own) - _MOST_GIVEN, _lead(own, foe, kings)
    waiting = [(own, foe, kings)]
    while waiting:
        own, foe, kings = waiting.pop()
        for offer in range(generate(own, foe, kings, moves, 0)):
            offered = play(own, foe, kings, moves[offer])
            if not can_capture(*offered):
                continue
            for index in range(generate(*offered, moves, MAX_MOVES)):
                capture = moves[MAX_MOVES + index]
                after, end = play(*offered, capture), capture >> END_SHIFT & _SQUARE
                if popcount(after[0]) < fewest:
                    continue
                spare = moves[2 * MAX_MOVES :]
                if _gains_by_taking(*after, end, lead, spare) and _could_go_on(*after, end, spare):
                    return True
                waiting.append(after)
    return False


@kernel()
def _gains_by_taking(own: int, foe: int, kings: int, end: int, lead: int, moves: Integers) -> bool:
    """`end` is where the defender stopped, as its own side sees the board."""
    for index in range(generate(own, foe, kings, moves, 0)):
        takes_it = moves[index] >> VICTIMS_SHIFT & turned(1 << end)
        if takes_it and -_lead(*play(own, foe, kings, moves[index])) > lead:
            return True
    return False


@kernel()
def _could_go_on(own: int, foe: int, kings: int, end: int, moves: Integers) -> bool:
    for index in range(generate(turned(foe), turned(own), turned(kings), moves, 0)):
        if moves[index] >> VICTIMS_SHIFT and moves[index] & _SQUARE == end:
            return True
    return False


@kernel()
def _lead(own: int, foe: int, kings: int) -> int:
    crowns = popcount(own & kings) - popcount(foe & kings)
    return popcount(own) - popcount(foe) + (KING_WORTH - 1) * crowns
