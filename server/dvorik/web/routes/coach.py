"""Asking the engines: about my game in a room, or about any position."""

from typing import Literal

from msgspec import Raw, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import coach, explorer
from dvorik.services.backend import Caller
from dvorik.web.identity import caller_of, require_guest
from dvorik.web.limits.admission import caller_for, charge, room_asked
from dvorik.web.limits.rates import ANALYSING, THINKING
from dvorik.web.protocol.reading import language_of, read_body
from dvorik.web.protocol.responses import json_response, while_connected
from dvorik_engines.formats.questions import AskLines, Question

ANALYSIS = "/api/analysis"
MAX_QUESTION_BYTES = 32 * 1024


class _InRoom(Struct):
    ask: Literal["explain", "hint"]
    ply: int | None = None


async def ask_in_room(request: Request) -> Response:
    guest, asked = await require_guest(request), await read_body(request, _InRoom)
    room, caller = await room_asked(request, guest), caller_for(request, guest)
    question = await coach.question_in_room(caller, guest, room, asked.ask, asked.ply)
    question.lang = language_of(request)
    return _response(await _consult(request, caller, question))


async def ask_engine(request: Request) -> Response:
    question: Question = await read_body(request, Question, MAX_QUESTION_BYTES)  # type: ignore[arg-type]
    if question.lang == "en":  # The default, which the request's own language outranks.
        question.lang = language_of(request)
    caller = await caller_of(request)
    answer = await coach.answer_by_rules(caller, question)
    can_wait = isinstance(question, AskLines) or request.url.path == ANALYSIS
    return _response(answer or await _consult(request, caller, question, can_wait))


async def _consult(
    request: Request, caller: Caller, question: Question, can_wait: bool = False
) -> bytes:
    charge(request, ANALYSING if can_wait else THINKING, caller.guest)
    return await while_connected(request, coach.consult(caller, question, can_wait))


async def explore(request: Request) -> Response:
    asked = await read_body(request, explorer.Exploring)
    caller = await caller_of(request)
    charge(request, ANALYSING, caller.guest)
    return json_response(await explorer.explore(caller, asked))


def _response(answer: bytes) -> Response:
    return json_response(Raw(answer), 400 if answer.startswith(b'{"error"') else 200)


ROUTES = [
    Route("/api/rooms/{code}/coach", ask_in_room, methods=["POST"]),
    Route("/api/engine", ask_engine, methods=["POST"]),
    Route(ANALYSIS, ask_engine, methods=["POST"]),
    Route("/api/explorer", explore, methods=["POST"]),
]
