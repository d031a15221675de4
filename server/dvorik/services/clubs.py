"""Opening a club, joining it, and an organiser's say in who belongs."""

import hmac
import secrets
from collections.abc import Awaitable, Callable, Mapping

from msgspec import Struct
from sqlalchemy import Connection

from dvorik.domain.guests import Guest, tidy_title
from dvorik.domain.refusal import NotFoundError, not_allowed
from dvorik.domain.rooms.codes import is_long_code, new_long_code
from dvorik.domain.tournaments import progress
from dvorik.services import conducting, topics
from dvorik.services.backend import Backend, Charge
from dvorik.services.membership import NO_SUCH_CLUB, as_member, as_organiser
from dvorik.services.tournaments import withdraw_everywhere
from dvorik.storage.sql import clubs, guests, tournaments
from dvorik.storage.sql.clubs import Assignment, Club, Member, Membership, Record
from dvorik.storage.sql.tournaments import TournamentEntry
from dvorik.storage.store import Store
from dvorik_engines import Phrase

MAX_MEMBERS = 1000
CLUBS_PER_GUEST = 50

_DEAD_LINK = Phrase(
    en="This invitation has been replaced, or is incomplete. Ask the organiser for a new one",
    ru="Это приглашение заменили, или оно скопировано не целиком. Попросите у организатора новое",
)
NO_SUCH_MEMBER = Phrase(en="There is no such member", ru="Такого участника в клубе нет")


class ClubPage(Struct):
    code: str
    name: str
    members: list[Member]
    tournaments: list[TournamentEntry]
    tables: dict[str, list[Record]]
    assignments: list[Assignment]


class OwnClubs(Struct):
    clubs: list[Membership]


class Doorplate(Struct):
    """What one who has been invited is told."""

    name: str
    members: int
    organisers: list[str]


async def create(backend: Backend, founder: Guest, name: str, charge: Charge) -> str:
    club = Club(new_long_code(), tidy_title(name), _new_key())

    def found(connection: Connection) -> None:
        clubs.create(connection, club)
        _admit(connection, club.code, founder, {}, organiser=True)

    charge()
    await backend.store.archive.write(found)
    return club.code


async def mine(backend: Backend, guest: Guest) -> OwnClubs:
    return OwnClubs(await backend.store.archive.read(clubs.of_guest, guest.id))


async def page(
    store: Store, code: str, who_is_online: Callable[[list[str]], Awaitable[set[str]]]
) -> ClubPage | None:
    found = await store.archive.read(_page, code) if is_long_code(code) else None
    online = await who_is_online([member.id for member in found.members] if found else [])
    for member in found.members if found else ():
        member.online = member.id in online
    return found


async def check_member(store: Store, code: str, guest: Guest | None) -> None:
    if guest is None:
        raise NotFoundError(NO_SUCH_CLUB)
    await store.archive.read(as_member, code, guest)


async def seen_by(store: Store, code: str, guest: Guest) -> ClubPage:
    await check_member(store, code, guest)
    if (found := await page(store, code, store.presence.online)) is None:
        raise NotFoundError(NO_SUCH_CLUB)
    return found


def _page(connection: Connection, code: str) -> ClubPage | None:
    if (club := clubs.find(connection, code)) is None:
        return None
    return ClubPage(
        code,
        club.name,
        list(clubs.members_of(connection, code).values()),
        tournaments.of_club(connection, code),
        clubs.records(connection, code),
        clubs.assignments_of(connection, code),
    )


async def invitation(backend: Backend, code: str, organiser: Guest) -> str:
    """The key in the club's link."""
    return (await backend.store.archive.read(as_organiser, code, organiser))[0].invitation


async def replace_invitation(backend: Backend, code: str, organiser: Guest) -> str:
    await _update(backend, code, organiser, invitation=(key := _new_key()))
    return key


async def rename(backend: Backend, code: str, organiser: Guest, name: str) -> None:
    await _update(backend, code, organiser, name=tidy_title(name))


async def _update(backend: Backend, code: str, organiser: Guest, **values: str) -> None:
    def update(connection: Connection) -> None:
        as_organiser(connection, code, organiser, lock=True)
        clubs.update(connection, code, **values)

    await backend.store.archive.write(update)
    await refresh(backend.store, code)


async def doorplate(backend: Backend, code: str, key: str) -> Doorplate:
    club, members = await backend.store.archive.read(_invited_to, code, key, False)
    return Doorplate(club.name, len(members), [m.name for m in members.values() if m.organiser])


async def join(backend: Backend, code: str, guest: Guest, key: str) -> None:
    def come_in(connection: Connection) -> None:
        _, members = _invited_to(connection, code, key, True)
        if guest.id not in members:
            _admit(connection, code, guest, members, organiser=False)

    await backend.store.archive.write(come_in)
    await refresh(backend.store, code)


def _invited_to(
    connection: Connection, code: str, key: str, lock: bool
) -> tuple[Club, dict[str, Member]]:
    club = clubs.find(connection, code, lock) if is_long_code(code) else None
    if club is None or not hmac.compare_digest(club.invitation.encode(), key.encode()):
        raise NotFoundError(_DEAD_LINK)
    return club, clubs.members_of(connection, code)


def _admit(
    connection: Connection, code: str, guest: Guest, members: Mapping[str, Member], organiser: bool
) -> None:
    check_room_for(members, 1)
    guests.lock(connection, [guest.id])
    if len(clubs.of_guest(connection, guest.id)) >= CLUBS_PER_GUEST:
        raise not_allowed(
            f"You are in too many clubs: the limit is {CLUBS_PER_GUEST}",
            f"Вы состоите в слишком многих клубах: предел — {CLUBS_PER_GUEST}",
        )
    clubs.add_member(connection, code, guest.id, organiser, carded=False)


def check_room_for(members: Mapping[str, Member], newcomers: int) -> None:
    if len(members) + newcomers > MAX_MEMBERS:
        raise not_allowed(
            f"The club is full: the limit is {MAX_MEMBERS} members",
            f"В клубе нет мест: предел — {MAX_MEMBERS} участников",
        )


async def appoint(backend: Backend, code: str, asker: Guest, guest_id: str, on: bool) -> None:
    """Make a member an organiser, or no longer one."""

    def set_role(connection: Connection) -> None:
        _, members = as_organiser(connection, code, asker, lock=True)
        if guest_id not in members:
            raise NotFoundError(NO_SUCH_MEMBER)
        if not on:
            _check_not_last(members, guest_id)
        clubs.set_organiser(connection, code, guest_id, on)

    await backend.store.archive.write(set_role)
    await refresh(backend.store, code)


async def remove(backend: Backend, code: str, asker: Guest, guest_id: str) -> None:
    """Anyone may leave. They are withdrawn from the club's tournaments, and keep their games."""

    def take_out(connection: Connection) -> None:
        entitled = as_member if guest_id == asker.id else as_organiser
        _, members = entitled(connection, code, asker, True)
        if guest_id not in members:
            raise NotFoundError(NO_SUCH_MEMBER)
        _check_not_last(members, guest_id)
        clubs.remove_member(connection, code, guest_id)

    await backend.store.archive.write(take_out)
    await withdraw_everywhere(backend.store, Guest(guest_id, ""), code)
    await refresh(backend.store, code, with_tournaments=True)


def _check_not_last(members: Mapping[str, Member], guest_id: str) -> None:
    if [member.id for member in members.values() if member.organiser] == [guest_id]:
        raise not_allowed(
            "A club needs an organiser: name another first, or close the club",
            "Клубу нужен организатор: сначала назначьте другого или закройте клуб",
        )


async def close(backend: Backend, code: str, organiser: Guest) -> None:
    await backend.store.archive.read(as_organiser, code, organiser)
    await dissolve(backend.store, code)


async def dissolve(store: Store, code: str) -> None:
    """Its tournaments go with it. Its members remain guests, and keep their games."""
    held = await store.archive.read(tournaments.of_club, code)
    for entry in held:
        if entry.status == "playing":
            await conducting.change(store, entry.code, lambda _, each: progress.end(each))
    await store.archive.write(clubs.delete, code)
    await refresh(store, code)
    for entry in held:
        await store.hints.stale_about(topics.TOURNAMENT, entry.code)


def part_from_all(connection: Connection, guest: Guest) -> None:
    """For one who is being deleted. A club that is left with no organiser takes nobody new."""
    for club in clubs.of_guest(connection, guest.id):
        clubs.find(connection, club.code, lock=True)
        clubs.remove_member(connection, club.code, guest.id)
        if not (others := clubs.members_of(connection, club.code).values()):
            clubs.delete(connection, club.code)
        elif not any(member.organiser for member in others):
            clubs.update(connection, club.code, invitation=_new_key())


async def refresh(store: Store, code: str, with_tournaments: bool = False) -> None:
    for topic in (topics.CLUB, topics.HOMEWORK):
        await store.hints.stale_about(topic, code)
    for entry in await store.archive.read(tournaments.of_club, code) if with_tournaments else ():
        await store.hints.stale_about(topics.TOURNAMENT, entry.code)


def _new_key() -> str:
    return secrets.token_urlsafe(12)
