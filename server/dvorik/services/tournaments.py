"""Making a tournament, taking part in it, and an organiser's say in it."""

from collections.abc import AsyncIterator

from msgspec import Struct
from sqlalchemy import Connection

from dvorik import loops
from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NotFoundError, forbidden, not_allowed
from dvorik.domain.rooms.codes import is_long_code, new_long_code
from dvorik.domain.tournaments import entries, progress
from dvorik.domain.tournaments.report import ClubName, TournamentReport, crosstable_csv, report
from dvorik.domain.tournaments.tournament import Place, Scores, Tournament
from dvorik.domain.tournaments.wanted import NewTournament, terms_for
from dvorik.offload.lanes import RECORDS
from dvorik.services import conducting, membership, replaying, topics
from dvorik.services.backend import Backend, Caller, Charge
from dvorik.services.games import PAGE_SIZE, collection_for, joined
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.redis.work.queues import LEASE_MS
from dvorik.storage.sql import clubs, games, guests, ratings, tournaments
from dvorik.storage.sql.tournaments import TournamentEntry
from dvorik.storage.store import Store
from dvorik_engines import GAMES, Language, Phrase
from dvorik_engines.formats.collections import Collection
from dvorik_engines.formats.files import File

OPEN_PER_GUEST = 30

_NO_SUCH = Phrase(
    en="There is no such tournament, or it is a club's that you are not in",
    ru="Такого турнира нет, или это турнир клуба, в котором вы не состоите",
)


class OwnTournaments(Struct):
    tournaments: list[TournamentEntry]


class Shown(Struct):
    report: TournamentReport
    readers: set[str] | None
    """The ids of those who may see it, if not everyone who has its link may."""


async def create(backend: Backend, maker: Guest, wanted: NewTournament, charge: Charge) -> str:
    code = new_long_code()
    tournament = Tournament(code, terms_for(wanted, code), wall_time(), wanted.club)
    charge()
    await backend.store.archive.write(_create, tournament, maker)
    if wanted.club:
        await backend.store.hints.stale_about(topics.CLUB, wanted.club)
    return code


def _create(connection: Connection, tournament: Tournament, maker: Guest) -> None:
    if tournament.club is not None:
        membership.as_organiser(connection, tournament.club, maker, lock=True)
    guests.lock(connection, [maker.id])
    if tournaments.count_open(connection, maker) >= OPEN_PER_GUEST:
        raise not_allowed(
            f"You have too many unfinished tournaments: the limit is {OPEN_PER_GUEST}",
            f"У вас слишком много неоконченных турниров: предел — {OPEN_PER_GUEST}",
        )
    tournaments.create(connection, tournament, maker)


async def mine(backend: Backend, guest: Guest) -> OwnTournaments:
    read = backend.store.archive.read
    return OwnTournaments(await read(tournaments.of_guest, guest, tournaments.LISTED))


async def find(store: Store, code: str) -> Shown | None:
    return await store.archive.read(_shown, code, store.clock.now()) if is_long_code(code) else None


async def seen_by(store: Store, code: str, guest: Guest | None) -> TournamentReport:
    shown = await find(store, code)
    if shown and (shown.readers is None or (guest and guest.id in shown.readers)):
        return shown.report
    raise NotFoundError(_NO_SUCH)


def _shown(connection: Connection, code: str, now: int) -> Shown | None:
    if (tournament := tournaments.find(connection, code)) is None:
        return None
    club = clubs.find(connection, tournament.club) if tournament.club else None
    organisers, readers = _people(connection, tournament)
    return Shown(
        report(tournament, ClubName(club.code, club.name) if club else None, organisers, now),
        readers,
    )


def _people(connection: Connection, tournament: Tournament) -> tuple[list[str], set[str] | None]:
    """Its organisers and its readers. If no organiser is left, every player is one."""
    readers = None
    if tournament.club:
        members = clubs.members_of(connection, tournament.club)
        organisers, readers = [each.id for each in members.values() if each.organiser], set(members)
    else:
        maker = tournaments.maker_of(connection, tournament.code)
        organisers = [maker] if maker else []
    return organisers or [each.guest.id for each in tournament.entrants if each.guest], readers


async def enter(backend: Backend, code: str, guest: Guest) -> None:
    def add(connection: Connection, tournament: Tournament) -> Tournament:
        exists = guests.lock(connection, [guest.id])
        return entries.enter(tournament, guest) if exists else tournament

    await _change(backend, code, guest, add, by_organiser=False)


async def withdraw(backend: Backend, code: str, asker: Guest, guest_id: str) -> None:
    await _change(
        backend, code, asker, lambda _, t: entries.withdraw(t, guest_id), guest_id != asker.id
    )


async def withdraw_everywhere(store: Store, guest: Guest, club: str | None = None) -> None:
    """From every tournament, or from those of one club."""

    def without(_: Connection, tournament: Tournament) -> Tournament:
        return (
            entries.withdraw(tournament, guest.id)
            if club in (None, tournament.club)
            else tournament
        )

    for entry in await store.archive.read(tournaments.of_guest, guest, None):
        if entry.status != "over":
            await conducting.change(store, entry.code, without)
            await conducting.wake(store, entry.code, f"without {guest.id}")


async def start(backend: Backend, code: str, organiser: Guest, number: int | None) -> None:
    """The next round; but nothing, if that of this `number` has begun."""

    def begin(connection: Connection, tournament: Tournament) -> Tournament:
        if number is not None and number <= len(tournament.rounds):
            return tournament
        options = tournament.terms.options
        pool = GAMES[options.game].rating_pool(options.variants) if not tournament.rounds else None
        people = [entrant.guest for entrant in tournament.entrants if entrant.guest]
        seeds = ratings.shown(connection, people, pool.name) if pool else {}
        return progress.start(tournament, seeds, backend.now())

    await _change(backend, code, organiser, begin)


async def correct(
    backend: Backend, code: str, organiser: Guest, place: Place, scores: Scores
) -> None:
    await _change(backend, code, organiser, lambda _, t: progress.correct(t, place, scores))


async def end(backend: Backend, code: str, organiser: Guest) -> None:
    """One in which nothing has been decided is deleted."""
    ended = await _change(backend, code, organiser, lambda _, t: progress.end(t))
    if not ended.rounds:
        await backend.store.archive.write(tournaments.delete, code)
        await backend.store.hints.stale_about(topics.TOURNAMENT, code)
        if ended.club:
            await backend.store.hints.stale_about(topics.CLUB, ended.club)


async def _change(
    backend: Backend, code: str, guest: Guest, how: conducting.Change, by_organiser: bool = True
) -> Tournament:
    """What follows from it is done before this returns, or failing that by a worker."""

    def checked(connection: Connection, tournament: Tournament) -> Tournament:
        organisers, readers = _people(connection, tournament)
        if readers is not None and guest.id not in readers:
            raise NotFoundError(_NO_SUCH)
        if by_organiser and guest.id not in organisers:
            raise forbidden("Only an organiser can do that", "Это может только организатор")
        return how(connection, tournament)

    store = backend.store
    if not is_long_code(code) or not (tournament := await conducting.change(store, code, checked)):
        raise NotFoundError(_NO_SUCH)
    if tournament.status == "playing":
        await conducting.wake(store, code, f"changed {backend.now()}", LEASE_MS)
        await loops.attempt(conducting.conduct(store, backend.lanes, code))
    return tournament


async def table_file(caller: Caller, code: str, language: Language) -> File:
    shown = await seen_by(caller.backend.store, code, caller.guest)
    async with caller.turn_in(RECORDS) as child:
        content = await child.run(crosstable_csv, shown, language)
    return File(content, "csv", "text/csv; charset=utf-8")


async def games_file(
    caller: Caller, code: str, file_format: str
) -> tuple[Collection, AsyncIterator[bytes]]:
    """Every game that has been filed, round by round."""
    store = caller.backend.store
    shown = await seen_by(store, code, caller.guest)
    collection = collection_for(file_format, shown.game)

    async def parts() -> AsyncIterator[list[File]]:
        for number, boards in enumerate(shown.rounds, 1):
            codes = [board.room for board in boards if board.room]
            tags = {"Event": shown.name, "Round": str(number)}
            for start in range(0, len(codes), PAGE_SIZE):
                rooms = await store.archive.read(games.in_rooms, codes[start : start + PAGE_SIZE])
                async with caller.turn_in(RECORDS) as child:
                    files = await child.run(replaying.room_files, rooms, file_format, tags)
                yield files

    return collection, joined(collection, parts())
