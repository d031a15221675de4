"""Asking the engines: about my game in a room, or about any position. Answers are JSON."""

import asyncio
from typing import Literal

import msgspec

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError, not_allowed
from dvorik.domain.rooms import coaching
from dvorik.domain.rooms.room import Room
from dvorik.offload.lanes import POSITIONS
from dvorik.services.backend import Caller
from dvorik.storage.redis.work.questions import BUSY
from dvorik_engines import AnyPlaythrough, RulesError
from dvorik_engines.formats import questions
from dvorik_engines.formats.questions import AskBest, AskLegal, AskScene, Question

LONGEST_THOUGHT_MS = 1000
PATIENCE_SECONDS = 20


async def question_in_room(
    caller: Caller, guest: Guest, room: Room, ask: Literal["explain", "hint"], ply: int | None
) -> Question:
    if ask == "hint":
        return coaching.hint_question(room, guest)
    async with caller.turn_in(POSITIONS) as child:
        return await child.run(coaching.explain_question, room, guest, ply)


async def answer_by_rules(caller: Caller, question: Question) -> bytes | None:
    """None if it takes thought, and the caller may `consult` a thinker about it."""
    async with caller.turn_in(POSITIONS) as child:
        needs_thought = not isinstance(question, AskLegal | AskScene)
        play = await child.run(_position_asked_about, question) if needs_thought else None
        if play is None:
            # Neither the rules nor what is wrong with a position needs a thinker.
            return await child.run(questions.answer, msgspec.json.encode(question))
    if guest := caller.guest:
        rooms = await caller.backend.store.directory.of(guest)
        if any(coaching.is_withheld(room, guest, play) for room in rooms):
            raise not_allowed(
                "This position is from a game that you are playing without the coach",
                "Это позиция из вашей партии, которая идёт без тренера",
            )
    return None


def _position_asked_about(question: Question) -> AnyPlaythrough | None:
    """Without the moves that led to it. None if the rules refuse it or one of them."""
    try:
        return question.play().without_past()
    except RulesError:
        return None


async def consult(caller: Caller, question: Question, can_wait: bool = False) -> bytes:
    """What `can_wait` is thought about only in the time that games leave."""
    if isinstance(question, AskBest) and question.ms:
        question.ms = min(question.ms, LONGEST_THOUGHT_MS)
    backend, store = caller.backend, caller.backend.store
    thinkers = store.analyses if can_wait else store.questions
    try:
        async with asyncio.timeout(PATIENCE_SECONDS), backend.line_for_coach.place(caller.share):
            return await thinkers.ask(msgspec.json.encode(question))
    except TimeoutError as error:
        raise RefusalError("unavailable", BUSY) from error
