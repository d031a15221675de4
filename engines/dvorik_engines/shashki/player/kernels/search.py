"""Principal variation search, deepened pass by pass. `memory.py` pictures its data.

deepen ── each root move ── _score ─┬─ draw rules, endgame tables
                                    ├─ depth spent: captures, one threat, then evaluation
                                    ├─ transpositions, a shallow trial against a raised beta
                                    └─ moves by rank, the late ones reduced
"""

import numba

from dvorik_engines.jit.kernel import kernel, now_ns, popcount
from dvorik_engines.shashki.player.kernels.draws import (
    counts_after,
    endgame_score,
    federation_guess,
    is_drawn,
    is_out_of_plies,
    urgency,
)
from dvorik_engines.shashki.player.kernels.evaluation import (
    handwritten,
    handwritten_poddavki,
    learned,
)
from dvorik_engines.shashki.player.kernels.memory import (
    AT_LEAST,
    AT_MOST,
    DECIDED,
    DRAW_LEANING,
    FEDERATION,
    INFINITY,
    KNOWLEDGE,
    MAX_PLY,
    NO_MOVE,
    PODDAVKI,
    ROOT,
    SEARCH,
    WIN,
    Knowledge,
    Search,
    position_key,
    recall,
    remember,
    transposition_key,
)
from dvorik_engines.shashki.player.kernels.moves import (
    MAX_MOVES,
    VICTIMS_SHIFT,
    Integers,
    can_capture,
    generate,
    play,
)
from dvorik_engines.shashki.player.kernels.network import correction
from dvorik_engines.shashki.rules.board import BOARD

_CUTOFF_SCALE = 4096
_SQUARES = 0xFFF
_RECORDS = (numba.from_dtype(SEARCH), numba.from_dtype(KNOWLEDGE), numba.int64[::1])


@kernel(forceinline=True, _nrt=False)
def _evaluate(
    search: Search, knowledge: Knowledge, own: int, foe: int, kings: int, ply: int
) -> int:
    if search.is_handwritten:
        if search.variant == PODDAVKI:
            return handwritten_poddavki(own, foe, kings)
        return handwritten(own, foe, kings)
    score = learned(knowledge.weights, own, foe, kings)
    if search.variant == PODDAVKI:
        return score
    sums, summed = search.sums[ply & 1], search.summed[ply & 1]
    return score + correction(knowledge.network, sums, summed, own, foe, kings)


@kernel(forceinline=True, _nrt=False)
def _without_a_move(search: Search, ply: int) -> int:
    return WIN - ply if search.variant == PODDAVKI else ply - WIN


@kernel(forceinline=True, _nrt=False)
def _rank_moves(search: Search, first: int, count: int, favourite: int) -> None:
    """A rank ends in its move's index, so the moves themselves stay in order."""
    for index in range(count):
        move = search.moves[first + index]
        rank = search.cutoffs[move & _SQUARES] + _CUTOFF_SCALE * popcount(move >> VICTIMS_SHIFT)
        search.ranks[first + index] = (1 << 20 if index == favourite else rank) << 8 | index


@kernel(forceinline=True, _nrt=False)
def _pick(ranks: Integers, place: int, end: int) -> int:
    """Bring the best rank left to `place`, and give its move's index."""
    best: int = ranks[place]
    for other in range(place + 1, end):
        best, ranks[other] = max(best, ranks[other]), min(best, ranks[other])
    ranks[place] = best
    return best & 255


@kernel(forceinline=True, _nrt=False)
def _credit(search: Search, first: int, tried: int) -> None:
    """Raise the move that refuted a line, and lower those tried before it."""
    for place in range(tried + 1):
        squares = search.moves[first + (search.ranks[first + place] & 255)] & _SQUARES
        goal = _CUTOFF_SCALE if place == tried else -_CUTOFF_SCALE
        search.cutoffs[squares] += (goal - search.cutoffs[squares]) >> 5


@kernel(numba.int64(*_RECORDS, *[numba.int64] * 8), _nrt=False)
def _score(
    search: Search,
    knowledge: Knowledge,
    table: Integers,
    own: int,
    foe: int,
    kings: int,
    counts: int,
    ply: int,
    depth: int,
    alpha: int,
    beta: int,
) -> int:
    search.nodes += 1
    if search.nodes & 255 == 0 and (search.nodes > search.node_limit or now_ns() > search.deadline):
        search.is_stopped = True
    if search.is_stopped:
        return 0
    if not own:
        return _without_a_move(search, ply)
    position = search.path[ROOT + ply] = position_key(own, foe, kings)
    first = ply * MAX_MOVES
    if ply == MAX_PLY:
        return _evaluate(search, knowledge, own, foe, kings, ply)
    if kings and is_drawn(search, own, foe, kings, counts, ply):
        return 0
    if is_out_of_plies(own, foe, kings, counts):
        can_move = generate(own, foe, kings, search.moves[:], first)
        return 0 if can_move else _without_a_move(search, ply)
    if popcount(own | foe) <= search.solved_pieces:
        known = endgame_score(knowledge.endgames, own, foe, kings, counts)
        if known == 0:
            # Among draws, keep the pieces and the posts that leave the opponent room to err.
            leaning = _evaluate(search, knowledge, own, foe, kings, ply) // 16
            return min(max(leaning, -DRAW_LEANING), DRAW_LEANING)
        # More ways to draw leave a draw what it was, but a win must be searched out.
        if search.variant == FEDERATION:
            if depth <= 0 and not can_capture(own, foe, kings):
                return federation_guess(known, own, foe, kings)
        # The tables cannot know that the way to a win crosses a position already seen twice.
        elif depth <= 0 or not search.has_repeated or counts & 255 < ply:
            return known - ply if known > 0 else known + ply

    must_capture = can_capture(own, foe, kings)
    if depth <= 0 and not must_capture:
        men, empty = own & ~kings, ~(own | foe) & BOARD
        # A threat gets one move in answer, and a side that may be blocked gets its moves counted.
        if (depth < 0 or not can_capture(foe, own, kings)) and (
            (men << 5 | men >> 4) & empty or generate(own, foe, kings, search.moves[:], first)
        ):
            return _evaluate(search, knowledge, own, foe, kings, ply)

    key = transposition_key(position, urgency(own, foe, counts))
    is_principal, favourite = beta - alpha > 1, NO_MOVE
    if depth > 0:
        score, known_depth, bounds, favourite = recall(table, key, ply)
        settles = bounds & (AT_LEAST if score >= beta else AT_MOST)
        if settles and known_depth >= depth and not is_principal:
            return score
    if depth >= 3 and not is_principal and not must_capture and abs(beta) < DECIDED:
        margin = 30 + 12 * depth
        bar, shallow = beta + margin, depth * 2 // 5
        score = _score(
            search, knowledge, table, own, foe, kings, counts, ply, shallow, bar - 1, bar
        )
        if score >= bar:
            return score - margin if score < DECIDED else score

    count = generate(own, foe, kings, search.moves[:], first)
    if count == 0:
        return _without_a_move(search, ply)
    _rank_moves(search, first, count, favourite)
    # A forced move costs no depth, so combinations are seen to their end.
    below = depth if count == 1 and must_capture else depth - 1
    best, bounds = -INFINITY, AT_MOST
    for tried in range(count):
        index = _pick(search.ranks, first + tried, first + count)
        move = search.moves[first + index]
        a, b, c = play(own, foe, kings, move)
        after = counts_after(search.variant, own, foe, kings, counts, move)
        reach, bar = below, beta if tried == 0 else alpha + 1
        if depth >= 3 and not must_capture and tried >= (3 if is_principal else 2):
            reach -= 2 if tried >= 5 and depth >= 5 and not is_principal else 1
        # A move that beats the narrow or shallow test is searched again in earnest.
        while True:
            score = -_score(search, knowledge, table, a, b, c, after, ply + 1, reach, -bar, -alpha)
            if search.is_stopped:
                return 0
            if score <= alpha or (reach == below and (bar == beta or score >= beta)):
                break
            reach, bar = below, beta
        best = max(best, score)
        if score >= beta:
            favourite, bounds = index, AT_LEAST
            if depth > 0 and not must_capture:
                _credit(search, first, tried)
            break
        if score > alpha:
            alpha, favourite, bounds = score, index, AT_LEAST | AT_MOST
    if depth > 0:
        remember(table, key, ply, best, depth, bounds, favourite)
    return best


@kernel(_nrt=False)
def _sort_root(search: Search, count: int) -> None:
    """Adopt the fresh scores, best first. Equal moves keep their order."""
    moves, scores = search.moves, search.scores
    for index in range(count):
        move, score, place = moves[index], search.fresh_scores[index], index
        while place and scores[place - 1] < score:
            moves[place], scores[place] = moves[place - 1], scores[place - 1]
            place -= 1
        moves[place], scores[place] = move, score


@kernel(_nrt=False)
def deepen(
    search: Search,
    knowledge: Knowledge,
    table: Integers,
    own: int,
    foe: int,
    kings: int,
    counts: int,
    max_depth: int,
    margin: int,
) -> tuple[int, int]:
    """Sort the root's moves into `search.moves` and `search.scores`. Gives their count and depth.

    Only scores within `margin` of the best are exact; the others are upper bounds. At depth 0
    each move is judged by how the board looks after it, with no thought of a reply.
    """
    count = generate(own, foe, kings, search.moves[:], 0)
    search.path[ROOT] = position_key(own, foe, kings)
    search.nodes, search.is_stopped = 0, False
    for index in range(count):
        a, b, c = play(own, foe, kings, search.moves[index])
        looks = _evaluate(search, knowledge, a, b, c, 1) if a else _without_a_move(search, 1)
        search.fresh_scores[index] = -looks
    _sort_root(search, count)
    for depth in range(max_depth):
        best = -INFINITY
        for index in range(count):
            a, b, c = play(own, foe, kings, search.moves[index])
            after = counts_after(search.variant, own, foe, kings, counts, search.moves[index])
            alpha = max(best - margin - (margin > 0), -INFINITY)
            bar = INFINITY if alpha == -INFINITY else alpha + 1
            while True:
                score = -_score(search, knowledge, table, a, b, c, after, 1, depth, -bar, -alpha)
                if search.is_stopped or score <= alpha or bar == INFINITY:
                    break
                bar = INFINITY
            if search.is_stopped:
                # Half a pass can name a better move, but cannot compare them all.
                if index > 0 and margin == 0:
                    _sort_root(search, index)
                    for rest in range(index, count):
                        search.scores[rest] = min(search.scores[rest], search.scores[index - 1])
                return count, depth
            search.fresh_scores[index] = score
            best = max(best, score)
        _sort_root(search, count)
        is_in_tables = popcount(own | foe) <= search.solved_pieces
        is_all_known = is_in_tables and not search.has_repeated and search.variant != FEDERATION
        if is_all_known or 2 * (WIN - abs(best)) < depth:
            return count, depth + 1
    return count, max_depth


@kernel(_nrt=False)
def expected_move(
    search: Search, table: Integers, own: int, foe: int, kings: int, counts: int
) -> int:
    """What the finished search would play in a position that it met, or 0."""
    key = transposition_key(position_key(own, foe, kings), urgency(own, foe, counts))
    count = generate(own, foe, kings, search.moves[:], MAX_MOVES)
    index = 0 if count == 1 else recall(table, key, 0)[3]
    move: int = search.moves[MAX_MOVES + index] if index < count else 0
    return move
