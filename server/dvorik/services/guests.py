"""Becoming a guest, and being the same one on another device."""

import secrets

from msgspec import Struct

from dvorik import loops
from dvorik.domain.guests import Guest, tidy_name
from dvorik.domain.refusal import RefusalError
from dvorik.services.backend import Backend
from dvorik_engines import Language, Phrase

_NAMELESS = Phrase(en="Guest {number}", ru="Гость {number}")
_DEAD_LINK = Phrase(
    en="This link has been revoked or replaced, or is incomplete",
    ru="Эта ссылка отозвана, заменена новой или скопирована не целиком",
)


class SignedIn(Struct):
    id: str
    name: str
    token: str


class LinkStatus(Struct):
    active: bool
    devices: int


def name_from(typed: str | None, language: Language) -> str:
    number = 1000 + secrets.randbelow(9000)
    return tidy_name(typed or "") or _NAMELESS.fill(number=number).say(language)


async def create(backend: Backend, name: str) -> SignedIn:
    guest, token = await backend.store.guests.create(name)
    return SignedIn(guest.id, guest.name, token)


async def note_visit(backend: Backend, guest: Guest) -> None:
    await loops.attempt(backend.store.guests.renew(guest))


async def rename(backend: Backend, guest: Guest, name: str) -> Guest:
    await backend.store.guests.rename(renamed := Guest(guest.id, name))
    return renamed


async def link_status(backend: Backend, guest: Guest) -> LinkStatus:
    guests = backend.store.guests
    return LinkStatus(await guests.has_link(guest), await guests.devices(guest))


async def make_link(backend: Backend, guest: Guest) -> str:
    return await backend.store.guests.make_link(guest)


async def revoke_link(backend: Backend, guest: Guest, keep_token: str) -> None:
    await backend.store.guests.revoke_link(guest, keep_token)


async def owner_of_link(backend: Backend, key: str) -> Guest:
    if guest := await backend.store.guests.linked(key):
        return guest
    raise RefusalError("not_found", _DEAD_LINK)


async def follow_link(backend: Backend, key: str) -> SignedIn:
    guest = await owner_of_link(backend, key)
    if token := await backend.store.guests.add_device(guest, key):
        return SignedIn(guest.id, guest.name, token)
    raise RefusalError("not_found", _DEAD_LINK)
