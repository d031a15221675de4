"""Who may challenge whom, who is kept out of a room, and saying no."""

import contextlib

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import (
    RETRY_AT_A_CAP,
    NotFoundError,
    RateLimitedError,
    RefusalError,
    not_allowed,
)
from dvorik.domain.rooms.commands import Action, AskSeat, Cancel, GuestAction, Rematch
from dvorik.domain.rooms.leaving import guests_of
from dvorik.domain.rooms.options import Origin
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.seating import FULL
from dvorik.storage.sql import guests, ties
from dvorik.storage.store import Store
from dvorik_engines import Phrase

UNANSWERED_FROM_ONE = 3
UNANSWERED_IN_ALL = 20

_NOBODY_TO_INVITE = Phrase(
    en="There is no such player among your people", ru="Среди ваших знакомых такого игрока нет"
)
_ENOUGH_FROM_YOU = Phrase(
    en="They have yet to answer your other challenges: the limit is {limit}",
    ru="На ваши прежние вызовы ещё не ответили: предел — {limit}",
).fill(limit=UNANSWERED_FROM_ONE)
_ENOUGH_IN_ALL = Phrase(
    en="They have too many unanswered challenges: the limit is {limit}",
    ru="У этого игрока слишком много вызовов без ответа: предел — {limit}",
).fill(limit=UNANSWERED_IN_ALL)


def awaits(room: Room, guest: Guest) -> bool:
    """Whether this is someone else's challenge, which the guest has not answered."""
    return (
        room.options.origin is Origin.CHALLENGE
        and room.table is None
        and room.host != guest.id
        and room.place_of(guest) is not None
        and room.seat_of(guest) is None
    )


async def challenged(store: Store, host: Guest, guest_id: str) -> Guest:
    """The guest with this id, if the host may challenge them now."""
    known = await store.archive.read(ties.between, host.id, guest_id) == "known"
    guest = await store.archive.read(guests.find, guest_id) if known else None
    if guest is None:
        raise NotFoundError(_NOBODY_TO_INVITE)
    hosts = [room.host for room in await store.directory.of(guest) if awaits(room, guest)]
    if hosts.count(host.id) >= UNANSWERED_FROM_ONE:
        raise RateLimitedError(_ENOUGH_FROM_YOU, RETRY_AT_A_CAP)
    if len(hosts) >= UNANSWERED_IN_ALL:
        raise RateLimitedError(_ENOUGH_IN_ALL, RETRY_AT_A_CAP)
    return guest


async def decline(store: Store, room: Room, guest: Guest) -> None:
    """A challenge that is closed already needs no declining."""
    if awaits(room, guest):
        await _cancel(store, room, guest)
    elif not room.closed:
        raise not_allowed("There is no challenge to decline", "Здесь нет вызова для вас")


async def close_between(store: Store, guest: Guest, other_id: str) -> None:
    """The challenges that either has made to the other."""
    for room in await store.directory.of(guest):
        if room.options.origin is Origin.CHALLENGE and other_id in _ids(room):
            with contextlib.suppress(RefusalError):  # Its game has begun, or it has just closed.
                await _cancel(store, room, guest)


async def check_welcome(store: Store, room: Room, guest: Guest, action: Action) -> None:
    """Nobody comes to play someone across a block, and nobody hears that this is why."""
    if room.own_or_shared_place(guest) is None:
        may_get_in = room.allows.newcomers or isinstance(action, AskSeat)
        if may_get_in and await across_a_block(store, room, guest.id):
            raise RefusalError("room_full", FULL)
    elif isinstance(action, Rematch):
        # Across days a request outlasts its maker's going, and so may be older than a block.
        left_standing = any(seat.rematch and not seat.nodes for seat in room.seats)
        if left_standing and await across_a_block(store, room, guest.id):
            raise not_allowed("That rematch is no longer on offer", "Этот реванш уже не в силе")


async def across_a_block(store: Store, room: Room, guest_id: str) -> bool:
    """Whether this guest has blocked someone in the room, or been blocked by them."""
    return bool(_ids(room) & await store.archive.read(ties.kept_apart, guest_id))


async def _cancel(store: Store, room: Room, guest: Guest) -> None:
    await store.rooms.send(room.code, GuestAction(Cancel(), guest, store.node))


def _ids(room: Room) -> set[str]:
    return {guest.id for guest in guests_of(room)}
