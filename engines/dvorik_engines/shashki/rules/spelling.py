"""The ways in which people type a square: by name in either alphabet, or by number."""

from enum import IntEnum
from string import ascii_lowercase, ascii_uppercase

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.shashki.rules.board import NAME, RANKS, each

SQUARES = len(NAME)
NO_SUCH_NUMBER = Phrase(en="There is no square {number}", ru="Поля {number} нет")

# Letter for letter, so that a place in the folded text is the same place in the original.
_FOLDING = str.maketrans(
    dict(zip(ascii_uppercase, ascii_lowercase, strict=True))
    | dict(zip("аАвВьЬсСеЕнН", "aabbbbcceehh", strict=True))
    | dict.fromkeys("xXхХ×", ":")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\t\xa0\u2009\u202f", " ")
    | {"…": "."}
)


def fold(text: str) -> str:
    """In lower case, with Latin letters for their Cyrillic twins, one dash and one capture sign."""
    return text.translate(_FOLDING)


class Corner(IntEnum):
    """Where the numbering of squares starts, seen from White's side. The values are PDN's."""

    BOTTOM_LEFT = 0
    BOTTOM_RIGHT = 1
    TOP_LEFT = 2
    TOP_RIGHT = 3


USUAL_CORNER = Corner.TOP_LEFT
"""Like a page: 1 is b8 and 32 is g1."""


def _numbered_from(corner: Corner) -> dict[int, str]:
    up = 1 if corner in (Corner.BOTTOM_LEFT, Corner.BOTTOM_RIGHT) else -1
    right = 1 if corner in (Corner.BOTTOM_LEFT, Corner.TOP_LEFT) else -1
    names = (NAME[square] for rank in RANKS[::up] for square in list(each(rank))[::right])
    return dict(enumerate(names, 1))


NUMBERED = {corner: _numbered_from(corner) for corner in Corner}
"""The name of each numbered square, in each numbering."""
