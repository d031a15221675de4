"""What follows the end of a game. Every part may be done twice, so a crash costs nothing."""

import asyncio
import contextlib

from dvorik.domain.refusal import NoSuchRoomError
from dvorik.domain.rooms.commands import Counted
from dvorik.domain.rooms.rated import computer_rating, rated_scores
from dvorik.domain.rooms.room import Room
from dvorik.storage.store import Store


async def file_game(store: Store, code: str, number: int) -> None:
    if room := await store.archive.game(code, number):
        await asyncio.gather(*(store.archive.file(s.guest, room) for s in room.seats if s.guest))
        if scores := rated_scores(room):
            await _count(store, room, scores)


async def _count(store: Store, room: Room, scores: tuple[float, float]) -> None:
    ratings, news = store.ratings, {}
    guests = [seat.guest for seat in room.seats]
    before = [await ratings.going_into(g, room) if g else computer_rating(room) for g in guests]
    for guest, opponent, score in zip(guests, reversed(before), scores, strict=True):
        if guest and (rated := await ratings.count(guest, room, opponent, score)):
            news[guest.id] = round(rated.after.rating.rating), rated.change
    with contextlib.suppress(NoSuchRoomError):
        await store.rooms.send(room.code, Counted(room.number, news))
