"""What a trainer does with a club: cards that sign pupils in, homework, and pairing off."""

import asyncio
import secrets
from typing import Annotated

from msgspec import Meta, Struct
from sqlalchemy import Connection

from dvorik.domain.guests import Guest, GuestId, tidy_name
from dvorik.domain.refusal import NotFoundError, RefusalError, forbidden, not_allowed
from dvorik.domain.rooms import arranged
from dvorik.domain.rooms.codes import new_code
from dvorik.domain.rooms.options import DAY_MS, DaysPerMove, Options, Origin
from dvorik.domain.rooms.wanted import NewRoom, WantedClock, options_for_others
from dvorik.services import learning
from dvorik.services.backend import Backend, Charge
from dvorik.services.clubs import NO_SUCH_MEMBER, check_room_for, refresh
from dvorik.services.membership import as_member, as_organiser
from dvorik.services.sign_in import changing, hash_of, new_secret
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import clubs, games, guests, ties
from dvorik.storage.sql.clubs import Assignment
from dvorik.storage.store import Store
from dvorik_engines import AnyGame, Level, Phrase, WrittenPosition

CARDS_AT_ONCE = 50
PAIRED_AT_ONCE = 120
MAX_ASSIGNMENTS = 200
WAIT_MS = 10 * 60 * 1000
WAIT_ACROSS_DAYS_MS = 14 * DAY_MS

_NO_NAME = Phrase(en="Each card needs a name", ru="Для каждой карточки нужно имя")


class NewMembers(Struct, forbid_unknown_fields=True):
    names: Annotated[list[str], Meta(min_length=1, max_length=CARDS_AT_ONCE)]


class Card(Struct):
    guest: Guest
    key: str
    """That of a private link."""


class PairOff(Struct, forbid_unknown_fields=True):
    game: str
    members: Annotated[list[GuestId], Meta(min_length=1, max_length=PAIRED_AT_ONCE)]
    variants: frozenset[str] = frozenset()
    clock: WantedClock | None = None
    match_to: int | None = None
    position: WrittenPosition | None = None
    level: Level = Level.MEDIUM


class Task(Struct):
    game: str
    item: str
    done_by: list[str]


class Homework(Struct):
    tasks: list[Task]


async def make_members(
    backend: Backend, code: str, organiser: Guest, typed: list[str], charge: Charge
) -> list[Card]:
    if not all(names := [tidy_name(name) for name in typed]):
        raise RefusalError("bad_request", _NO_NAME)
    made = [Guest(secrets.token_hex(8), name) for name in names]
    cards = [Card(guest, new_secret(guest)) for guest in made]

    def enrol(connection: Connection) -> None:
        check_room_for(as_organiser(connection, code, organiser, lock=True)[1], len(cards))
        for card in cards:
            guests.create(connection, card.guest, None, wall_time())
            guests.set_link(connection, card.guest, hash_of(card.key))
            clubs.add_member(connection, code, card.guest.id, organiser=False, carded=True)

    for _ in cards:
        charge()
    await backend.store.archive.write(enrol)
    await refresh(backend.store, code)
    return cards


async def new_card(backend: Backend, code: str, organiser: Guest, guest_id: str) -> Card:
    """The old card stops working, and every device that it signed in is signed out."""

    def holder(connection: Connection) -> Guest:
        member = as_organiser(connection, code, organiser)[1].get(guest_id)
        if member is None:
            raise NotFoundError(NO_SUCH_MEMBER)
        if not member.carded:
            raise forbidden(
                "A card is only for a member whom the club made",
                "Карточка бывает только у участника, которого завёл сам клуб",
            )
        return Guest(member.id, member.name)

    def issue(connection: Connection, card: Card) -> None:
        guests.revoke_link(connection, holder(connection), keep_hash="")
        guests.set_link(connection, card.guest, hash_of(card.key))

    guest = await backend.store.archive.read(holder)
    async with changing(backend.store, guest):
        await backend.store.archive.write(issue, card := Card(guest, new_secret(guest)))
    return card


async def set_task(
    backend: Backend, code: str, organiser: Guest, game: AnyGame, item: str, on: bool
) -> None:
    """Set a lesson or a puzzle, or take it off the list."""
    learning.check_exists(game, item)
    task = Assignment(game.name, item)

    def note(connection: Connection) -> None:
        as_organiser(connection, code, organiser, lock=True)
        if not on:
            return clubs.unassign(connection, code, task)
        clubs.assign(connection, code, task, wall_time())
        if len(clubs.assignments_of(connection, code)) > MAX_ASSIGNMENTS:
            raise not_allowed(
                f"Too much is set: the limit is {MAX_ASSIGNMENTS} lessons and puzzles",
                f"Задано слишком много: предел — {MAX_ASSIGNMENTS} уроков и задач",
            )
        return None

    await backend.store.archive.write(note)
    await refresh(backend.store, code)


async def homework(store: Store, code: str, guest: Guest) -> Homework:
    """An organiser learns who has done each task. A member learns it only of themselves."""

    def gather(connection: Connection) -> Homework:
        sees_all = as_member(connection, code, guest)[1][guest.id].organiser
        return Homework(
            [
                Task(task.game, task.item, [id for id in done if sees_all or id == guest.id])
                for task, done in clubs.who_has_done(connection, code).items()
            ]
        )

    return await store.archive.read(gather)


async def pair_off(
    backend: Backend, code: str, organiser: Guest, wanted: PairOff, charge: Charge
) -> list[str]:
    """Each with the next in the list, the first of them White. One left over plays the computer."""
    room = NewRoom(
        wanted.game,
        variants=wanted.variants,
        level=wanted.level.value,
        clock=wanted.clock,
        match_to=wanted.match_to,
        position=wanted.position,
    )
    options = options_for_others(room, Origin.CLASS, code)
    pairs = await backend.store.archive.read(_pairs, code, organiser, wanted.members)
    charge()
    return await asyncio.gather(*(_open(backend.store, options, pair) for pair in pairs))


def _pairs(
    connection: Connection, code: str, organiser: Guest, ids: list[str]
) -> list[tuple[Guest, Guest | None]]:
    """Two with a block between them are kept apart."""
    if not set(ids) <= set(as_organiser(connection, code, organiser)[1]):
        raise NotFoundError(NO_SUCH_MEMBER)
    apart, pairs = ties.blocks_among(connection, ids), []
    left = [guest for id in dict.fromkeys(ids) if (guest := guests.find(connection, id))]
    while left:
        white = left.pop(0)
        black = next((each for each in left if frozenset((white.id, each.id)) not in apart), None)
        left = [guest for guest in left if guest is not black]
        pairs.append((white, black))
    return pairs


async def _open(store: Store, options: Options, players: tuple[Guest, Guest | None]) -> str:
    wait = WAIT_ACROSS_DAYS_MS if isinstance(options.clock, DaysPerMove) else WAIT_MS
    while True:
        if await store.archive.read(games.find, code := new_code()):
            continue
        await asyncio.gather(*(store.directory.note(guest, code) for guest in players if guest))
        seed, now = secrets.token_bytes(32), store.clock.now()
        if await store.rooms.create(arranged.open_room(code, options, players, seed, now, wait)):
            return code
