"""python -m bench.shashki_endgames: hold the endgame tables, and `master`, to the readable rules.

If every entry follows from the entries one move on, all are right, by induction from the ends of
games. That is checked for all of three kings against one, and for a sample of everything else.
"""

import itertools
import random
from collections.abc import Iterator

from tqdm import tqdm  # type: ignore[import-untyped]

from dvorik_engines import Level
from dvorik_engines.shashki.player import knowledge, strong_player
from dvorik_engines.shashki.player.analysis import movers_view
from dvorik_engines.shashki.player.kernels.endgames import entry_index
from dvorik_engines.shashki.rules import draws, notation, referee
from dvorik_engines.shashki.rules.board import BLACK, BOARD, CROWNING_RANK, WHITE, each
from dvorik_engines.shashki.rules.state import Position, State

_SQUARES = tuple(each(BOARD))
_ENDGAMES = knowledge.shipped().endgames


def entry(position: Position) -> int:
    return int(_ENDGAMES[entry_index(*movers_view(position))])


def entry_by_the_rules(position: Position) -> int:
    state = State(position)
    if outcome := referee.outcome(state):
        return 0 if outcome.scores[position.turn] == 0.5 else -1
    results = []
    for move in referee.legal_moves(position):
        after = referee.apply(state, move)
        reply = entry(after.position)
        plies = abs(reply) if after.earlier else 1
        is_draw = reply == 0 or plies > draws.KING_MOVES_LIMIT
        results.append(0 if is_draw else plies + 1 if reply < 0 else -plies - 1)
    wins = [result for result in results if result > 0]
    return min(wins) if wins else 0 if 0 in results else min(results)


def three_kings_against_one() -> Iterator[Position]:
    for squares in itertools.combinations(_SQUARES, 4):
        for lone, turn in itertools.product(squares, (WHITE, BLACK)):
            yield Position((sum(squares) ^ lone, lone), sum(squares), turn)


def random_position(rng: random.Random, pieces: int, king_share: float = 0.5) -> Position:
    """Each side has from one piece to twelve."""
    squares = rng.sample(_SQUARES, pieces)
    split = rng.randint(max(1, pieces - referee.MEN_A_SIDE), min(referee.MEN_A_SIDE, pieces - 1))
    white, black = sum(squares[:split]), sum(squares[split:])
    kings = sum(square for square in squares if rng.random() < king_share)
    kings |= white & CROWNING_RANK[WHITE] | black & CROWNING_RANK[BLACK]
    return Position((white, black), kings, rng.randrange(2))


def master_keeps_its_result(position: Position) -> bool:
    """With not a ply of the count to spare, a win must come a ply nearer, and a draw stay one."""
    before = entry(position)
    state = State(position, lone_king_plies=draws.LONE_KING_LIMIT - before + 1 if before else 0)
    move = strong_player.choose_with(state, strong_player.STRENGTHS[Level.MASTER], 0, None)
    after = entry(referee.moved(position, move))
    return after == 0 if before == 0 else after < 0 and (bool(move.victims) or after == 1 - before)


def main() -> None:
    rng, hunts = random.Random(1), list(three_kings_against_one())
    others = [random_position(rng, rng.choice((2, 3, 4, 4, 4))) for _ in range(200_000)]
    wrong = [p for p in tqdm(hunts + others, mininterval=5) if entry(p) != entry_by_the_rules(p)]
    print(f"{len(hunts):,} entries of three kings against one, and {len(others):,} others")

    wins = [p for p in hunts if p.turn == WHITE and entry(p) > 0]
    holds = [p for p in hunts if p.turn == BLACK and entry(p) == 0]
    wrong += [p for p in tqdm(wins + holds, mininterval=5) if not master_keeps_its_result(p)]
    longest = max(map(entry, wins)) - 1
    print(f"master's move in {len(wins):,} wins (up to {longest} plies) and {len(holds):,} draws")
    if wrong:
        raise SystemExit(f"{len(wrong)} wrong, such as {notation.format_position(wrong[0])}")
    print("none wrong")


if __name__ == "__main__":
    main()
