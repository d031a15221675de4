"""My ratings, and the best."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import ratings
from dvorik.web.context import backend_of
from dvorik.web.identity import guest_of, require_guest
from dvorik.web.protocol.responses import json_response
from dvorik_engines.registry import pool_named


async def my_ratings(request: Request) -> Response:
    guest = await require_guest(request)
    return json_response({"ratings": await ratings.mine(backend_of(request), guest)})


async def leaderboard(request: Request) -> Response:
    pool, me = pool_named(request.path_params["pool"]), await guest_of(request)
    leaders = await ratings.leaders(backend_of(request), pool, me)
    return json_response({"leaders": leaders, "computer": pool.rating_of_level})


ROUTES = [Route("/api/me/ratings", my_ratings), Route("/api/leaders/{pool}", leaderboard)]
