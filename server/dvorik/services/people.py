"""The people whom a guest knows: listing them, adding a stranger, removing and blocking.

Removing someone parts both, and so does blocking them. The other cannot tell which it was.
"""

from collections.abc import Awaitable, Callable

from msgspec import Struct
from sqlalchemy import Connection

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NotFoundError, not_allowed
from dvorik.services import challenges
from dvorik.services.backend import Backend
from dvorik.storage.sql import guests, people, ties
from dvorik.storage.store import Store
from dvorik_engines import Phrase

TOPIC = "people"
PEOPLE_SHOWN = 200
STRANGERS_SHOWN = 10
MAX_BLOCKS = 500

_NOBODY = Phrase(en="There is no such player", ru="Такого игрока нет")


class Person(Struct, omit_defaults=True):
    id: str
    name: str
    online: bool
    scores: people.Scores
    bot: bool = False


class Stranger(Struct, omit_defaults=True):
    id: str
    name: str
    i_offered: bool
    they_offered: bool
    bot: bool = False


class People(Struct):
    people: list[Person]
    strangers: list[Stranger]
    blocked: list[Guest]


async def mine(
    store: Store, guest: Guest, who_is_online: Callable[[list[str]], Awaitable[set[str]]]
) -> People:
    found = await store.archive.read(gather, guest, PEOPLE_SHOWN)
    online = await who_is_online([person.id for person in found.people])
    for person in found.people:
        person.online = person.id in online
    return found


def gather(connection: Connection, guest: Guest, most: int | None) -> People:
    """What the archive knows, which is not who is online."""
    known = people.known(connection, guest, most)
    scores = people.scores(connection, guest, [each.id for each in known])
    offered = {each.id for each in ties.of(connection, guest, "offered")}
    offering = ties.offers_to(connection, guest)
    return People(
        [Person(each.id, each.name, False, scores[each.id], each.bot) for each in known],
        [
            Stranger(each.id, each.name, each.id in offered, each.id in offering, each.bot)
            for each in people.strangers(connection, guest, STRANGERS_SHOWN)
        ],
        ties.of(connection, guest, "blocked"),
    )


async def add(backend: Backend, guest: Guest, other_id: str) -> None:
    """Offer to know an opponent. Once both have offered, they do."""
    await backend.store.archive.write(_offer, guest, other_id)
    await refresh(backend.store, guest.id, other_id)


def _offer(connection: Connection, guest: Guest, other_id: str) -> None:
    _lock_both(connection, guest, other_id)
    if not people.have_met(connection, guest, other_id):
        raise not_allowed("Finish a game together first", "Сначала доиграйте партию вместе")
    if ties.between(connection, guest.id, other_id) == "blocked":
        raise not_allowed("Unblock this player first", "Сначала разблокируйте этого игрока")
    if ties.between(connection, other_id, guest.id) in ("offered", "known"):
        ties.introduce(connection, [guest.id, other_id])
    else:
        ties.set_tie(connection, guest.id, other_id, "offered")


async def remove(backend: Backend, guest: Guest, other_id: str) -> None:
    """Also withdraws an offer, or turns one down."""
    await backend.store.archive.write(_part, guest, other_id)
    await _see_off(backend.store, guest, other_id)


def _part(connection: Connection, guest: Guest, other_id: str) -> None:
    _lock_both(connection, guest, other_id)
    ties.cut(connection, guest.id, other_id, "known", "offered")
    ties.cut(connection, other_id, guest.id, "known", "offered")


async def block(backend: Backend, guest: Guest, other_id: str) -> None:
    await backend.store.archive.write(_block, guest, other_id)
    await _see_off(backend.store, guest, other_id)


def _block(connection: Connection, guest: Guest, other_id: str) -> None:
    _part(connection, guest, other_id)
    ties.set_tie(connection, guest.id, other_id, "blocked")
    if len(ties.of(connection, guest, "blocked")) > MAX_BLOCKS:
        raise not_allowed(
            f"You can block at most {MAX_BLOCKS} players. Unblock someone first",
            f"Заблокировать можно не больше {MAX_BLOCKS} игроков. Сначала разблокируйте кого-то",
        )


async def unblock(backend: Backend, guest: Guest, other_id: str) -> None:
    await backend.store.archive.write(ties.cut, guest.id, other_id, "blocked")
    await refresh(backend.store, guest.id)


async def refresh(store: Store, *guest_ids: str) -> None:
    """Have these guests' open pages told."""
    for guest_id in guest_ids:
        await store.hints.stale(TOPIC, guest_id)


async def _see_off(store: Store, guest: Guest, other_id: str) -> None:
    await challenges.close_between(store, guest, other_id)
    await refresh(store, guest.id, other_id)


def _lock_both(connection: Connection, guest: Guest, other_id: str) -> None:
    if len(guests.lock(connection, [guest.id, other_id])) != 2:
        raise NotFoundError(_NOBODY)
