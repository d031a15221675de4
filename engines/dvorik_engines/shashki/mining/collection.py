"""Choosing the finds that deserve a place among the puzzles."""

import functools
from collections.abc import Iterator, Sequence
from random import Random

from dvorik_engines.coaching.lessons import Puzzle, puzzle_id
from dvorik_engines.shashki.coach.combination import describe
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.mining import labels
from dvorik_engines.shashki.mining.games import Find, finds
from dvorik_engines.shashki.mining.labels import Theme
from dvorik_engines.shashki.mining.soundness import is_confirmed, is_sound
from dvorik_engines.shashki.mining.strikes import strikes
from dvorik_engines.shashki.player.analysis import move_code, movers_view
from dvorik_engines.shashki.rules import notation

_TRIAL_NODES, _PROOF_NODES = 6_000, 150_000
_ALIKE_SQUARES = 4


def puzzles_found(rng: Random, needed: str, kept: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """The cheapest objections come first."""
    for find in strikes(rng) if needed == Theme.TURKISH_STRIKE else finds(rng):
        position, solution = find.position, find.combination.moves
        if (
            labels.theme(find) == needed
            and is_sound(position, solution, _TRIAL_NODES)
            and not any(are_alike(find, find_of(other)) for other in kept)
            and is_sound(position, solution, _PROOF_NODES)
            and is_confirmed(puzzle := _puzzle(find, needed))
        ):
            yield puzzle


@functools.cache
def find_of(puzzle: Puzzle) -> Find:
    game, moves = Shashki(), []
    start = state = game.parse_position(puzzle.position)
    for text in puzzle.solution:
        moves.append(game.parse_move(state, text))
        state = game.apply(state, moves[-1])
    return Find(start.position, describe(start.position, moves))


def are_alike(one: Find, other: Find) -> bool:
    """The same solution or nearly the same diagram, whichever colour has it."""
    (own, foe, _), (own_too, foe_too, _) = movers_view(one.position), movers_view(other.position)
    if (own ^ own_too | foe ^ foe_too).bit_count() <= _ALIKE_SQUARES:
        return True
    return one.combination.length == other.combination.length and _idea(one) == _idea(other)


def _idea(find: Find) -> list[int]:
    return [move_code(move, find.position.turn) for move in find.combination.moves[::2]]


def _puzzle(find: Find, theme: str) -> Puzzle:
    fen = notation.format_position(find.position)
    solution = tuple(map(notation.format_move, find.combination.moves))
    return Puzzle(puzzle_id(fen), fen, solution, str(theme), labels.difficulty(labels.points(find)))
