"""Lessons, puzzles, and how far a guest has come with them."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.domain.learning import PUZZLE_RATINGS
from dvorik.domain.refusal import not_found
from dvorik.services import learning, practice
from dvorik.web.context import backend_of
from dvorik.web.identity import require_guest
from dvorik.web.protocol.reading import language_of, read_body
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
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {key: _worded(each, language) for key, each in value.items()}
    return [_worded(v, language) for v in value] if isinstance(value, tuple | list) else value


async def list_lessons(request: Request) -> Response:
    lessons = lessons_of(game_asked(request))
    return json_response({"lessons": _worded(lessons, language_of(request))})


async def list_puzzles(request: Request) -> Response:
    game = game_asked(request)
    daily = learning.daily_puzzle(game)
    return json_response({"puzzles": puzzles_of(game), "daily": daily, "ratings": PUZZLE_RATINGS})


async def my_progress(request: Request) -> Response:
    guest = await require_guest(request)
    return json_response(await learning.progress(backend_of(request), guest))


async def mark_done(request: Request) -> Response:
    guest, game = await require_guest(request), game_asked(request)
    await learning.mark_done(backend_of(request), guest, game, request.path_params["id"])
    return done()


class _Try(msgspec.Struct, forbid_unknown_fields=True):
    solved: bool


async def my_practice(request: Request) -> Response:
    found = await practice.mine(backend_of(request), await require_guest(request))
    return json_response(_worded(found, language_of(request)))


async def try_puzzle(request: Request) -> Response:
    guest, tried = await require_guest(request), await read_body(request, _Try)
    game, name = game_asked(request), request.path_params["id"]
    rating = await practice.try_puzzle(backend_of(request), guest, game, name, tried.solved)
    return json_response({"rating": rating})


async def show_mistake(request: Request) -> Response:
    guest = await require_guest(request)
    found = await practice.mistake(backend_of(request), guest, request.path_params["id"])
    return json_response(_worded(found, language_of(request)))


async def try_mistake(request: Request) -> Response:
    guest, tried = await require_guest(request), await read_body(request, _Try)
    await practice.try_mistake(backend_of(request), guest, request.path_params["id"], tried.solved)
    return done()


ROUTES = [
    Route("/api/me/practice", my_practice),
    Route("/api/me/puzzles/{game}/{id}", try_puzzle, methods=["POST"]),
    Route("/api/me/mistakes/{id}", show_mistake),
    Route("/api/me/mistakes/{id}", try_mistake, methods=["POST"]),
    Route("/api/lessons/{game}", list_lessons),
    Route("/api/puzzles/{game}", list_puzzles),
    Route("/api/me/progress", my_progress),
    Route("/api/me/progress/{game}/{id}", mark_done, methods=["PUT"]),
]
