"""All that is kept about a guest: downloading it, and deleting it."""

import contextlib

import msgspec
from sqlalchemy import Connection

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NoSuchRoomError
from dvorik.domain.rooms.commands import Forget
from dvorik.offload.lanes import RECORDS
from dvorik.services import people, practice, ratings, replaying, talk, tallies
from dvorik.services.backend import Backend
from dvorik.services.clubs import part_from_all, refresh
from dvorik.services.games import in_batches, past_game
from dvorik.services.tournaments import withdraw_everywhere
from dvorik.storage.codec import UnreadableRoomError
from dvorik.storage.sql import (
    clubs,
    games,
    guests,
    mistakes,
    push,
    reviews,
    strengths,
    studies,
    tournaments,
)
from dvorik.storage.store import Store
from dvorik_engines import GAMES

GAMES_AT_ONCE = 200


async def gather(backend: Backend, guest: Guest) -> dict[str, object]:
    """All but their live rooms."""
    archive, played = backend.store.archive, []
    codes: set[str] = set()
    async for batch in in_batches(backend, guest, games.Filter()):
        async with backend.lanes.turn(RECORDS, guest.id) as child:
            records = await child.run(replaying.room_files, [each.room for each in batch], "json")
        codes |= {each.room.code for each in batch}
        played += [
            {"about": past_game(filed, guest), "record": msgspec.Raw(record.content)}
            for filed, record in zip(batch, records, strict=True)
        ]
    return {
        "guest": guest,
        "devices": await archive.read(guests.count_devices, guest),
        "notifications": await archive.read(push.all_of, guest),
        "progress": await archive.read(guests.done, guest),
        "ratings": await ratings.mine(backend, guest),
        "tallies": await tallies.mine(backend, guest),
        "games": played,
        "people": await archive.read(people.gather, guest, None),
        "clubs": await archive.read(clubs.of_guest, guest.id),
        "tournaments": await archive.read(tournaments.of_guest, guest, None),
        "messages": await talk.written_by(backend.store, guest, codes),
        "reviews": await archive.read(reviews.sent_by, guest),
        "practice": await practice.mine(backend, guest),
        "mistakes": list(map(msgspec.Raw, await archive.read(mistakes.all_of, guest))),
        "skill": {game: await archive.read(strengths.skill, guest, game) for game in GAMES},
        "studies": await archive.read(_studies_of, guest),
    }


def _studies_of(connection: Connection, guest: Guest) -> list[dict[str, object]]:
    """With the chapters of their own."""
    return [
        {
            "about": each,
            "chapters": list(
                map(msgspec.Raw, studies.all_chapters(connection, each.code) if each.is_own else ())
            ),
        }
        for each in studies.of_guest(connection, guest)
    ]


async def delete(store: Store, guest: Guest) -> None:
    """The guest goes last, so that a request which fails halfway can be sent again."""
    # Nothing is resigned unless the archive can be written.
    await store.archive.write(guests.set_link, guest, None)
    await withdraw_everywhere(store, guest)
    joined = await store.archive.read(clubs.of_guest, guest.id)
    await store.archive.write(part_from_all, guest)
    await _leave(store, guest, await store.directory.noted(guest))
    async with store.sign_ins.changing(guest):
        while codes := await store.archive.write(_delete_some, guest):
            await _leave(store, guest, codes)
    # Another of their devices may have sat down somewhere meanwhile.
    await _leave(store, guest, noted := await store.directory.noted(guest))
    await store.directory.drop(guest.id, noted, store.clock.now())
    for club in joined:
        await refresh(store, club.code, with_tournaments=True)


def _delete_some(connection: Connection, guest: Guest) -> list[str]:
    """Take the guest out of some games, whose rooms' codes are returned; or with none, go."""
    guests.lock(connection, [guest.id])
    if not (codes := games.remove_guest(connection, guest, GAMES_AT_ONCE)):
        reviews.release(connection, guest)
        guests.delete(connection, guest)
    return codes


async def _leave(store: Store, guest: Guest, codes: list[str]) -> None:
    for code in set(codes):
        with contextlib.suppress(NoSuchRoomError, UnreadableRoomError):
            await store.rooms.send(code, Forget(guest))
