"""Listing the games of a file that someone has brought."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TypeVar

import msgspec
from msgspec import Struct

from dvorik.domain.refusal import RefusalError
from dvorik.offload.lanes import FILES
from dvorik.services.backend import Caller
from dvorik_engines import InvalidRecordError, Language, Phrase
from dvorik_engines.formats import files
from dvorik_engines.formats.records import GameRecord

MAX_GAMES = 10_000

Read = TypeVar("Read")

_TOO_SLOW = Phrase(
    en="The file took over {limit} seconds to read. Send it in smaller parts",
    ru="Чтение файла заняло больше {limit} секунд. Отправьте его по частям",
).fill(limit=FILES.seconds)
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


async def list_games(caller: Caller, data: bytes, language: Language) -> bytes:
    return await read_with(caller, partial(_listing_as_json, language=language), data)


async def read_with(caller: Caller, reader: Callable[[bytes], Read], data: bytes) -> Read:
    async with caller.turn_in(FILES) as child:
        try:
            return await child.run(reader, data)
        except TimeoutError as error:
            raise RefusalError("too_large", _TOO_SLOW) from error


def _listing_as_json(data: bytes, language: Language) -> bytes:
    return msgspec.json.encode({"games": listing(data, language)})
