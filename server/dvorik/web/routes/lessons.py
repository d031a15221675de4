"""Lessons, puzzles, and how far a guest has come with them."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.domain.refusal import not_found
from dvorik.services import learning
from dvorik.web.context import backend_of
from dvorik.web.identity import require_guest
from dvorik.web.protocol.reading import language_of
from dvorik.web.protocol.responses import done, json_response
from dvorik_engines import GAMES, AnyGame, Language, Phrase
from dvorik_engines.coaching.lessons import lessons_of, puzzles_of


def game_asked(request: Request) -> AnyGame:
    if (game := GAMES.get(request.path_params["game"])) is None:
        raise not_found()
    return game


def _worded(value: object, language: Language) -> object:
    """The same data, with each phrase said in one language."""
    if isinstance(value, Phrase):
        return value.say(language)
    if isinstance(value, msgspec.Struct):
        return {k: _worded(v, language) for k, v in msgspec.structs.asdict(value).items()}
    return [_worded(each, language) for each in value] if isinstance(value, tuple) else value


async def list_lessons(request: Request) -> Response:
    lessons = lessons_of(game_asked(request))
    return json_response({"lessons": _worded(lessons, language_of(request))})


async def list_puzzles(request: Request) -> Response:
    game = game_asked(request)
    return json_response({"puzzles": puzzles_of(game), "daily": learning.daily_puzzle(game)})


async def my_progress(request: Request) -> Response:
    guest = await require_guest(request)
    return json_response(await learning.progress(backend_of(request), guest))


async def mark_done(request: Request) -> Response:
    guest, game = await require_guest(request), game_asked(request)
    await learning.mark_done(backend_of(request), guest, game, request.path_params["id"])
    return done()


ROUTES = [
    Route("/api/lessons/{game}", list_lessons),
    Route("/api/puzzles/{game}", list_puzzles),
    Route("/api/me/progress", my_progress),
    Route("/api/me/progress/{game}/{id}", mark_done, methods=["PUT"]),
]
