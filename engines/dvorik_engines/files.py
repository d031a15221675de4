"""Games in files, whatever the game and the format. See docs/records.md."""

import re
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from dvorik_engines.errors import InvalidRecordError, RulesError, quoted
from dvorik_engines.phrase import Phrase
from dvorik_engines.records import GameRecord, read_record, replay
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.pdn.decoding import decode
from dvorik_engines.shashki.pdn.reading import Replayed, as_record, read_games
from dvorik_engines.shashki.pdn.writing import write_game

MAX_FILE_BYTES = 64 * 1024 * 1024

# A PDN comment opens with a brace too, but not with a quoted name and a colon.
_JSON = re.compile(r'\s*+\{\s*+"\w*+"\s*+:')

_TOO_LARGE = Phrase(
    en="The file is too large: the limit is {limit} MiB",
    ru="Файл слишком велик: предел — {limit} МиБ",
).fill(limit=MAX_FILE_BYTES >> 20)
_NO_GAMES = Phrase(
    en="No games were found: there are no PDN tags, and no moves like 1. c3-d4",
    ru="Партии не найдены: нет ни тегов PDN, ни ходов вида 1. c3-d4",
)
_NO_SUCH_FORMAT = Phrase(
    en="This game cannot be saved as {format}; choose from {formats}",
    ru="Эту партию нельзя сохранить как {format}; выберите из: {formats}",
)


class Found(Struct, frozen=True):
    """One game of a file: its record, or why it has none."""

    tags: dict[str, str]
    record: GameRecord | None = None
    error: Phrase | None = None
    note: Phrase | None = None
    """Where the record departs from the file."""


class File(Struct, frozen=True):
    content: bytes
    extension: str
    media_type: str


def read_file(data: bytes) -> Iterator[Found]:
    """Raises `InvalidRecordError` only if the file holds no game at all."""
    text = _text_of(data)
    if _JSON.match(text):
        yield _checked(read_record(text))
        return
    for game in _games_of(text):
        if game.error:
            yield Found(game.tags, error=game.error)
        else:
            record, note = as_record(game)
            yield Found(game.tags, record, note=note)


def read_pdn(data: bytes) -> Iterator[Replayed]:
    """Each game as it was played, even past a draw that nobody claimed."""
    return _games_of(_text_of(data))


def read_saved_game(data: bytes) -> GameRecord:
    """One of our own JSON files, in whatever encoding an editor has left it."""
    return read_record(_text_of(data))


def write_file(record: GameRecord, format: str | None = None) -> File:
    """By default in the format that the game's own players use."""
    formats = ("pdn", "json") if record.game == Shashki.name else ("json",)
    if format is not None and format not in formats:
        wrong = _NO_SUCH_FORMAT.fill(format=quoted(format), formats=", ".join(formats))
        raise InvalidRecordError(wrong)
    if (format or formats[0]) == "pdn":
        return File(write_game(record).encode(), "pdn", "application/x-pdn; charset=utf-8")
    return File(msgspec.json.encode(record), "json", "application/json")


def _text_of(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise InvalidRecordError(_TOO_LARGE)
    return decode(data)


def _games_of(text: str) -> Iterator[Replayed]:
    games = read_games(text)
    if (first := next(games, None)) is None:
        raise InvalidRecordError(_NO_GAMES)
    yield first
    yield from games


def _checked(record: GameRecord) -> Found:
    try:
        replay(record)
    except RulesError as error:
        return Found(record.tags, error=error.phrase)
    return Found(record.tags, record)
