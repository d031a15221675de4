"""My ratings, and the best."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.standing import RatedGame, Standing
from dvorik.store.clock import wall_time
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of, require_guest
from dvorik.web.responses import json_response
from dvorik_engines import GAMES, Json
from dvorik_engines.registry import game_named


def ratings_of(history: list[RatedGame]) -> Json:
    return {game: _rating([r.after for r in history if r.game == game]) for game in GAMES}


def _rating(standings: list[Standing]) -> Json:
    latest, now = max(standings, key=lambda s: s.games, default=Standing()), wall_time()
    return {
        "rating": round(latest.rating.rating),
        "deviation": round(latest.as_of(now).deviation),
        "settled": latest.is_settled(now),
        "games": latest.games,
        "history": [{"at": s.at, "rating": round(s.rating.rating)} for s in standings],
    }


async def my_ratings(request: Request) -> Response:
    history = await context_of(request).store.ratings.history(await require_guest(request))
    return json_response({"ratings": ratings_of(history)})


async def leaderboard(request: Request) -> Response:
    game, me = game_named(request.path_params["game"]), await guest_of(request)
    leaders = [
        {
            "name": guest.name,
            "rating": round(standing.rating.rating),
            "games": standing.games,
            "you": me is not None and guest.id == me.id,
        }
        for guest, standing in await context_of(request).store.ratings.leaders(game.name)
    ]
    return json_response({"leaders": leaders, "computer": game.rating_of_level})


ROUTES = [Route("/api/me/ratings", my_ratings), Route("/api/leaders/{game}", leaderboard)]
