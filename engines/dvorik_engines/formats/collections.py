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


COLLECTIONS = {
    "json": Collection(tuple(GAMES), "application/json", b"[", b",\n", b"]\n"),
    "pdn": Collection((Shashki.name,), "application/x-pdn; charset=utf-8", b"", b"\n", b""),
}


def collection_in(format: str) -> Collection:
    if format not in COLLECTIONS:
        wrong = _NO_SUCH_FORMAT.fill(format=quoted(format), formats=", ".join(COLLECTIONS))
        raise InvalidRecordError(wrong)
    return COLLECTIONS[format]
