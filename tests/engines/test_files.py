"""Every reader of files, in every encoding."""

import gzip
import random

import pytest
from msgspec.structs import replace

from dvorik_engines import GAMES, InvalidRecordError, Setup
from dvorik_engines.formats import files, records
from tests.engines.tables import random_game

UTFS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
RUSSIAN = ("Ёлкина Нина", "Чижов Алексей"), {"Event": "Первенство двора", "Site": "Ярославль"}
WESTERN = ("Jürgen Müller", "René Lefèvre"), {"Event": "Coupe d'été", "Site": "Besançon"}
SAVED_AS = [
    *((encoding, RUSSIAN) for encoding in (*UTFS, "cp1251", "cp866", "koi8-r")),
    ("cp1252", WESTERN),
]


def record_of(game, players, tags):
    end = random_game(GAMES[game], Setup(), seed=1)
    result = records.Result(end.outcome.scores, end.outcome.reason)
    return replace(records.record_of(end, Setup(), players, result), tags=tags)


def text_of(record):
    return files.write_file(record).content.decode()


@pytest.mark.parametrize(("encoding", "heading"), SAVED_AS)
def test_a_pdn_file_keeps_its_letters(encoding, heading):
    record = record_of("shashki", *heading)
    (found,) = files.read_file(text_of(record).encode(encoding))
    assert (found.record.players, found.record.result) == (record.players, record.result)
    assert found.tags.items() >= record.tags.items()


@pytest.mark.parametrize("game", ["durak", "nardy"])
@pytest.mark.parametrize("encoding", UTFS)
def test_a_json_record_keeps_its_letters(encoding, game):
    record = record_of(game, *RUSSIAN)
    data = text_of(record).encode(encoding)
    assert [found.record for found in files.read_file(data)] == [record]
    assert files.read_saved_game(data) == record


def test_a_json_record_keeps_the_joiners_of_its_emoji():
    record = record_of("nardy", ("👩\u200d🚀", "Нина"), {})
    assert files.read_saved_game(text_of(record).encode()) == record


def test_utf8_is_recognised_by_letters_that_come_only_late_in_a_large_file():
    data = b" " * 300_000 + text_of(record_of("shashki", *RUSSIAN)).encode()
    assert [found.record.players for found in files.read_file(data)] == [RUSSIAN[0]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \r\n", "empty"),
        (gzip.compress(random.Random(1).randbytes(999), mtime=0), "not a text file"),
        (b"Shopping: 1. milk 2. eggs", "No games"),
        (b'```json\n{"format": "dvorik"}\n```', "JSON is malformed"),
    ],
    ids=["empty", "binary", "prose", "fenced"],
)
def test_a_file_without_games_is_refused(data, message):
    with pytest.raises(InvalidRecordError, match=message):
        list(files.read_file(data))
