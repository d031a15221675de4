"""A person, as rooms know them."""

import unicodedata

from msgspec import Struct

from dvorik.domain.refusal import RefusalError
from dvorik_engines import Phrase

MAX_NAME_LENGTH = 32

_JOINER = "\u200d"  # Invisible, but some emoji are made with it.
_BLANKS_THAT_COUNT_AS_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_TOO_LONG = Phrase(
    en="A name may have at most {limit} characters", ru="Длина имени — не больше {limit} знаков"
).fill(limit=MAX_NAME_LENGTH)
_UNPRINTABLE = Phrase(
    en="A name cannot hold control or invisible characters",
    ru="В имени не может быть управляющих и невидимых знаков",
)


class Guest(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    bot: bool = False
    """They have declared that a program makes their moves."""


def tidy_name(typed: str) -> str:
    """The name as it will be shown; empty if nothing was typed."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > MAX_NAME_LENGTH:
        raise RefusalError("bad_request", _TOO_LONG)
    if name.startswith(_JOINER) or any(map(_is_invisible, name.replace(_JOINER, ""))):
        raise RefusalError("bad_request", _UNPRINTABLE)
    return name


def _is_invisible(character: str) -> bool:
    # Unassigned code points pass: they are mostly emoji newer than this Python.
    return (
        unicodedata.category(character) in ("Cc", "Cf", "Cs")
        or character in _BLANKS_THAT_COUNT_AS_LETTERS
    )
