"""Many games in one file: what goes around and between those that `files.write_file` writes."""

from msgspec import Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.errors import InvalidRecordError, quoted
from dvorik_engines.registry import GAMES
from dvorik_engines.shashki.game import Shashki

_NO_SUCH_FORMAT = Phrase(
    en="There is no format {format}; choose from {formats}",
    ru="Формата {format} нет; выберите из: {formats}",
)


class Collection(Struct, frozen=True):
    games: tuple[str, ...]
    """The names of the games that the format can hold."""
    media_type: str
    opening: bytes
    between: bytes
    closing: bytes


def collection_in(format: str) -> Collection:
    known = {
        "json": Collection(tuple(GAMES), "application/json", b"[", b",\n", b"]\n"),
        "pdn": Collection((Shashki.name,), "application/x-pdn; charset=utf-8", b"", b"\n", b""),
    }
    if format not in known:
        wrong = _NO_SUCH_FORMAT.fill(format=quoted(format), formats=", ".join(known))
        raise InvalidRecordError(wrong)
    return known[format]
