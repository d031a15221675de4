"""Lessons, puzzles, and how far a guest has come with them."""

from datetime import UTC, datetime

from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import not_found
from dvorik.services import topics
from dvorik.services.backend import Backend
from dvorik.services.club_news import tell_clubs_of
from dvorik.storage.sql import clubs, guests
from dvorik_engines import GAMES, AnyGame
from dvorik_engines.coaching.lessons import lessons_of, puzzles_of


class Progress(Struct):
    """By game, the ids of lessons and puzzles."""

    done: dict[str, list[str]]
    assigned: dict[str, list[str]]
    """By the guest's clubs. These are open whatever comes before them."""


def daily_puzzle(game: AnyGame) -> str | None:
    # In the order of their ids, which are hashes, so that easy and hard days are mixed.
    ids = sorted(puzzle.id for puzzle in puzzles_of(game))
    return ids[datetime.now(UTC).toordinal() % len(ids)] if ids else None


async def progress(backend: Backend, guest: Guest) -> Progress:
    read = backend.store.archive.read
    done, tasks = await read(guests.done, guest), await read(clubs.assigned_to, guest)
    return Progress(
        {game: done.get(game, []) for game in GAMES},
        {game: sorted(task.item for task in tasks if task.game == game) for game in GAMES},
    )


async def mark_done(backend: Backend, guest: Guest, game: AnyGame, name: str) -> None:
    check_exists(game, name)
    await backend.store.archive.write(guests.mark_done, guest, game.name, name)
    await tell_clubs_of(backend.store, guest.id, topics.HOMEWORK)


def check_exists(game: AnyGame, name: str) -> None:
    known = [lesson.id for lesson in lessons_of(game)] + [puzzle.id for puzzle in puzzles_of(game)]
    if name not in known:
        raise not_found()
