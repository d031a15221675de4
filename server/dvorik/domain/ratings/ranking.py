"""Which results move the standing that the leaderboard ranks by.

Guests cost nothing to make, so a result counts only against someone who is hard to arrange.
"""

from msgspec.structs import replace

from dvorik.domain.ratings.glicko import Rating
from dvorik.domain.ratings.standing import Standing


def yardstick(mine: Standing, stranger: Standing, now: int) -> Rating | None:
    """What a stranger is worth on the leaderboard. None for one who is too new to measure me."""
    theirs = stranger.ranked
    known = theirs.is_settled(now) or theirs.games >= mine.ranked.games
    return theirs.as_of(now) if known else None


def after_game(
    mine: Standing, rival: Rating, ranked_rival: Rating | None, score: float, now: int
) -> Standing:
    """Without a `ranked_rival`, the game moves only the rating that its player sees."""
    seen = mine.after(rival, score, now)
    ranked = mine.ranked.after(ranked_rival, score, now) if ranked_rival else mine.ranked
    return seen if ranked == seen else replace(seen, on_leaderboard=ranked)
