"""Reading, checking and writing a study's chapters. Each call is slow: use a lane."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dvorik.domain.refusal import RefusalError
from dvorik.domain.studies import MAX_CHAPTER_BYTES, MAX_CHAPTERS, MAX_STUDY_BYTES, as_title
from dvorik.services.untrusted_json import UNREADABLE, json_text
from dvorik.storage.sql.studies import Packed
from dvorik_engines import InvalidRecordError, Phrase, RulesError
from dvorik_engines.errors import IN_GAME
from dvorik_engines.formats import chapters
from dvorik_engines.formats.chapters import Chapter
from dvorik_engines.formats.files import File, pdn_file

TOO_MANY = Phrase(
    en="A study holds at most {limit} chapters, and {size} MiB. Divide it in two",
    ru="В тетради помещается не больше {limit} глав и {size} МиБ. Разделите её на две",
).fill(limit=MAX_CHAPTERS, size=MAX_STUDY_BYTES >> 20)
_TOO_LARGE = Phrase(
    en="The chapter is too large: the limit is {size} KiB",
    ru="Глава слишком велика: предел — {size} КиБ",
).fill(size=(MAX_CHAPTER_BYTES >> 10))
_WRAPPING_BYTES = 64
"""What a request to save a chapter adds to it."""


class SavedChapter(Struct, forbid_unknown_fields=True):
    version: int
    """When it is sent: the version that was edited, or 0 for a new chapter."""
    chapter: Chapter


def sent(body: bytes) -> tuple[int, Packed]:
    try:
        saved = msgspec.json.decode(json_text(body), type=SavedChapter)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RefusalError("bad_request", UNREADABLE.fill(cause=str(error)[:200])) from error
    return saved.version, _packed(saved.chapter)


def in_file(data: bytes) -> tuple[list[Packed], list[Phrase]]:
    """Those that could be read, and why each of the others could not."""
    found, faults, size = list[Packed](), list[Phrase](), 0
    for number, chapter in enumerate(chapters.read_chapters(data), 1):
        if isinstance(chapter, Phrase):
            faults.append(chapter)
        else:
            try:
                found.append(_packed(chapter))
                size += len(found[-1].chapter)
            except RulesError as error:
                faults.append(IN_GAME.fill(game=number, cause=error.phrase))
        if number > MAX_CHAPTERS or size > MAX_STUDY_BYTES:
            raise RefusalError("too_large", TOO_MANY)
    if not found:
        raise InvalidRecordError(faults[0] if faults else UNREADABLE.fill(cause="no games"))
    return found, faults


def as_pdn(stored: list[bytes]) -> File:
    """Those of a game that PDN can hold."""
    read = (msgspec.json.decode(data, type=Chapter) for data in stored)
    return pdn_file("\n".join(chapters.write_pdn(each) for each in read if chapters.fits_pdn(each)))


def _packed(chapter: Chapter) -> Packed:
    chapters.check(chapter)
    data = msgspec.json.encode(chapter := replace(chapter, name=as_title(chapter.name)))
    if len(data) > MAX_CHAPTER_BYTES - _WRAPPING_BYTES:
        raise InvalidRecordError(_TOO_LARGE)
    return Packed(chapter.name, chapter.game, data)
