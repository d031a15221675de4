"""Games in files, whatever the game and the format. See docs/records.md."""

import re
from collections.abc import Iterator

import chardet
import msgspec
from msgspec import Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.tree import line_of
from dvorik_engines.errors import InvalidRecordError, RulesError, quoted
from dvorik_engines.formats.records import (
    MAX_MOVES,
    TERMINATIONS,
    GameRecord,
    RecordedMove,
    Result,
    read_list,
    read_record,
    replay,
)
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.pdn.reading import Replayed, read_games
from dvorik_engines.shashki.pdn.writing import write_game
from dvorik_engines.shashki.rules.notation import format_position

MAX_FILE_BYTES = 64 * 1024 * 1024

_UTFS = [f"utf-{form}" for form in ("8", "8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be")]
_ENCODINGS = (*_UTFS, "cp1251", "cp866", "koi8-r", "cp1252")
_TAGS_KEPT = 32
_LONGEST_TAG = 200

# A PDN comment opens with a brace too, but not with a quoted name and a colon. A record with
# stray text before it is known by its format field, so that its error is about JSON.
_JSON = re.compile(r'\s*+\{\s*+"\w*+"\s*+:|.{0,200}?"format"\s*+:\s*+"dvorik"', re.DOTALL)
_JSON_LIST = re.compile(r'\s*+\[\s*+\{\s*+"\w*+"\s*+:')

_TOO_LARGE = Phrase(
    en="The file is too large: the limit is {limit} MiB",
    ru="Файл слишком велик: предел — {limit} МиБ",
).fill(limit=MAX_FILE_BYTES >> 20)
_EMPTY = Phrase(en="The file is empty", ru="Файл пуст")
_NOT_TEXT = Phrase(
    en="This is not a text file. Unpack it if it is an archive, or save the games as PDN",
    ru="Это не текстовый файл. Если это архив, распакуйте его; иначе сохраните партии в PDN",
)
_NO_GAMES = Phrase(
    en="No games were found: there are no PDN tags, and no moves like 1. c3-d4",
    ru="Партии не найдены: нет ни тегов PDN, ни ходов вида 1. c3-d4",
)
_NO_SUCH_FORMAT = Phrase(
    en="This game cannot be saved as {format}; choose from {formats}",
    ru="Эту партию нельзя сохранить как {format}; выберите из: {formats}",
)
_DRAWN_EARLIER = Phrase(
    en="By Dvorik's rules the game was drawn before its last move, and the review stops there",
    ru="По правилам «Дворика» ничья наступила до последнего хода, и разбор заканчивается на ней",
)
_RESULTS_DIFFER = Phrase(
    en="The Result tag and the result after the moves differ, so neither is used",
    ru="Тег Result и результат после ходов расходятся, поэтому результат не указан",
)
_OTHER_RESULT = Phrase(
    en="The file's result is not the one that the moves lead to",
    ru="Результат в файле не тот, к которому ведут ходы",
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
    if _JSON_LIST.match(text):
        yield from map(_listed, read_list(text))
        return
    if _JSON.match(text):
        yield _checked(read_record(text))
        return
    for game in _games_of(text):
        yield Found(game.tags, error=game.error) if game.error else _recorded(game)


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
        nodes = line_of(entry.move for entry in record.moves)
        scores = record.result.scores if record.result else None
        text = write_game(
            record.position, record.variants, nodes, record.players, scores, record.tags
        )
        return pdn_file(text)
    return File(msgspec.json.encode(record), "json", "application/json")


def pdn_file(text: str) -> File:
    return File(text.encode(), "pdn", "application/x-pdn; charset=utf-8")


def is_json(data: bytes) -> bool:
    text = _text_of(data)
    return bool(_JSON_LIST.match(text) or _JSON.match(text))


def _text_of(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise InvalidRecordError(_TOO_LARGE)
    if not data.strip():
        raise InvalidRecordError(_EMPTY)
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))
    if found["encoding"] is None:
        raise InvalidRecordError(_NOT_TEXT)
    return data.decode(found["encoding"], "replace")


def _games_of(text: str) -> Iterator[Replayed]:
    games = read_games(text, MAX_MOVES)
    if (first := next(games, None)) is None:
        raise InvalidRecordError(_NO_GAMES)
    yield first
    yield from games


def _recorded(game: Replayed) -> Found:
    assert game.start
    played, outcome = game.ending()
    result, note = None, None
    if outcome:
        result = Result(outcome.scores, outcome.reason)
        if played < len(game.moves):
            note = _DRAWN_EARLIER
        elif game.claims - {outcome.scores}:
            note = _OTHER_RESULT
    elif len(game.claims) > 1:
        note = _RESULTS_DIFFER
    elif game.claims:
        result = Result(min(game.claims), _reason(min(game.claims), game.tags))

    routes = enumerate(game.routes[:played], game.start.turn)
    tags = {name: value[:_LONGEST_TAG] for name, value in game.tags.items() if value.strip("?")}
    record = GameRecord(
        game=Shashki.name,
        variants=game.rules.variants,
        players=(tags.pop("White", ""), tags.pop("Black", "")),
        position=format_position(game.start),
        moves=tuple(RecordedMove(ply % 2, route) for ply, route in routes),
        result=result,
        tags=dict(list(tags.items())[:_TAGS_KEPT]),
    )
    return Found(game.tags, record, note=note)


def _reason(scores: tuple[float, float], tags: dict[str, str]) -> str:
    """Why a game ended before the rules ended it, as far as its `Termination` tag tells."""
    said = tags.get("Termination", "").lower()
    forfeits = ("timeout", "abandonment") if 0 in scores else ()
    return next((reason for reason in forfeits if TERMINATIONS[reason] == said), "recorded")


def _listed(item: msgspec.Raw) -> Found:
    try:
        return _checked(read_record(bytes(item)))
    except RulesError as error:
        return Found({}, error=error.phrase)


def _checked(record: GameRecord) -> Found:
    try:
        replay(record)
    except RulesError as error:
        return Found(record.tags, error=error.phrase)
    return Found(record.tags, record)
