"""Becoming a guest, and being the same one on another device."""

import secrets

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from dvorik import loops
from dvorik.domain.guests import Guest, tidy_name
from dvorik.domain.refusal import NotFoundError, not_allowed
from dvorik.services import topics
from dvorik.services.backend import Backend
from dvorik.services.club_news import tell_clubs_of
from dvorik.services.sign_in import changing, guest_id_in, hash_of, new_secret
from dvorik.storage.lifetimes import IDLE_GUEST
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import guests, tournaments
from dvorik.storage.store import Store
from dvorik_engines import Language, Phrase

MAX_DEVICES = 20

_NAMELESS = Phrase(en="Guest {number}", ru="Гость {number}")
_DEAD_LINK = Phrase(
    en="This link has been revoked or replaced, or is incomplete",
    ru="Эта ссылка отозвана, заменена новой или скопирована не целиком",
)


class SignedIn(Struct, omit_defaults=True):
    id: str
    name: str
    token: str
    bot: bool = False


class LinkStatus(Struct):
    active: bool
    devices: int


def name_from(typed: str | None, language: Language) -> str:
    number = 1000 + secrets.randbelow(9000)
    return tidy_name(typed or "") or _NAMELESS.fill(number=number).say(language)


async def create(backend: Backend, name: str, bot: bool = False) -> SignedIn:
    guest = Guest(secrets.token_hex(8), name, bot)
    token = new_secret(guest)
    await backend.store.archive.write(guests.create, guest, hash_of(token), wall_time())
    return SignedIn(guest.id, guest.name, token, guest.bot)


async def note_visit(backend: Backend, guest: Guest) -> None:
    """The page does not depend on it, so it is skipped while the archive is in trouble."""
    store, now = backend.store, wall_time()
    lately = now - (store.lifetimes.guest or IDLE_GUEST) // 100
    if store.archive.healthy:
        await loops.attempt(store.archive.write(guests.note_seen, guest, now, lately))


async def rename(store: Store, guest: Guest, name: str) -> Guest:
    async with changing(store, guest):
        await store.archive.write(guests.rename, renamed := replace(guest, name=name))
    await tell_clubs_of(store, guest.id, topics.CLUB)
    for entry in await store.archive.read(tournaments.of_guest, guest, tournaments.LISTED):
        if entry.status != "over":
            await store.hints.stale_about(topics.TOURNAMENT, entry.code)
    return renamed


async def declare(backend: Backend, guest: Guest, bot: bool) -> Guest:
    """For good, or a rating that a program earned could be carried on to the leaderboard."""
    if guest.bot and not bot:
        raise not_allowed(
            "A bot stays a bot: make a new guest to play as a person",
            "Бот остаётся ботом: чтобы играть самому, создайте нового гостя",
        )
    if bot:
        async with backend.store.sign_ins.changing(guest):
            await backend.store.archive.write(guests.declare_bot, guest)
    return replace(guest, bot=bot)


async def link_status(backend: Backend, guest: Guest) -> LinkStatus:
    read = backend.store.archive.read
    return LinkStatus(await read(guests.has_link, guest), await read(guests.count_devices, guest))


async def make_link(backend: Backend, guest: Guest) -> str:
    """The key of a new private link. An earlier one stops working."""
    await backend.store.archive.write(guests.set_link, guest, hash_of(key := new_secret(guest)))
    return key


async def revoke_link(backend: Backend, guest: Guest, keep_token: str) -> None:
    async with changing(backend.store, guest):
        await backend.store.archive.write(guests.revoke_link, guest, hash_of(keep_token))


async def owner_of_link(backend: Backend, key: str) -> Guest:
    return await backend.store.archive.read(_owner, key)


async def follow_link(backend: Backend, key: str) -> SignedIn:
    return await backend.store.archive.write(_add_device, key)


def _owner(connection: Connection, key: str) -> Guest:
    if guest := guests.with_link(connection, guest_id_in(key) or "", hash_of(key)):
        return guest
    raise NotFoundError(_DEAD_LINK)


def _add_device(connection: Connection, key: str) -> SignedIn:
    guests.lock(connection, [guest_id_in(key) or ""])
    guest = _owner(connection, key)
    if guests.count_devices(connection, guest) >= MAX_DEVICES:
        raise not_allowed(
            "This link has been used on too many devices: revoke it and make a new one",
            "Ссылка использована на слишком многих устройствах: отзовите её и создайте новую",
        )
    guests.add_device(connection, guest, hash_of(token := new_secret(guest)))
    return SignedIn(guest.id, guest.name, token, guest.bot)
