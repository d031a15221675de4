"""Looking up positions of at most five pieces.

    index    FIRST[pieces] + (which set of squares, in combinatorial order) × 4 ** pieces
                           + (two bits for each piece: own, king)
    entry    0 for a draw, d + 1 for a win, -(d + 1) for a loss

With best play, d plies lead to the end of the game, a capture or a man's move. Those last two
restart the count of king moves, so a result stands just when d fits in what is left of that count.
"""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel, lowest_bit_index
from dvorik_engines.shashki.rules.board import BOARD

Entries: TypeAlias = NDArray[np.int8]

SHIPPED_PIECES, MAX_PIECES = 4, 5
_SIZES = [math.comb(32, pieces) * 4**pieces for pieces in range(MAX_PIECES + 1)]
SHIPPED_ENTRIES, ENTRIES = sum(_SIZES[: SHIPPED_PIECES + 1]), sum(_SIZES)
_FIRST = np.cumsum([0, *_SIZES])
_CHOOSE = np.array(
    [
        [math.comb((BOARD % (1 << bit)).bit_count(), nth + 1) for bit in range(36)]
        for nth in range(MAX_PIECES)
    ]
)


@kernel(_nrt=False)
def entry_index(own: int, foe: int, kings: int) -> int:
    left, pieces, squares, kinds = own | foe, 0, 0, 0
    while left:
        bit = lowest_bit_index(left)
        left &= left - 1
        squares += _CHOOSE[pieces, bit]
        kinds = kinds << 2 | (own >> bit & 1) << 1 | kings >> bit & 1
        pieces += 1
    index: int = _FIRST[pieces] + (squares << 2 * pieces | kinds)
    return index
