"""Lessons, puzzles, and how far a guest has come with them."""

from datetime import UTC, datetime

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.web.context import context_of
from dvorik.web.identity import require_guest
from dvorik.web.reading import language_of
from dvorik.web.responses import json_response, not_found
from dvorik_engines import GAMES, AnyGame, Language, Phrase
from dvorik_engines.lessons import lessons_of, puzzles_of


def _game_asked(request: Request) -> AnyGame:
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
    lessons = lessons_of(_game_asked(request))
    return json_response({"lessons": _worded(lessons, language_of(request))})


async def list_puzzles(request: Request) -> Response:
    puzzles, day = puzzles_of(_game_asked(request)), datetime.now(UTC).toordinal()
    # In the order of their ids, which are hashes, so that easy and hard days are mixed.
    daily = sorted(puzzle.id for puzzle in puzzles)[day % len(puzzles)] if puzzles else None
    return json_response({"puzzles": puzzles, "daily": daily})


async def my_progress(request: Request) -> Response:
    done = await context_of(request).store.guests.progress(await require_guest(request))
    return json_response({"done": {game: done.get(game, []) for game in GAMES}})


async def mark_done(request: Request) -> Response:
    guest = await require_guest(request)
    game, name = _game_asked(request), request.path_params["id"]
    known = [lesson.id for lesson in lessons_of(game)] + [puzzle.id for puzzle in puzzles_of(game)]
    if name not in known:
        raise not_found()
    await context_of(request).store.guests.mark_done(guest, game.name, name)
    return Response(status_code=204)


ROUTES = [
    Route("/api/lessons/{game}", list_lessons),
    Route("/api/puzzles/{game}", list_puzzles),
    Route("/api/me/progress", my_progress),
    Route("/api/me/progress/{game}/{id}", mark_done, methods=["PUT"]),
]
