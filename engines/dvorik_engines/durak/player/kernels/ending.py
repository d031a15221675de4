"""Alpha-beta to the end of a game in which two players are left and every card is known.

    stack    [ply][state]
    line     | keys of round starts that would now be a third repetition | a key for each ply |
    table    one word an entry: | 60 bits of key | upper bound, 2 bits | lower bound, 2 bits |
    meter    the words named below

Values are half points for one fixed seat.
"""

from dvorik_engines.durak.player.kernels.policy import Floats, appeal
from dvorik_engines.durak.player.kernels.rules import (
    ATTACKER,
    ATTACKS,
    COVERS,
    OVER,
    PACK_SIZE,
    PASSED,
    ROUND_LIMIT,
    SEATS,
    SHOWABLE,
    TABLE,
    TAKING,
    TRUMP,
    UNBEATEN,
    Words,
    apply,
    copy,
    half_points,
    lean,
    legal_moves,
    scramble,
    turn,
)
from dvorik_engines.jit.kernel import kernel, lowest_bit_index, now_ns

SEAT, WORK_LEFT, DEADLINE, REPEATED, CYCLES = range(5)
METER_WORDS = 5
DEEPEST = 400
UNSOLVED = -1


@lean
def key_of(state: Words) -> int:
    key = state[ATTACKER] | state[ATTACKS] << 3 | state[COVERS] << 6 | state[PASSED] << 9
    key |= state[TAKING] << 15 | state[PACK_SIZE] << 16 | state[ROUND_LIMIT] << 22
    key = scramble(scramble(key | state[SHOWABLE] >> 13 * state[TRUMP] << 25) ^ state[TABLE])
    if not state[TAKING]:
        key = scramble(key ^ state[UNBEATEN])
    for seat in range(state[SEATS]):
        key = scramble(key ^ state[seat])
    return int(key & ~15)


@lean
def _most_appealing(state: Words, moves: int, weights: Floats) -> int:
    best, most = lowest_bit_index(moves), -1e9
    if moves & moves - 1:
        while moves:
            move = lowest_bit_index(moves)
            moves &= moves - 1
            liking = appeal(state, move, weights)
            if liking > most:
                best, most = move, liking
    return best


@kernel("i8(i8[:, ::1], i8, i8, i8[::1], i8[::1], i8[::1], f4[::1])", _nrt=False)
def reaches(
    stack: Words, ply: int, goal: int, line: Words, table: Words, meter: Words, weights: Floats
) -> int:
    """1 if the seat can force `goal` half points from `stack[ply]`, 0 if not, or UNSOLVED."""
    state = stack[ply]
    if state[OVER]:
        return 1 if half_points(state, meter[SEAT]) >= goal else 0
    meter[WORK_LEFT] -= 1
    if meter[WORK_LEFT] & 255 == 0 and now_ns() >= meter[DEADLINE]:
        meter[WORK_LEFT] = -1
    if meter[WORK_LEFT] < 0 or ply + 1 == DEEPEST:
        return UNSOLVED

    key, drawn = key_of(state), 1 if goal == 1 else 0
    if not state[ATTACKS]:
        for earlier in range(meter[REPEATED] + ply):
            if line[earlier] == key:
                meter[CYCLES] += earlier >= meter[REPEATED]
                return drawn
    line[meter[REPEATED] + ply] = key
    slot = key >> 4 & len(table) - 1
    lower, upper = (table[slot] & 3, table[slot] >> 2 & 3) if table[slot] & ~15 == key else (0, 2)
    if lower >= goal or upper < goal:
        return 1 if lower >= goal else 0

    cycles, moves = meter[CYCLES], legal_moves(state)
    wanted = 1 if turn(state) == meter[SEAT] else 0
    result = 1 - wanted
    while moves and result != wanted:
        move = _most_appealing(state, moves, weights)
        moves ^= 1 << move
        copy(state, stack[ply + 1])
        apply(stack[ply + 1], move)
        result = reaches(stack, ply + 1, goal, line, table, meter, weights)
        if result == UNSOLVED:
            return UNSOLVED
    # A draw that rests on a cycle holds only for the line that led here. Wins always hold.
    if result != drawn or meter[CYCLES] == cycles:
        table[slot] = key | (upper << 2 | goal if result else goal - 1 << 2 | lower)
    return result
