"""Asking the engines: about my game in a room, or about any position."""

from typing import Literal

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms import coaching
from dvorik.rooms.guest import Guest
from dvorik.rooms.refusal import not_allowed
from dvorik.web.admission import charge, room_asked
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of, require_guest
from dvorik.web.limits import THINKING
from dvorik.web.reading import language_of, read_body
from dvorik.web.responses import json_response
from dvorik_engines import AnyPlaythrough, RulesError, questions
from dvorik_engines.questions import AskBest, AskLegal, AskScene, Question

LONGEST_THOUGHT_MS = 1000


class _InRoom(Struct):
    ask: Literal["explain", "hint"]
    ply: int | None = None


async def ask_in_room(request: Request) -> Response:
    guest, asked = await require_guest(request), await read_body(request, _InRoom)
    room = await room_asked(request, guest)
    if asked.ask == "hint":
        return await _consult(request, guest, coaching.hint_question(room, guest))
    return await _consult(request, guest, coaching.explain_question(room, guest, asked.ply))


async def ask_engine(request: Request) -> Response:
    question: Question = await read_body(request, Question)  # type: ignore[arg-type]
    play = None if isinstance(question, AskLegal | AskScene) else _play_of(question)
    if play is None:
        # Neither the rules nor what is wrong with a position takes any thought.
        return _response(questions.answer(_encoded(request, question)))
    if isinstance(question, AskBest) and question.ms:
        question.ms = min(question.ms, LONGEST_THOUGHT_MS)
    if guest := await guest_of(request):
        rooms = await context_of(request).store.directory.of(guest)
        if any(coaching.is_withheld(room, guest, play) for room in rooms):
            raise not_allowed(
                "This position is from a game that you are playing without the coach",
                "Это позиция из вашей партии, которая идёт без тренера",
            )
    return await _consult(request, guest, question)


def _play_of(question: Question) -> AnyPlaythrough | None:
    try:
        return question.play()
    except RulesError:
        return None


async def _consult(request: Request, guest: Guest | None, question: Question) -> Response:
    charge(request, THINKING, guest)
    return _response(await context_of(request).store.errands.ask(_encoded(request, question)))


def _encoded(request: Request, question: Question) -> bytes:
    if question.lang == "en":  # The default, which the request's own language outranks.
        question.lang = language_of(request)
    return msgspec.json.encode(question)


def _response(answer: bytes) -> Response:
    return json_response(msgspec.Raw(answer), 400 if answer.startswith(b'{"error"') else 200)


ROUTES = [
    Route("/api/rooms/{code}/coach", ask_in_room, methods=["POST"]),
    Route("/api/engine", ask_engine, methods=["POST"]),
]
