"""A guest's own practice: puzzles at their level, their mistakes, and their habits."""

import msgspec
from msgspec import Struct
from sqlalchemy import Connection

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_found
from dvorik.offload.lanes import RECORDS
from dvorik.services import replaying
from dvorik.services.backend import Backend
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import mistakes, reviews, strengths
from dvorik_engines import GAMES, AnyGame
from dvorik_engines.coaching.lessons import puzzles_of
from dvorik_engines.coaching.mistakes import Form, Mistake, Weakness, weaknesses

REVIEWS_AT_ONCE = 10
LATEST_GAMES = 40
COMMONEST = 3


class Practice(Struct):
    """In one game."""

    rating: int
    tried: list[str]
    """The puzzles that have counted towards it."""
    due: list[str]
    """The ids of the mistakes to try now."""
    later: int
    put_right: int
    reviewed: int
    """How many games the weaknesses are drawn from."""
    weaknesses: list[Weakness]


async def mine(backend: Backend, guest: Guest) -> dict[str, Practice]:
    """By game. Mistakes are gathered here, from the reviews that have ended since the last time."""
    archive = backend.store.archive
    for review, seat in await archive.read(mistakes.ungathered, guest, REVIEWS_AT_ONCE):
        async with backend.lanes.turn(RECORDS, guest.id) as child:
            if record := await archive.read(reviews.record, review):
                notes = await archive.read(reviews.notes_on, review)
                form, found = await child.run(replaying.lessons_for, record, notes, seat)
                await archive.write(mistakes.add, guest, review, form, found)
    return {name: await archive.read(_practice, guest, game) for name, game in GAMES.items()}


def _practice(connection: Connection, guest: Guest, game: AnyGame) -> Practice:
    dues, now = mistakes.dues(connection, guest, game.name), wall_time()
    stored = mistakes.forms(connection, guest, game.name, LATEST_GAMES)
    forms = [msgspec.json.decode(form, type=Form) for form in stored]
    return Practice(
        rating=round(strengths.puzzle_rating(connection, guest, game.name).rating),
        tried=strengths.tried(connection, guest, game.name),
        due=[name for name, due in dues if due is not None and due <= now],
        later=sum(due is not None and due > now for _, due in dues),
        put_right=sum(due is None for _, due in dues),
        reviewed=len(forms),
        weaknesses=weaknesses(game, forms)[:COMMONEST],
    )


async def try_puzzle(backend: Backend, guest: Guest, game: AnyGame, name: str, solved: bool) -> int:
    """Returns the rating after it."""
    if (puzzle := next((each for each in puzzles_of(game) if each.id == name), None)) is None:
        raise not_found()
    archive = backend.store.archive
    await archive.write(strengths.add_try, guest, game.name, puzzle, solved)
    return round((await archive.read(strengths.puzzle_rating, guest, game.name)).rating)


async def mistake(backend: Backend, guest: Guest, name: str) -> Mistake:
    archive = backend.store.archive
    found = await archive.read(mistakes.find, guest, name) if name.isprintable() else None
    if found is None:
        raise not_found()
    return msgspec.json.decode(found, type=Mistake)


async def try_mistake(backend: Backend, guest: Guest, name: str, solved: bool) -> None:
    await mistake(backend, guest, name)
    await backend.store.archive.write(mistakes.add_try, guest, name, solved, wall_time())
