"""What a server's host can do about guests, rooms and clubs."""

import contextlib

from dvorik.domain.guests import Guest, tidy_name
from dvorik.domain.refusal import NoSuchRoomError, NotFoundError, RefusalError
from dvorik.domain.rooms.codes import read_code
from dvorik.domain.rooms.commands import CallOff, Cancel, GuestAction, Rename, Resign
from dvorik.services import retirement
from dvorik.services.clubs import dissolve
from dvorik.services.guests import rename as rename_guest
from dvorik.services.sign_in import changing
from dvorik.services.tournaments import withdraw_everywhere
from dvorik.storage import codec
from dvorik.storage.lifetimes import DAY
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import census, clubs, games, guests
from dvorik.storage.store import Store
from dvorik_engines import Phrase

_NO_GUEST = Phrase(en="There is no guest with this id", ru="Гостя с таким id нет")
_NO_CLUB = Phrase(en="There is no club with this code", ru="Клуба с таким кодом нет")
_NO_NAME = Phrase(en="The name is empty", ru="Имя пустое")


async def counts(store: Store) -> dict[str, int]:
    live = 0
    async for names in store.shards.scan("room:*"):
        for name in names:
            with contextlib.suppress(codec.UnreadableRoomError):
                data = await store.shards.on(name, "HGET", "data")
                live += bool(data) and codec.read(data).room.status == "playing"
    lasting = await store.archive.read(census.counts, wall_time() - 30 * DAY)
    return {**lasting, "games in progress": live}


async def find(store: Store, text: str) -> list[census.Found]:
    """The guests and clubs with this in their names, and whoever sits in a room with this code."""
    found = await store.archive.read(census.named, text)
    with contextlib.suppress(NoSuchRoomError):
        room = await retirement.load(store, read_code(text))
        seated = [seat.guest for seat in room.seats if seat.guest and seat.guest.id]
        found += [census.Found(guest.id, guest.name, f"guest in {room.code}") for guest in seated]
    return found


async def rename(store: Store, guest_id: str, typed: str) -> None:
    """The old name leaves their games too, finished or not."""
    if not (name := tidy_name(typed)):
        raise RefusalError("bad_request", _NO_NAME)
    guest = await rename_guest(store, await _guest(store, guest_id), name)
    filed = await store.archive.write(games.rename_player, guest)
    for code in {*filed, *await store.directory.noted(guest)}:
        with contextlib.suppress(RefusalError):  # Most have left Redis.
            await store.rooms.send(code, Rename(guest))


async def set_banned(store: Store, guest_id: str, banned: bool) -> None:
    """A ban signs them out and gives up their games. Nothing of theirs is deleted."""
    guest = await _guest(store, guest_id)
    async with changing(store, guest):
        await store.archive.write(guests.set_banned, guest, banned)
    if not banned:
        return
    await withdraw_everywhere(store, guest)
    for room in await store.directory.of(guest):
        with contextlib.suppress(RefusalError):  # It has ended meanwhile.
            action = Resign() if room.table else Cancel()
            await store.rooms.send(room.code, GuestAction(action, guest, store.node))


async def close_room(store: Store, typed: str) -> None:
    room = await retirement.load(store, read_code(typed))
    await store.rooms.send(room.code, CallOff())


async def close_club(store: Store, code: str) -> None:
    if await store.archive.read(clubs.find, code) is None:
        raise NotFoundError(_NO_CLUB)
    await dissolve(store, code)


async def _guest(store: Store, guest_id: str) -> Guest:
    if guest := await store.archive.read(guests.find, guest_id):
        return guest
    raise NotFoundError(_NO_GUEST)
