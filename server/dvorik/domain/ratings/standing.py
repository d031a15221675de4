"""Where a guest stands in one rating pool, and what a rated result does to that."""

from msgspec import UNSET, Struct, UnsetType

from dvorik.domain.ratings import glicko
from dvorik.domain.ratings.glicko import Rating

PERIOD_MS = 5 * 24 * 60 * 60 * 1000
"""Each game is a rating period of its own, and so is this long without one."""
SETTLED_DEVIATION = 110


class Standing(Struct, frozen=True):
    rating: Rating = Rating()
    games: int = 0
    at: int = 0
    """When it last changed, in milliseconds since 1970."""
    on_leaderboard: "Standing | UnsetType" = UNSET
    """What only the games that count there have made of it. Unset while that is all of them."""

    @property
    def ranked(self) -> "Standing":
        return self if self.on_leaderboard is UNSET else self.on_leaderboard

    @property
    def shown(self) -> int:
        return round(self.rating.rating)

    @property
    def settled_until(self) -> int | None:
        """When rest will have unsettled it. None if it is not settled even now."""
        spare = SETTLED_DEVIATION**2 - self.rating.deviation**2
        periods = spare / (glicko.SCALE * self.rating.volatility) ** 2
        return self.at + round(periods * PERIOD_MS) if spare >= 0 else None

    def as_of(self, now: int) -> Rating:
        return glicko.rested(self.rating, max(0, now - self.at) / PERIOD_MS)

    def is_settled(self, now: int) -> bool:
        return self.as_of(now).deviation <= SETTLED_DEVIATION

    def after(self, opponent: Rating, score: float, now: int) -> "Standing":
        return Standing(glicko.rated(self.as_of(now), [(opponent, score)]), self.games + 1, now)


class RatedGame(Struct, frozen=True):
    """One result as it was counted for one guest."""

    game: str
    """The name of the rating pool."""
    before: Standing
    after: Standing

    @property
    def change(self) -> int:
        return self.after.shown - self.before.shown
