"""What a search works with. Records reach a kernel as one pointer, so recursion stays cheap.

path     | positions since the last capture or man's move | root | the line being searched |
                                                            ^ ROOT
moves    | ply 0: MAX_MOVES | ply 1: MAX_MOVES | ...        `ranks` runs alongside

a transposition    63 .. 32 | 31 .. 16 | 15 .. 10 | 9 .. 8 | 7 ....... 0
                      key   |  score   |  depth   | bounds | move's index
"""

from typing import Protocol, cast

import numpy as np

from dvorik_engines.jit.kernel import kernel
from dvorik_engines.shashki.player.kernels.endgames import ENTRIES, Entries
from dvorik_engines.shashki.player.kernels.evaluation import FEATURES, Weights
from dvorik_engines.shashki.player.kernels.moves import MAX_MOVES, Integers
from dvorik_engines.shashki.player.kernels.network import KINDS, SHAPE, UNITS, Network
from dvorik_engines.shashki.rules.draws import KING_MOVES_LIMIT

MAX_DEPTH, MAX_PLY = 60, 100
ROOT = KING_MOVES_LIMIT
AT_LEAST, AT_MOST = 1 << 8, 1 << 9
NO_MOVE = 255

INFINITY = 32_000
WIN = 30_000
KNOWN_WIN = 20_000
DECIDED = 10_000
"""Scores beyond this are wins by force, and fall by one for each ply on the way."""
LIKELY_WIN = 8_000
DRAW_LEANING = 8
"""The most by which one draw of the tables is preferred to another."""

ORDINARY, PODDAVKI, FEDERATION = range(3)


class Knowledge(Protocol):
    network: Network
    weights: Weights
    endgames: Entries


class Search(Protocol):
    variant: int
    solved_pieces: int
    """The endgame tables are used for positions with no more than these."""
    is_handwritten: bool
    node_limit: int
    deadline: int
    nodes: int
    is_stopped: bool
    has_repeated: bool
    """Whether some position of the game would draw it by coming once more."""
    path: Integers
    moves: Integers
    ranks: Integers
    cutoffs: Integers
    """For each start and end square, how often that move has lately refuted a line."""
    scores: Integers
    """Of the root's moves, best first, from the last pass that counts."""
    fresh_scores: Integers
    sums: Network
    """The network's, for even and odd plies, which see the board from opposite chairs."""
    summed: Integers


KNOWLEDGE = np.dtype(
    [("network", "i2", SHAPE), ("weights", "i2", (2, FEATURES, 2)), ("endgames", "i1", ENTRIES)],
    align=True,
)
SEARCH = np.dtype(
    [
        ("sums", "i2", (2, UNITS)),
        ("summed", "i8", (2, KINDS)),
        *((flag, "?") for flag in ("is_handwritten", "is_stopped", "has_repeated")),
        *(
            (count, "i8")
            for count in ("variant", "solved_pieces", "node_limit", "deadline", "nodes")
        ),
        ("path", "i8", ROOT + MAX_PLY + 1),
        ("moves", "i8", MAX_PLY * MAX_MOVES),
        ("ranks", "i8", MAX_PLY * MAX_MOVES),
        ("cutoffs", "i8", 64 * 64),
        ("scores", "i8", MAX_MOVES),
        ("fresh_scores", "i8", MAX_MOVES),
    ],
    align=True,
)


def new_knowledge() -> Knowledge:
    """Only the part of its tables that is filled takes up memory."""
    return cast(Knowledge, np.zeros(1, KNOWLEDGE).view(np.recarray)[0])


def new_search() -> Search:
    return cast(Search, np.zeros(1, SEARCH).view(np.recarray)[0])


@kernel(forceinline=True)
def position_key(own: int, foe: int, kings: int) -> int:
    key = own * 0x2545F4914F6CDD1D
    key = (key ^ key >> 32 ^ foe) * 0x5851F42D4C957F2D
    key = (key ^ key >> 32 ^ kings) * 0x369DEA0F31A53F85
    return key ^ key >> 32 & 0xFFFFFFFF


@kernel(forceinline=True)
def transposition_key(position: int, count: int) -> int:
    """Once a drawing count is well under way, a score holds for that count alone."""
    return position ^ count * 0x27BB2EE687B0B0FD if count > 4 else position


@kernel(forceinline=True, _nrt=False)
def recall(table: Integers, key: int, ply: int) -> tuple[int, int, int, int]:
    """A position's score, depth, bounds and best move. The table's size is a power of two."""
    entry = table[key & len(table) - 1]
    if (entry ^ key) >> 32:
        return 0, 0, 0, NO_MOVE
    score = (entry >> 16 & 0xFFFF) - INFINITY
    if abs(score) > DECIDED:
        score -= ply if score > 0 else -ply
    return score, entry >> 10 & 63, entry & (AT_LEAST | AT_MOST), entry & 255


@kernel(forceinline=True, _nrt=False)
def remember(
    table: Integers, key: int, ply: int, score: int, depth: int, bounds: int, move: int
) -> None:
    if abs(score) > DECIDED:
        score += ply if score > 0 else -ply
    entry = key >> 32 << 32 | (score + INFINITY) << 16 | depth << 10 | bounds | move
    table[key & len(table) - 1] = entry
