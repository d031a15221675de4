"""A study: chapters that people read, edit and present. See docs/studies.md."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dvorik.domain.guests import MAX_TITLE_LENGTH

STUDIES_PER_GUEST = 200
MAX_CHAPTERS = 1000
MAX_CHAPTER_BYTES = 512 * 1024
MAX_STUDY_BYTES = 4 * 1024 * 1024

Role = Literal["reader", "editor", "owner"]
CHAPTER_ID = r"^[0-9a-z]{1,16}\Z"


class Heading(Struct, frozen=True):
    id: str
    name: str
    game: str
    version: int


class Pointing(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a presenter's board stands."""

    chapter: Annotated[str, Meta(pattern=CHAPTER_ID)]
    moves: tuple[str, ...]
    bottom: Literal[0, 1]
    tab: Annotated[str, Meta(max_length=16)]
    """By which the presenter's own page knows itself."""


class Presenter(Struct, frozen=True):
    name: str
    at: Pointing


class StudyPage(Struct):
    code: str
    name: str
    chapters: list[Heading]
    presenter: Presenter | None = None


class StudyEntry(Struct, frozen=True):
    code: str
    name: str
    chapters: int
    changed: int
    is_own: bool


def as_title(text: str) -> str:
    """For a name that comes from a file, which must not be refused for it."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.split())[:MAX_TITLE_LENGTH]
