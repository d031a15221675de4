"""All that is kept about a guest: downloading it, and deleting it."""

import msgspec

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.commands import Forget
from dvorik.offload.lanes import RECORDS
from dvorik.services import ratings, replaying
from dvorik.services.backend import Backend
from dvorik.services.games import past_game
from dvorik_engines import GAMES


async def gather(backend: Backend, guest: Guest) -> dict[str, object]:
    """All but their live rooms."""
    store, games = backend.store, []
    async for filed in store.archive.all_of(guest):
        async with backend.lanes.turn(RECORDS, guest.id) as child:
            record = msgspec.Raw(await child.run(replaying.room_record, filed.room))
        games.append({"about": await past_game(backend, filed, guest), "record": record})
    return {
        "guest": guest,
        "devices": await store.guests.devices(guest),
        "progress": await store.guests.progress(guest),
        "ratings": await ratings.mine(backend, guest),
        "games": games,
        "reviews": await store.reviews.imported_by(guest),
    }


async def delete(backend: Backend, guest: Guest) -> None:
    """The guest's own keys go last, so that a request which fails halfway can be sent again."""
    store = backend.store
    games_in = dict.fromkeys(await store.directory.noted(guest), 0)
    async for filed in store.archive.all_of(guest):
        games_in[filed.room.code] = max(filed.room.number, games_in.get(filed.room.code, 0))
    for code, played in games_in.items():
        room = await store.rooms.find(code)
        for number in range(1, max(played, room.number if room else 0) + 1):
            await store.archive.anonymise(code, number, guest)
        if room:
            await store.rooms.send(code, Forget(guest))
    for game in GAMES:
        await store.ratings.unrank(guest.id, game)
    await store.reviews.delete_imported_by(guest)
    await store.guests.delete(guest)
