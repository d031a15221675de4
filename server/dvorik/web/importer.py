"""The child process that reads one uploaded file: bytes on standard input, JSON on its output."""

import os
import signal
import sys
from itertools import islice

import msgspec
from msgspec import Struct

from dvorik_engines import InvalidRecordError, Language, Phrase, RulesError, files
from dvorik_engines.records import GameRecord

MAX_GAMES = 10_000
MAX_SECONDS = 45
NICENESS = 15
REFUSED = 3
"""The exit status when the output is a `Phrase` that says why the file has no games to list."""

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


def main() -> None:
    signal.alarm(MAX_SECONDS)  # Its own limit, so that it ends even if its parent is killed.
    os.nice(NICENESS)
    try:
        games = listing(sys.stdin.buffer.read(), "ru" if sys.argv[1] == "ru" else "en")
    except RulesError as error:
        sys.stdout.buffer.write(msgspec.json.encode(error.phrase))
        sys.exit(REFUSED)
    sys.stdout.buffer.write(msgspec.json.encode({"games": games}))


if __name__ == "__main__":
    main()
