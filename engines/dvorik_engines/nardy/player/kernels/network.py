"""The value network: how a game will end for the side that has just moved.

Every input is one bit. Each side has twelve words of them, the mover's first:

    0-6   sixteen bits for off and for each point, one for each checker there
    7     where its rows of two and of three stand in the opponent's way
    8     the same for rows of four and of five
    9     its points that are denied at least three dice, and at least five
    10    for each die: how many of its points can play it, and how many without being given up
    11    pips to bring everything home (a sliding run of four bits)

A last word holds the lead in pips, and a bit that is always on.

    inputs --- 256 rectified units --- softmax: | mars won | won | lost | mars lost |

Turns of one roll differ in few inputs, so the units' sums are kept from one position to the next
and only the weights of the bits that changed are added or taken away.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dvorik_engines.jit.kernel import lowest_bit_index, popcount
from dvorik_engines.nardy.player.kernels.turns import (
    BOARD,
    HELD,
    NEAR,
    OUTSIDE_HOME,
    Packed,
    count_on,
    lean,
    on_opposing_track,
    up_to_highest,
)
from dvorik_engines.nardy.rules.state import HOME

Floats: TypeAlias = NDArray[np.float32]
Words: TypeAlias = NDArray[np.int64]
Endings: TypeAlias = tuple[float, float, float, float]
"""The chances of winning by a mars, winning plainly, losing plainly and losing by a mars."""

UNITS = 256
_SIDE_WORDS = 12
WORDS = 2 * _SIDE_WORDS + 1
INPUTS = 64 * WORDS
_ALWAYS_ON = 1 << 62


class Network(NamedTuple):
    first: Floats
    """For each input, its weight in each unit."""
    second: Floats
    """For each ending, the weight of each unit."""
    inputs: Words
    summed: Words
    """The inputs that `sums` stands for."""
    sums: Floats


def new_network(first: Floats, second: Floats) -> Network:
    inputs, summed = np.zeros((2, WORDS), np.int64)
    sums = _aligned(np.zeros(UNITS, np.float32))
    return Network(_aligned(first), _aligned(second), inputs, summed, sums)


def _aligned(values: Floats) -> Floats:
    """The values, moved if need be to start on a cache line, so that no load straddles two."""
    if values.ctypes.data % 64 == 0:
        return values
    room = np.empty(values.size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    copy = room[start : start + values.size].reshape(values.shape)
    copy[...] = values
    return copy


@lean
def _describe_side(inputs: Words, at: int, side: Packed, opposing: int) -> int:
    """Fill one side's words, and return its pips."""
    held = side[HELD]
    for word in range(1, 7):
        inputs[at + word] = 0
    inputs[at] = (1 << (side[NEAR] & 15)) - 1
    pips = to_home = stacks = 0
    left = held
    while left:
        point = lowest_bit_index(left)
        left &= left - 1
        count = count_on(side, point)
        inputs[at + (point >> 2)] |= (1 << count) - 1 << 16 * (point & 3)
        pips += count * point
        to_home += count * max(point - HOME, 0)
        stacks |= (count > 1) << point

    wall = on_opposing_track(held) & up_to_highest(opposing)
    twos = wall & wall >> 1
    fours = twos & twos >> 2
    inputs[at + 7] = twos | (twos & wall >> 2) << 32
    inputs[at + 8] = fours | (fours & wall >> 4) << 32

    closed = on_opposing_track(opposing)
    one = two = three = four = five = mobility = 0
    for die in range(1, 7):
        denied = held & closed << die
        five |= four & denied
        four |= three & denied
        three |= two & denied
        two |= one & denied
        one |= denied
        free = held & OUTSIDE_HOME & (BOARD & ~closed) << die
        playable = 1 << min(popcount(free), 5) | 64 << min(popcount(free & stacks), 3)
        mobility = mobility << 10 | playable
    inputs[at + 9] = three | five << 32
    inputs[at + 10] = mobility
    inputs[at + 11] = 15 << (to_home + 4) // 5
    return pips


@lean
def describe(inputs: Words, mine: Packed, theirs: Packed) -> None:
    lead = 0
    for seat in range(2):
        side, other = (theirs, mine) if seat else (mine, theirs)
        pips = _describe_side(inputs, seat * _SIDE_WORDS, side, other[HELD])
        lead += pips if seat else -pips
    inputs[WORDS - 1] = 15 << min(max(lead + 112, 0), 224) // 4 | _ALWAYS_ON


@lean
def forget(network: Network) -> None:
    """Start the sums afresh, so that no rounding carries over from earlier positions."""
    for word in range(WORDS):
        network.summed[word] = 0
    for unit in range(UNITS):
        network.sums[unit] = 0


@lean
def respond(network: Network) -> Endings:
    """The network's answer to its present inputs."""
    first, second, inputs, summed, sums = network
    for word in range(WORDS):
        bits = inputs[word]
        changed = bits ^ summed[word]
        summed[word] = bits
        while changed:
            bit = lowest_bit_index(changed)
            changed &= changed - 1
            sign, row = np.float32(2 * (bits >> bit & 1) - 1), np.uint64(64 * word + bit)
            for unit in range(UNITS):
                sums[unit] += sign * first[row, unit]
    a = b = c = d = zero = np.float32(0)
    for unit in range(UNITS):
        active = sums[unit] if sums[unit] > zero else zero
        a += active * second[0, unit]
        b += active * second[1, unit]
        c += active * second[2, unit]
        d += active * second[3, unit]
    top = max(a, b, c, d)
    # A side that has borne off a checker is safe from the mars.
    mars_won = 0.0 if inputs[_SIDE_WORDS] & 1 else np.exp(a - top)
    mars_lost = 0.0 if inputs[0] & 1 else np.exp(d - top)
    won, lost = np.exp(b - top) + 1e-12, np.exp(c - top) + 1e-12
    scale = 1 / (mars_won + won + lost + mars_lost)
    return mars_won * scale, won * scale, lost * scale, mars_lost * scale


@lean
def estimate(network: Network, mine: Packed, theirs: Packed) -> Endings:
    """How the game will end for `mine`, which has just moved."""
    if not mine[HELD]:
        return (0.0, 1.0, 0.0, 0.0) if theirs[NEAR] & 15 else (1.0, 0.0, 0.0, 0.0)
    describe(network.inputs, mine, theirs)
    return respond(network)


@lean
def equity(endings: Endings) -> float:
    """The points to be expected, a mars counting two."""
    return 2 * endings[0] + endings[1] - endings[2] - 2 * endings[3]
