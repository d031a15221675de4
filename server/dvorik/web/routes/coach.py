"""Asking the engines: about my game in a room, or about any position."""

import asyncio
from typing import Any, Literal

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms import coaching
from dvorik.rooms.guest import Guest
from dvorik.rooms.refusal import RefusalError, not_allowed
from dvorik.rooms.room import Room
from dvorik.store.questions import BUSY
from dvorik.web.admission import asker_of, charge, room_asked, turn_in
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of, require_guest
from dvorik.web.lanes import POSITIONS
from dvorik.web.limits import THINKING
from dvorik.web.reading import language_of, read_body
from dvorik.web.responses import json_response
from dvorik_engines import GAMES, Phrase, Playthrough, RulesError, questions
from dvorik_engines.questions import AskBest, AskExplain, AskLegal, AskScene, Question

LONGEST_THOUGHT_MS = 1000
PATIENCE_SECONDS = 20


class _InRoom(Struct):
    ask: Literal["explain", "hint"]
    ply: int | None = None


async def ask_in_room(request: Request) -> Response:
    guest, asked = await require_guest(request), await read_body(request, _InRoom)
    room = await room_asked(request, guest)
    if asked.ask == "hint":
        return await _consult(request, guest, coaching.hint_question(room, guest))
    async with turn_in(request, POSITIONS, guest) as child:
        question = await child.run(_explain_question, room, guest, asked.ply)
    if isinstance(question, Phrase):
        raise RefusalError("not_allowed", question)
    return await _consult(request, guest, question)


def _explain_question(room: Room, guest: Guest, ply: int | None) -> AskExplain | Phrase:
    """The question, for which the game is replayed; or why the guest may not ask it."""
    try:
        return coaching.explain_question(room, guest, ply)
    except RefusalError as refusal:
        return refusal.phrase


async def ask_engine(request: Request) -> Response:
    question: Question = await read_body(request, Question)  # type: ignore[arg-type]
    guest = await guest_of(request)
    async with turn_in(request, POSITIONS, guest) as child:
        needs_thought = not isinstance(question, AskLegal | AskScene)
        state = await child.run(_state_asked_about, question) if needs_thought else None
        if state is None:
            # Neither the rules nor what is wrong with a position needs a thinker.
            return _response(await child.run(questions.answer, _encoded(request, question)))
    if isinstance(question, AskBest) and question.ms:
        question.ms = min(question.ms, LONGEST_THOUGHT_MS)
    if guest:
        play = Playthrough(GAMES[question.game], state, None)
        rooms = await context_of(request).store.directory.of(guest)
        if any(coaching.is_withheld(room, guest, play) for room in rooms):
            raise not_allowed(
                "This position is from a game that you are playing without the coach",
                "Это позиция из вашей партии, которая идёт без тренера",
            )
    return await _consult(request, guest, question)


def _state_asked_about(question: Question) -> Any:
    """None if the rules refuse the position or one of the moves."""
    try:
        return question.play().state
    except RulesError:
        return None


async def _consult(request: Request, guest: Guest | None, question: Question) -> Response:
    """The question stands only for as long as its asker stays connected."""
    charge(request, THINKING, guest)
    answer = asyncio.ensure_future(_ask_in_turn(request, guest, question))
    hang_up = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait(
            (answer, hang_up), timeout=PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        if not answer.done():
            raise RefusalError("unavailable", BUSY)
        return _response(answer.result())
    finally:
        answer.cancel()
        hang_up.cancel()


async def _ask_in_turn(request: Request, guest: Guest | None, question: Question) -> bytes:
    context = context_of(request)
    async with context.line_for_coach.place(asker_of(request, guest)):
        return await context.store.questions.ask(_encoded(request, question))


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
