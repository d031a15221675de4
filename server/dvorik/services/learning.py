"""Lessons, puzzles, and how far a guest has come with them."""

from datetime import UTC, datetime

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_found
from dvorik.services.backend import Backend
from dvorik.storage.sql import guests
from dvorik_engines import GAMES, AnyGame
from dvorik_engines.coaching.lessons import lessons_of, puzzles_of


def daily_puzzle(game: AnyGame) -> str | None:
    # In the order of their ids, which are hashes, so that easy and hard days are mixed.
    ids = sorted(puzzle.id for puzzle in puzzles_of(game))
    return ids[datetime.now(UTC).toordinal() % len(ids)] if ids else None


async def progress(backend: Backend, guest: Guest) -> dict[str, list[str]]:
    done = await backend.store.archive.read(guests.done, guest)
    return {game: done.get(game, []) for game in GAMES}


async def mark_done(backend: Backend, guest: Guest, game: AnyGame, name: str) -> None:
    known = [lesson.id for lesson in lessons_of(game)] + [puzzle.id for puzzle in puzzles_of(game)]
    if name not in known:
        raise not_found()
    await backend.store.archive.write(guests.mark_done, guest, game.name, name)
