"""The commands that read saved games: `dvorik pdn` and `dvorik verify`."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path

import msgspec

from dvorik.failure import StartupError
from dvorik_engines import Phrase, RulesError
from dvorik_engines.formats import chapters, files, records


def pdn(path: Path, as_json: bool) -> None:
    total = failed = 0
    try:
        for total, game in enumerate(files.read_pdn(_read(path)), 1):
            error = game.error.en if game.error else None
            failed += bool(error)
            if as_json:
                line = {"tags": game.tags, "moves": game.routes, "fen": game.fen, "error": error}
                sys.stdout.buffer.write(msgspec.json.encode(line) + b"\n")
            else:
                length = _counted((len(game.moves) + 1) // 2, "move")
                _show(f"{total:>4}. {_heading(game.tags)}, {'not replayed' if error else length}")
                if error:
                    _show(f"      {error}.")
    except RulesError as error:
        raise StartupError(f"Cannot read {path}. {error}.") from error
    if not as_json:
        _show(f"{_counted(total, 'game')}: {total - failed} replayed, {failed} did not.")


def write_pdn(path: Path) -> None:
    """A game that does not replay is left out and named, and the command then fails."""
    left_out = 0
    try:
        for chapter in chapters.read_chapters(_read(path)):
            if isinstance(chapter, Phrase):
                left_out += 1
                print(f"{chapter.en}.", file=sys.stderr)
            elif chapters.fits_pdn(chapter):
                sys.stdout.buffer.write(f"{chapters.write_pdn(chapter)}\n".encode())
            else:
                left_out += 1
                print(f"PDN cannot hold a game of {chapter.game}.", file=sys.stderr)
    except RulesError as error:
        raise StartupError(f"Cannot read {path}. {error}.") from error
    if left_out:
        raise StartupError(f"{_counted(left_out, 'game')} of {path} could not be written.")


def verify(path: Path, commitment: str | None) -> None:
    try:
        record = files.read_saved_game(_read(path))
        proof = records.verify(record, commitment)
    except RulesError as error:
        raise StartupError(f"{path} fails the check. {error}.") from error
    print(
        f"Checked: every die and card in {len(record.moves)} moves follows from the commitment\n"
        f"  {proof.commitment}\nand the entropy\n  {json.dumps(proof.entropy)}\n"
        "If you were shown that commitment before you sent your entropy, the server chose none of "
        "them.\nThis does not show that the server told nobody what was coming."
    )


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(files.MAX_FILE_BYTES + 1)
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from error


def _heading(tags: Mapping[str, str]) -> str:
    players = f"{tags.get('White') or 'White'} – {tags.get('Black') or 'Black'}"
    return ", ".join(filter(None, (players, tags.get("Result"))))


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _show(line: str) -> None:
    """In UTF-8 whatever the locale, and so that a name from a file cannot drive the terminal."""
    printable = "".join(letter if letter.isprintable() else " " for letter in line)
    sys.stdout.buffer.write(f"{printable}\n".encode())
