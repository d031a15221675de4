"""Games of the engine against itself, and the combinations that its slips allow."""

import random
from collections.abc import Iterator, Sequence

from msgspec import Struct

from dvorik_engines.shashki.coach.combination import Combination, winning_part
from dvorik_engines.shashki.mining.soundness import is_open
from dvorik_engines.shashki.player.analysis import Candidate, Effort, analyse
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.state import Move, Position, State

_PLAYING = Effort(depth=4, nodes=3_000, uses_endgames=False)
_SKETCHING = Effort(depth=7, nodes=4_000, uses_endgames=False)
_WHIM = 70
_LOST = 130
"""A score at which a move is a slip. At twice as much, a game is no longer a contest."""
_FEWEST_PIECES = 8
_LONGEST_GAME = 90
_LONGEST_LINE = 13


class Find(Struct, frozen=True):
    position: Position
    combination: Combination


def finds(rng: random.Random) -> Iterator[Find]:
    """Play one game. Each losing move is tried and taken back, so that the game stays level."""
    state = State(referee.OPENING)
    for _ in range(_LONGEST_GAME):
        if referee.outcome(state) or sum(state.position.pieces).bit_count() < _FEWEST_PIECES:
            return
        candidates = analyse(state, _PLAYING, line_plies=1).candidates
        if abs(candidates[0].score) > 2 * _LOST:
            return
        for slip in candidates[1:]:
            if slip.score < -_LOST and (find := sketch(referee.moved(state.position, slip.move))):
                yield find
        state = referee.apply(state, _choose(candidates, rng))


def sketch(position: Position) -> Find | None:
    """What a short search takes for a combination. Many are unsound or have a second solution."""
    if not is_open(position):
        return None
    best = analyse(State(position), _SKETCHING, margin=0, line_plies=_LONGEST_LINE).candidates[0]
    combination = winning_part(position, best.line) if best.score > _LOST else None
    if combination and combination.given and len(combination.moves) % 2:
        return Find(position, combination)
    return None


def _choose(candidates: Sequence[Candidate], rng: random.Random) -> Move:
    # The side that is ahead eases off, since nobody who is already winning has a puzzle.
    return max(candidates, key=lambda each: rng.random() * _WHIM - abs(each.score)).move
