"""A person, as rooms know them."""

import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from dvorik.domain.refusal import RefusalError
from dvorik_engines import Phrase

MAX_NAME_LENGTH = 32
MAX_TITLE_LENGTH = 80

_JOINER = "\u200d"  # Invisible, but some emoji are made with it.
_BLANKS_THAT_COUNT_AS_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_TOO_LONG = Phrase(
    en="A name may have at most {limit} characters", ru="Длина имени — не больше {limit} знаков"
)
_NO_TITLE = Phrase(en="It needs a name", ru="Нужно название")
_UNPRINTABLE = Phrase(
    en="A name cannot hold control or invisible characters",
    ru="В имени не может быть управляющих и невидимых знаков",
)


GuestId = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]


class Guest(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    bot: bool = False
    """They have declared that a program makes their moves."""


def tidy_name(typed: str, limit: int = MAX_NAME_LENGTH) -> str:
    """The name as it will be shown; empty if nothing was typed."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > limit:
        raise RefusalError("bad_request", _TOO_LONG.fill(limit=limit))
    if name.startswith(_JOINER) or any(map(_is_invisible, name.replace(_JOINER, ""))):
        raise RefusalError("bad_request", _UNPRINTABLE)
    return name


def tidy_title(typed: str) -> str:
    """The name of something that a guest makes, such as a club."""
    if title := tidy_name(typed, MAX_TITLE_LENGTH):
        return title
    raise RefusalError("bad_request", _NO_TITLE)


def _is_invisible(character: str) -> bool:
    # Unassigned code points pass: they are mostly emoji newer than this Python.
    return (
        unicodedata.category(character) in ("Cc", "Cf", "Cs")
        or character in _BLANKS_THAT_COUNT_AS_LETTERS
    )
