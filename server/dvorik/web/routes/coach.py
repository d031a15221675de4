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
from dvorik_engines import questions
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
    if isinstance(question, AskLegal | AskScene):
        return json_response(questions.reply_to(question))
    if isinstance(question, AskBest) and question.ms:
        question.ms = min(question.ms, LONGEST_THOUGHT_MS)
    guest, position = await guest_of(request), question.play().position
    for room in await context_of(request).store.directory.of(guest) if guest else ():
        if room.play and not coaching.is_on(room) and room.play.position == position:
            raise not_allowed(
                "This position is from a game that you are playing without the coach",
                "Это позиция из вашей партии, которая идёт без тренера",
            )
    return await _consult(request, guest, question)


async def _consult(request: Request, guest: Guest | None, question: Question) -> Response:
    charge(request, THINKING, guest)
    question.lang = language_of(request)
    answer = await context_of(request).store.errands.ask(msgspec.json.encode(question))
    return json_response(msgspec.Raw(answer), 400 if answer.startswith(b'{"error"') else 200)


ROUTES = [
    Route("/api/rooms/{code}/coach", ask_in_room, methods=["POST"]),
    Route("/api/engine", ask_engine, methods=["POST"]),
]
