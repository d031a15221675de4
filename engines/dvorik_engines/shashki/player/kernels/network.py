"""A network of one layer, which adds to the evaluation what its tables cannot see.

    network  | 4 kinds of piece × _BITS squares | biases | output weights |, UNITS to a row

A search judges one position after another that differs from it in a few pieces. So the units' sums
are kept, with the pieces that they stand for, and only the difference is added.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import kernel, lowest_bit_index
from dvorik_engines.shashki.player.kernels.moves import Integers
from dvorik_engines.shashki.rules.board import BOARD

Network: TypeAlias = NDArray[np.int16]

UNITS = 256
KINDS = 4
_BITS = BOARD.bit_length()
BIASES = KINDS * _BITS
OUTPUT = BIASES + 1
SHAPE = (OUTPUT + 1, UNITS)
SATURATED = 255
"""A unit's sum counts from 0 to this, and is then squared."""
OUTPUT_UNIT = 64
"""The output weight by which a saturated unit adds one to the log-odds."""


@kernel(forceinline=True)
def kinds(own: int, foe: int, kings: int) -> tuple[int, int, int, int]:
    return own & ~kings, foe & ~kings, own & kings, foe & kings


@kernel(forceinline=True)
def row_of(kind: int, squares: int) -> int:
    """For the lowest of these squares."""
    return kind * _BITS + lowest_bit_index(squares)


@kernel(_nrt=False)
def correction(
    network: Network, sums: Network, summed: Integers, own: int, foe: int, kings: int
) -> int:
    """In hundredths of log-odds. `sums` and `summed` start as zeros, and are brought up to date."""
    pieces = kinds(own, foe, kings)
    for kind in range(KINDS):
        changed, summed[kind] = pieces[kind] ^ summed[kind], pieces[kind]
        while changed:
            row = network[row_of(kind, changed)]
            sign = np.int16(1 if pieces[kind] & changed & -changed else -1)
            for unit in range(UNITS):
                sums[unit] += np.int16(sign * row[unit])
            changed &= changed - 1
    biases, weights, total = network[BIASES], network[OUTPUT], np.int32(0)
    for unit in range(UNITS):
        active = min(max(np.int16(sums[unit] + biases[unit]), np.int16(0)), np.int16(SATURATED))
        total = np.int32(total + np.int32(np.int16(active * weights[unit]) * active))
    return int(total) * 100 // (SATURATED * SATURATED * OUTPUT_UNIT)
