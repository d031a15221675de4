"""What a try at a puzzle does to a rating, and when a mistake comes back."""

from dvorik.domain.ratings.glicko import Rating, rated
from dvorik.domain.rooms.options import DAY_MS
from dvorik_engines.coaching.lessons import Puzzle

NEW_SOLVER = Rating(1000, 250)
PUZZLE_RATINGS = (900, 1150, 1400, 1650, 1900)
"""By difficulty. They are a scale, and have not been fitted to how people do."""
_PUZZLE_DEVIATION = 100
DAYS_UNTIL_AGAIN = (1, 3, 7, 14, 30)


def after_try(solver: Rating, puzzle: Puzzle, solved: bool) -> Rating:
    rival = Rating(PUZZLE_RATINGS[puzzle.difficulty - 1], _PUZZLE_DEVIATION)
    return rated(solver, [(rival, float(solved))])


def due_again(earlier_misses: int, now: int) -> int:
    return now + DAYS_UNTIL_AGAIN[min(earlier_misses, len(DAYS_UNTIL_AGAIN) - 1)] * DAY_MS
