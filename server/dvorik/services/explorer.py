"""What has been played in a position on this server, and how those games ended."""

from msgspec import Struct
from sqlalchemy import Connection

from dvorik.domain import openings
from dvorik.domain.guests import Guest
from dvorik.domain.openings import Continuation
from dvorik.services.backend import Caller
from dvorik.storage.sql import games
from dvorik_engines import Playthrough, WrittenPosition
from dvorik_engines.registry import game_named

LATEST_GAMES = 10_000


class Exploring(Struct, forbid_unknown_fields=True):
    game: str
    position: WrittenPosition
    variants: tuple[str, ...] = ()
    mine: bool = False
    """My own games, in place of the public ones."""


class Explored(Struct):
    moves: list[Continuation]


async def explore(caller: Caller, asked: Exploring) -> Explored:
    play = Playthrough.from_position(game_named(asked.game), asked.position, None, asked.variants)
    if asked.mine and caller.guest is None:
        return Explored([])
    whose = caller.guest if asked.mine else None
    return await caller.backend.store.archive.read(_explore, openings.key_of(play), whose)


def _explore(connection: Connection, key: str, guest: Guest | None) -> Explored:
    found = games.openings_with(connection, key, guest, LATEST_GAMES)
    return Explored(openings.continuations(key, found))
