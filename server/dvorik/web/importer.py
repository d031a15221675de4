"""Listing the games of an uploaded file. It is slow, so it is for the `FILES` lane."""

from itertools import islice

import msgspec
from msgspec import Struct

from dvorik_engines import InvalidRecordError, Language, Phrase, files
from dvorik_engines.records import GameRecord

MAX_GAMES = 10_000

_TOO_MANY = Phrase(
    en="The file has too many games: the limit is {limit}",
    ru="В файле слишком много партий: предел — {limit}",
).fill(limit=MAX_GAMES)


class Listed(Struct):
    tags: dict[str, str]
    record: GameRecord | None
    error: str | None
    note: str | None


def listing(data: bytes, language: Language) -> list[Listed]:
    def said(phrase: Phrase | None) -> str | None:
        return phrase.say(language) if phrase else None

    found = islice(files.read_file(data), MAX_GAMES + 1)
    games = [Listed(game.tags, game.record, said(game.error), said(game.note)) for game in found]
    if len(games) > MAX_GAMES:
        raise InvalidRecordError(_TOO_MANY)
    return games


def listing_as_json(data: bytes, language: Language) -> bytes:
    return msgspec.json.encode({"games": listing(data, language)})
