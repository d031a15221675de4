"""The level that adapts: a place among the named levels, which each result moves."""

import math
from collections.abc import Sequence
from random import Random

from msgspec import Struct

from dvorik_engines.core.player import Level

_LEVELS = tuple(Level)
_LOWEST, _HIGHEST = -0.5, len(_LEVELS) - 1
"""It goes on counting below `easy`, so that one lucky win does not lift a beginner above it."""
_FIRST_STEP, _SETTLING, _LEAST_STEP = 0.7, 0.4, 0.1


class Skill(Struct, frozen=True):
    rung: float = 0.7
    """0 is `easy`, 1 is `medium`, and so on."""
    games: int = 0

    @property
    def strongest(self) -> Level:
        return _LEVELS[math.ceil(max(self.rung, 0))]

    def level(self, seed: int) -> Level:
        """Who makes one move. Between two levels it is now one and now the other."""
        below, share = divmod(max(self.rung, 0), 1)
        return _LEVELS[int(below) + (Random(f"level {seed}").random() < share)]

    def after(self, scores: Sequence[float], seat: int) -> "Skill":
        """Up for doing better than the table did, and down for worse, by ever smaller steps."""
        shares = [min(score, 1) for score in scores]
        surprise = 2 * (shares[seat] - sum(shares) / len(shares))
        step = max(_FIRST_STEP / (1 + _SETTLING * self.games), _LEAST_STEP)
        return Skill(min(max(self.rung + surprise * step, _LOWEST), _HIGHEST), self.games + 1)
