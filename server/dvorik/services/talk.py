"""Typed messages, away from the table: filing them, and reading them back."""

from collections.abc import Iterable

from dvorik.domain.guests import Guest
from dvorik.domain.rooms import talk
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.talk import Line
from dvorik.storage.sql import games
from dvorik.storage.sql import talk as talk_rows
from dvorik.storage.store import Store


async def in_redis(store: Store, room: Room) -> list[Line]:
    return talk.current(room, await store.talk.all(room.code)) if room.talk else []


async def in_archive(store: Store, room: Room) -> list[Line]:
    if room.talk is None:
        return []
    return talk.current(room, await store.archive.read(talk_rows.of_room, room.code))


async def file(store: Store, room: Room, lines: list[Line]) -> None:
    if lines:
        await store.archive.write(talk_rows.file, room, lines)


async def of_game(store: Store, game: Room, guest: Guest) -> tuple[Room, list[Line]]:
    """What the guest may read of a finished game, and its room as that last stood."""
    room = await store.rooms.find(game.code) or await store.archive.read(games.find, game.code)
    if room is None or room.seed != game.seed:
        return game, []
    lines = await in_redis(store, room) or await in_archive(store, room)
    shown = talk.shown_to(room, guest.id, lines)
    return room, [line for line in shown if line.number == game.number]


async def written_by(store: Store, guest: Guest, played: Iterable[str]) -> list[dict[str, object]]:
    """All of the guest's own words. `played` has the codes of their finished games."""
    # Redis first, so that a room which leaves it meanwhile is found in the archive.
    found = {
        (code, line.n): line
        for code in {*played, *await store.directory.noted(guest)}
        for line in await store.talk.all(code)
        if line.guest == guest.id
    }
    for code, line in await store.archive.read(talk_rows.written_by, guest):
        found[code, line.n] = line
    return [
        {"code": code, "number": line.number, "text": line.text, "at": line.at}
        for (code, _), line in sorted(found.items())
    ]
