"""My ratings, and the best."""

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.ratings.standing import Standing
from dvorik.services.backend import Backend
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import ratings
from dvorik_engines import GAMES
from dvorik_engines.core.rating_pools import RatingPool
from dvorik_engines.registry import rating_pools

LEADERS_SHOWN = 50


class RatingAt(Struct):
    at: int
    rating: int


class OwnRating(Struct):
    rating: int
    deviation: int
    settled: bool
    games: int
    history: list[RatingAt]


class Leader(Struct):
    name: str
    rating: int
    games: int
    you: bool


async def mine(backend: Backend, guest: Guest) -> dict[str, OwnRating]:
    """A variant's own rating is listed only once it has been played for."""
    history = await backend.store.archive.read(ratings.history, guest)
    played = {pool: [r.after for r in history if r.game == pool] for pool in rating_pools()}
    return {pool: _summary(each) for pool, each in played.items() if each or pool in GAMES}


def _summary(standings: list[Standing]) -> OwnRating:
    latest, now = max(standings, key=lambda s: s.games, default=Standing()), wall_time()
    return OwnRating(
        rating=latest.shown,
        deviation=round(latest.as_of(now).deviation),
        settled=latest.is_settled(now),
        games=latest.games,
        history=[RatingAt(each.at, each.shown) for each in standings],
    )


async def leaders(backend: Backend, pool: RatingPool, me: Guest | None) -> list[Leader]:
    my_id = me.id if me else None
    found = await backend.store.archive.read(ratings.leaders, pool.name, wall_time(), LEADERS_SHOWN)
    return [
        Leader(guest.name, standing.shown, standing.games, guest.id == my_id)
        for guest, standing in found
    ]
