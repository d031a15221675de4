"""Growing the opening book along the lines that both sides are likeliest to play."""

import heapq
import json
from itertools import count

from dvorik_engines.shashki.player.analysis import Candidate, Effort, analyse
from dvorik_engines.shashki.player.book import FILE
from dvorik_engines.shashki.rules import notation, referee
from dvorik_engines.shashki.rules.state import Position, State

_POSITIONS, _NODES = 300, 7_000_000
_PLAUSIBLE, _AS_GOOD = 30, 8
"""How far below the best move's score a move is still followed, and still played."""
_PLY_COST = 10


def grow(positions: int, nodes: int) -> dict[str, list[str]]:
    """A line's turn comes later for each ply, and for each point that its moves gave up."""
    searched: dict[Position, tuple[Candidate, ...]] = {}
    order, waiting = count(1), [(0, 0, referee.OPENING)]
    while waiting and len(searched) < positions:
        cost, _, position = heapq.heappop(waiting)
        if position in searched:
            continue
        legal = referee.legal_moves(position)
        if len(legal) == 1:
            heapq.heappush(waiting, (cost, next(order), referee.moved(position, legal[0])))
            continue
        found = analyse(State(position), Effort(nodes=nodes), None, _PLAUSIBLE, 1).candidates
        searched[position] = found
        for each in found:
            later = cost + _PLY_COST + found[0].score - each.score
            heapq.heappush(waiting, (later, next(order), referee.moved(position, each.move)))
    return {notation.format_position(each): _best_moves(each, searched) for each in searched}


def _best_moves(position: Position, searched: dict[Position, tuple[Candidate, ...]]) -> list[str]:
    def worth(before: Position, candidate: Candidate) -> int:
        """What the book knows of the play that follows overrules the search."""
        after = referee.moved(before, candidate.move)
        return -max((worth(after, c) for c in searched.get(after, ())), default=-candidate.score)

    worths = {each.move: worth(position, each) for each in searched[position]}
    least = max(worths.values()) - _AS_GOOD
    return [notation.format_move(move) for move, its in worths.items() if its >= least]


def write() -> None:
    FILE.write_text(
        json.dumps(grow(_POSITIONS, _NODES), separators=(",", ":")).replace("],", "],\n")
    )
