"""Making a study, sharing it, changing its chapters and presenting it."""

import hmac
import re
import secrets
from collections.abc import Awaitable, Callable, Sequence

from sqlalchemy import Connection

from dvorik.domain.guests import Guest, tidy_title
from dvorik.domain.refusal import NotFoundError, RefusalError, forbidden, not_allowed
from dvorik.domain.rooms.codes import is_long_code, new_long_code
from dvorik.domain.studies import (
    CHAPTER_ID,
    MAX_CHAPTERS,
    MAX_STUDY_BYTES,
    STUDIES_PER_GUEST,
    Pointing,
    Presenter,
    Role,
    StudyEntry,
    StudyPage,
)
from dvorik.offload.lanes import RECORDS
from dvorik.services import chapters, topics
from dvorik.services.backend import Backend, Caller
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.sql import guests, studies
from dvorik.storage.sql.studies import Packed, Study
from dvorik_engines import Phrase
from dvorik_engines.formats.files import File

_NO_SUCH_STUDY = Phrase(en="There is no such study", ru="Такой тетради нет")
_NO_SUCH_CHAPTER = Phrase(en="There is no such chapter", ru="Такой главы нет")


async def create(backend: Backend, owner: Guest, name: str, content: Sequence[Packed]) -> str:
    study = Study(new_long_code(), tidy_title(name), owner.id, _new_key(), wall_time())

    def write(connection: Connection) -> None:
        _make_room(connection, owner)
        studies.create(connection, study)
        for number, packed in enumerate(content, 1):
            studies.save_chapter(connection, study.code, str(number), 1, packed)

    await backend.store.archive.write(write)
    return study.code


async def mine(backend: Backend, guest: Guest) -> list[StudyEntry]:
    return await backend.store.archive.read(studies.of_guest, guest)


async def page(
    backend: Backend, code: str, who_is_online: Callable[[list[str]], Awaitable[set[str]]]
) -> StudyPage:
    """A presenter who is not connected is left out."""
    found = await backend.store.archive.read(_page, code)
    if (shown := await backend.store.presenters.of(code)) and await who_is_online([shown[0]]):
        found.presenter = shown[1]
    return found


def _page(connection: Connection, code: str) -> StudyPage:
    return StudyPage(code, _find(connection, code).name, studies.headings(connection, code))


def _role_of(connection: Connection, code: str, guest: Guest | None) -> Role:
    study = _find(connection, code)
    if guest and guest.id == study.owner:
        return "owner"
    return "editor" if guest and studies.is_editor(connection, code, guest) else "reader"


async def role_of(backend: Backend, code: str, guest: Guest | None) -> Role:
    return await backend.store.archive.read(_role_of, code, guest)


async def key_for(backend: Backend, code: str, owner: Guest) -> str:
    return (await backend.store.archive.read(_as_owner, code, owner)).key


async def replace_key(backend: Backend, code: str, owner: Guest) -> None:
    """Whoever came in by the old one can only read again."""

    def write(connection: Connection) -> None:
        _as_owner(connection, code, owner)
        studies.update(connection, code, key=_new_key())
        studies.remove_editors(connection, code)

    await backend.store.archive.write(write)
    await backend.store.presenters.clear(code)
    await _refresh(backend, code)


async def admit_editor(backend: Backend, code: str, guest: Guest, key: str) -> None:
    await backend.store.archive.write(_admit_editor, code, guest, key)


def _admit_editor(connection: Connection, code: str, guest: Guest, key: str) -> None:
    if _role_of(connection, code, guest) != "reader":
        return
    _make_room(connection, guest)
    if not hmac.compare_digest(_find(connection, code, lock=True).key.encode(), key.encode()):
        raise forbidden(
            "This link for editing has been replaced, or is incomplete",
            "Эту ссылку для правки заменили, или она скопирована не целиком",
        )
    studies.add_editor(connection, code, guest)


async def rename(backend: Backend, code: str, owner: Guest, name: str) -> None:
    def write(connection: Connection) -> None:
        _as_owner(connection, code, owner)
        studies.update(connection, code, name=tidy_title(name))

    await backend.store.archive.write(write)
    await _refresh(backend, code)


async def give_up(backend: Backend, code: str, guest: Guest) -> None:
    """Its owner deletes it; anyone else stops being an editor."""

    def write(connection: Connection) -> None:
        if _role_of(connection, code, guest) == "owner":
            studies.delete(connection, code)
        else:
            studies.remove_editors(connection, code, only=guest)

    await backend.store.archive.write(write)
    await _refresh(backend, code)


async def chapter(backend: Backend, code: str, name: str) -> tuple[int, bytes]:
    """With its version."""
    return await backend.store.archive.read(_chapter, code, name)


def _chapter(connection: Connection, code: str, name: str) -> tuple[int, bytes]:
    _find(connection, code)
    if not (found := re.match(CHAPTER_ID, name) and studies.chapter(connection, code, name)):
        raise NotFoundError(_NO_SUCH_CHAPTER)
    return found


async def as_file(caller: Caller, code: str) -> File:
    archive = caller.backend.store.archive
    await archive.read(_find, code, False)
    async with caller.turn_in(RECORDS) as child:
        return await child.run(chapters.as_pdn, await archive.read(studies.all_chapters, code))


async def save_chapter(backend: Backend, code: str, editor: Guest, name: str, sent: bytes) -> int:
    """Only over the version that was edited, so nobody's change is lost. Returns the new one."""
    # Asked early too, so that a reader's upload takes no turn in the child process.
    _check_may_edit(await role_of(backend, code, editor))
    async with backend.lanes.turn(RECORDS, editor.id) as child:
        edited, packed = await child.run(chapters.sent, sent)

    def write(connection: Connection) -> None:
        _as_editor(connection, code, editor)
        versions = {heading.id: heading.version for heading in studies.headings(connection, code)}
        if not re.match(CHAPTER_ID, name) or (edited and name not in versions):
            raise NotFoundError(_NO_SUCH_CHAPTER)
        if versions.get(name, 0) != edited:
            raise not_allowed("The chapter has changed meanwhile", "Глава тем временем изменилась")
        size = studies.size_without(connection, code, name) + len(packed.chapter)
        if len({*versions, name}) > MAX_CHAPTERS or size > MAX_STUDY_BYTES:
            raise RefusalError("too_large", chapters.TOO_MANY)
        studies.save_chapter(connection, code, name, edited + 1, packed)
        studies.update(connection, code, changed=wall_time())

    await backend.store.archive.write(write)
    await _refresh(backend, code)
    return edited + 1


async def delete_chapter(backend: Backend, code: str, editor: Guest, name: str) -> None:
    def write(connection: Connection) -> None:
        _as_editor(connection, code, editor)
        if re.match(CHAPTER_ID, name):
            studies.delete_chapter(connection, code, name)

    await backend.store.archive.write(write)
    await _refresh(backend, code)


async def present(backend: Backend, code: str, editor: Guest, at: Pointing | None) -> None:
    """Any editor may take over from another, or with None end the presentation."""
    _check_may_edit(await role_of(backend, code, editor))
    if at:
        await backend.store.presenters.set(code, editor.id, Presenter(editor.name, at))
    else:
        await backend.store.presenters.clear(code)
    await _refresh(backend, code)


def _find(connection: Connection, code: str, lock: bool = False) -> Study:
    if not (study := is_long_code(code) and studies.find(connection, code, lock)):
        raise NotFoundError(_NO_SUCH_STUDY)
    return study


def _as_editor(connection: Connection, code: str, guest: Guest) -> None:
    _find(connection, code, lock=True)
    _check_may_edit(_role_of(connection, code, guest))


def _check_may_edit(role: Role) -> None:
    if role == "reader":
        raise forbidden("You can only read this study", "Эту тетрадь вы можете только читать")


def _as_owner(connection: Connection, code: str, guest: Guest) -> Study:
    if (study := _find(connection, code)).owner != guest.id:
        raise forbidden("Only the study's owner can do that", "Это может только хозяин тетради")
    return study


def _make_room(connection: Connection, guest: Guest) -> None:
    if not guests.lock(connection, [guest.id]):
        raise NotFoundError(_NO_SUCH_STUDY)
    if len(studies.of_guest(connection, guest)) >= STUDIES_PER_GUEST:
        raise not_allowed(
            f"You have too many studies: the limit is {STUDIES_PER_GUEST}. Delete one first",
            f"У вас слишком много тетрадей: предел — {STUDIES_PER_GUEST}. Сначала удалите одну",
        )


def _new_key() -> str:
    return secrets.token_urlsafe(16)


async def _refresh(backend: Backend, code: str) -> None:
    await backend.store.hints.stale_about(topics.STUDY, code)
