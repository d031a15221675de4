"""Turkish strikes are so rare that they need a compiled sieve, and many more games."""

import random
from collections.abc import Iterator

import numpy as np

from dvorik_engines.jit.kernel import deadline_after, kernel, popcount
from dvorik_engines.shashki.coach.combination import KING_WORTH
from dvorik_engines.shashki.mining.games import Find, sketch
from dvorik_engines.shashki.player import knowledge
from dvorik_engines.shashki.player.kernels.memory import new_search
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
from dvorik_engines.shashki.rules.board import BLACK, WHITE
from dvorik_engines.shashki.rules.state import Position
from dvorik_engines.shashki.training.self_play import play_games

_QUICK_GAMES = 30
_NODES_A_MOVE = 50
_MOST_GIVEN = 5
_MOST_BEHIND = 2
_SQUARE = (1 << END_SHIFT) - 1


def strikes(rng: random.Random) -> Iterator[Find]:
    """Play a batch of quick games. Wherever there is a king, try every move and every answer."""
    search = new_search()
    search.uses_endgames, search.node_limit = True, _NODES_A_MOVE
    search.deadline = deadline_after(None)
    rows, _ = play_games(search, knowledge.shipped(), _QUICK_GAMES, rng.getrandbits(31))
    # The kernels know no colours, only the mover and the other side.
    is_white = rng.random() < 1 / 2
    for own, foe, kings in dict.fromkeys(_sift(rows)):
        if is_white:
            position = Position((own, foe), kings, WHITE)
        else:
            position = Position((turned(foe), turned(own)), turned(kings), BLACK)
        if (find := sketch(position)) and find.combination.turkish_stop:
            yield find


@kernel()
def _sift(rows: Integers) -> list[tuple[int, int, int]]:
    moves, passed = np.empty(5 * MAX_MOVES, np.int64), []
    for row in rows:
        own, foe, kings = row[0], row[1], row[2]
        if not foe & kings:
            continue
        for first in range(generate(own, foe, kings, moves, 0)):
            tried = play(own, foe, kings, moves[first])
            for answer in range(generate(*tried, moves, MAX_MOVES)):
                slipped = play(*tried, moves[MAX_MOVES + answer])
                is_close = -_MOST_BEHIND <= _lead(*slipped) <= 0 and not can_capture(*slipped)
                if is_close and _may_strike(*slipped, moves[2 * MAX_MOVES :]):
                    passed.append(slipped)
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
