"""Gathering finds into a varied set of puzzles."""

import hashlib
import math
import random
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from dvorik_engines.coaching.lessons import Puzzle
from dvorik_engines.shashki.mining import labels
from dvorik_engines.shashki.mining.games import Find, finds
from dvorik_engines.shashki.mining.labels import Theme
from dvorik_engines.shashki.mining.soundness import is_sound
from dvorik_engines.shashki.mining.strikes import strikes
from dvorik_engines.shashki.player.analysis import move_code, movers_view
from dvorik_engines.shashki.rules import notation

_SHARES = dict.fromkeys(Theme, 0.18) | {Theme.SHOT: 0.3}
"""The most that a theme may have. They add up to more than the whole, as some themes are rare."""
_SHORT_SHARE = 0.45
"""Of a theme's places, for the two-move combinations that would otherwise fill them all."""
_TRIAL_NODES, _PROOF_NODES = 6_000, 150_000
_ALIKE_SQUARES = 4


class Collection(Struct):
    """Also the checkpoint."""

    seed: int
    count: int
    rounds: int = 0
    strike_batches: int = 0
    kept: list[tuple[Theme, Find]] = []

    @property
    def is_full(self) -> bool:
        return len(self.kept) >= self.count

    def mine_round(self) -> None:
        self._keep_one(finds(random.Random(f"{self.seed}/{self.rounds}")))
        self.rounds += 1

    def mine_strikes(self) -> None:
        """In a full set, a Turkish strike takes the place of the latest of the commonest theme."""
        self._keep_one(strikes(random.Random(f"{self.seed}/{self.strike_batches}")))
        self.strike_batches += 1
        if len(self.kept) > self.count:
            [(commonest, _)] = self.themes().most_common(1)
            self.kept.remove(next(each for each in reversed(self.kept) if each[0] is commonest))

    def themes(self) -> Counter[Theme]:
        return Counter(theme for theme, _ in self.kept)

    def puzzles(self) -> list[Puzzle]:
        """Easiest first."""
        rated = [(labels.points(find), theme, find) for theme, find in self.kept]
        return [_puzzle(*each) for each in sorted(rated, key=lambda each: each[0])]

    def _keep_one(self, found: Iterable[Find]) -> None:
        """Only one, since the positions of a game are all akin."""
        for find in found:
            theme = labels.theme(find)
            if theme and self._has_room(theme, find) and self._deserves_place(find):
                self.kept.append((theme, find))
                return

    def _has_room(self, theme: Theme, find: Find) -> bool:
        places = math.ceil(self.count * _SHARES[theme])
        lengths = [other.combination.length for its, other in self.kept if its is theme]
        if find.combination.length == 2 and lengths.count(2) >= places * _SHORT_SHARE:
            return False
        return len(lengths) < places

    def _deserves_place(self, find: Find) -> bool:
        """The cheapest objections come first."""
        position, solution = find.position, find.combination.moves
        return (
            is_sound(position, solution, _TRIAL_NODES)
            and not any(are_alike(find, other) for _, other in self.kept)
            and is_sound(position, solution, _PROOF_NODES)
        )


def are_alike(one: Find, other: Find) -> bool:
    """The same solution or nearly the same diagram, whichever colour has it."""
    (own, foe, _), (own_too, foe_too, _) = movers_view(one.position), movers_view(other.position)
    if (own ^ own_too | foe ^ foe_too).bit_count() <= _ALIKE_SQUARES:
        return True
    return one.combination.length == other.combination.length and _idea(one) == _idea(other)


def _idea(find: Find) -> list[int]:
    return [move_code(move, find.position.turn) for move in find.combination.moves[::2]]


def _puzzle(points: int, theme: Theme, find: Find) -> Puzzle:
    fen = notation.format_position(find.position)
    return Puzzle(
        id="p" + hashlib.sha256(fen.encode()).hexdigest()[:8],
        position=fen,
        solution=tuple(map(notation.format_move, find.combination.moves)),
        theme=theme.value,
        difficulty=labels.difficulty(points),
    )
