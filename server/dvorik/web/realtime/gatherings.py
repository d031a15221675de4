"""A club, its homework and a tournament, as topics. Each is null for a reader who has left."""

import contextlib

import msgspec
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NotFoundError
from dvorik.domain.tournaments.report import TournamentReport
from dvorik.services import classes, clubs, topics, tournaments
from dvorik.services.backend import Backend
from dvorik.web.realtime.topics import Reading, Topic


async def admit_to_club(backend: Backend, code: str, guest: Guest | None) -> None:
    await clubs.check_member(backend.store, code, guest)


async def admit_to_tournament(backend: Backend, code: str, guest: Guest | None) -> None:
    await tournaments.seen_by(backend.store, code, guest)


async def _read_club(reading: Reading) -> clubs.ClubPage | None:
    if page := await clubs.page(reading.backend.store, reading.argument, reading.online):
        reading.readers = {member.id for member in page.members}
    return page


async def _read_homework(reading: Reading) -> classes.Homework | None:
    with contextlib.suppress(NotFoundError):
        return await classes.homework(reading.backend.store, reading.argument, reading.guest)
    return None


async def _read_tournament(reading: Reading) -> TournamentReport | None:
    if (shown := await tournaments.find(reading.backend.store, reading.argument)) is None:
        return None
    reading.readers = shown.readers
    return shown.report


def _without_time(report: TournamentReport) -> bytes:
    """A running countdown is no change."""
    is_counting = report.next_round_in is not None
    return msgspec.json.encode([is_counting, replace(report, next_round_in=None)])


CLUB = Topic(topics.CLUB, _read_club, personal=False, admit=admit_to_club)
HOMEWORK = Topic(topics.HOMEWORK, _read_homework, admit=admit_to_club)
TOURNAMENT = Topic(
    topics.TOURNAMENT,
    _read_tournament,
    personal=False,
    admit=admit_to_tournament,
    gist=_without_time,
)
