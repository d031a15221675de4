"""Studies, who may edit them, and their chapters, each whole as JSON."""

import sqlalchemy as sa
from msgspec import Struct, structs

from dvorik.domain.guests import Guest
from dvorik.domain.studies import Heading, StudyEntry
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import chapters, studies, study_editors


class Study(Struct, frozen=True):
    code: str
    name: str
    owner: str
    key: str
    changed: int


class Packed(Struct, frozen=True):
    """A chapter that has been checked."""

    name: str
    game: str
    chapter: bytes


def create(connection: sa.Connection, study: Study) -> None:
    connection.execute(studies.insert(), structs.asdict(study))


def find(connection: sa.Connection, code: str, lock: bool = False) -> Study | None:
    query = studies.select().where(studies.c.code == code)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return Study(*row) if row else None


def update(connection: sa.Connection, code: str, **values: object) -> None:
    connection.execute(studies.update().where(studies.c.code == code).values(values))


def delete(connection: sa.Connection, code: str) -> None:
    connection.execute(studies.delete().where(studies.c.code == code))


def of_guest(connection: sa.Connection, guest: Guest) -> list[StudyEntry]:
    """Those that they may edit, the latest changed first."""
    shared = sa.select(study_editors.c.study).where(study_editors.c.guest_id == guest.id)
    count = sa.select(sa.func.count()).where(chapters.c.study == studies.c.code).scalar_subquery()
    is_own = studies.c.owner == guest.id
    query = sa.select(studies.c.code, studies.c.name, count, studies.c.changed, is_own)
    query = query.where(is_own | studies.c.code.in_(shared)).order_by(studies.c.changed.desc())
    return [StudyEntry(*row) for row in connection.execute(query)]


def is_editor(connection: sa.Connection, code: str, guest: Guest) -> bool:
    theirs = (study_editors.c.study == code, study_editors.c.guest_id == guest.id)
    return connection.scalar(sa.select(study_editors.c.study).where(*theirs)) is not None


def add_editor(connection: sa.Connection, code: str, guest: Guest) -> None:
    put(connection, study_editors, {"study": code, "guest_id": guest.id})


def remove_editors(connection: sa.Connection, code: str, only: Guest | None = None) -> None:
    query = study_editors.delete().where(study_editors.c.study == code)
    connection.execute(query.where(study_editors.c.guest_id == only.id) if only else query)


def headings(connection: sa.Connection, code: str) -> list[Heading]:
    query = sa.select(chapters.c.id, chapters.c.name, chapters.c.game, chapters.c.version)
    ordered = query.where(chapters.c.study == code).order_by(chapters.c.place)
    return [Heading(*row) for row in connection.execute(ordered)]


def size_without(connection: sa.Connection, code: str, chapter: str) -> int:
    others = (chapters.c.study == code, chapters.c.id != chapter)
    return connection.scalar(sa.select(sa.func.sum(chapters.c.size)).where(*others)) or 0


def chapter(connection: sa.Connection, code: str, name: str) -> tuple[int, bytes] | None:
    """With its version."""
    query = sa.select(chapters.c.version, chapters.c.chapter)
    row = connection.execute(query.where(chapters.c.study == code, chapters.c.id == name)).first()
    return (row.version, row.chapter) if row else None


def all_chapters(connection: sa.Connection, code: str) -> list[bytes]:
    query = sa.select(chapters.c.chapter).where(chapters.c.study == code)
    return list(connection.scalars(query.order_by(chapters.c.place)))


def save_chapter(
    connection: sa.Connection, code: str, name: str, version: int, packed: Packed
) -> None:
    """A new one comes last."""
    last = sa.select(sa.func.max(chapters.c.place)).where(chapters.c.study == code)
    content = {"name": packed.name, "game": packed.game, "chapter": packed.chapter}
    values = content | {"version": version, "size": len(packed.chapter)}
    key = {"study": code, "id": name, "place": (connection.scalar(last) or 0) + 1}
    put(connection, chapters, key | values, otherwise=values)


def delete_chapter(connection: sa.Connection, code: str, name: str) -> None:
    connection.execute(chapters.delete().where(chapters.c.study == code, chapters.c.id == name))
