"""A study as a topic: its chapters' versions and its presenter's board. Null once it is deleted."""

import contextlib

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NotFoundError
from dvorik.domain.studies import StudyPage
from dvorik.services import studies, topics
from dvorik.services.backend import Backend
from dvorik.web.realtime.topics import Reading, Topic


async def _admit(backend: Backend, code: str, guest: Guest | None) -> None:
    await studies.role_of(backend, code, guest)


async def _read(reading: Reading) -> StudyPage | None:
    with contextlib.suppress(NotFoundError):
        return await studies.page(reading.backend, reading.argument, reading.online)
    return None


STUDY = Topic(topics.STUDY, _read, personal=False, admit=_admit)
