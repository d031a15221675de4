"""Which games of a kind are alike enough to move one rating."""

from msgspec import Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Level


class RatingPool(Struct, frozen=True):
    name: str
    """Ratings are stored under it, so no two pools of any games share one."""
    title: Phrase
    rules: tuple[tuple[str, ...], ...]
    """Each set of variants that is rated here, sorted."""
    level_ratings: tuple[int, ...]
    """From `easy` up, spaced by their results against each other."""

    @property
    def rating_of_level(self) -> dict[Level, int]:
        return dict(zip(Level, self.level_ratings, strict=True))
