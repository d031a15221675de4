"""A record as PDN 3.0."""

import re
from collections.abc import Iterator

from dvorik_engines.records import GameRecord
from dvorik_engines.shashki import rules
from dvorik_engines.shashki.board import WHITE
from dvorik_engines.shashki.notation import format_position, parse_position
from dvorik_engines.shashki.pdn.cousins import GAME_TYPE
from dvorik_engines.shashki.pdn.moves import find_move, read_move, write_move
from dvorik_engines.shashki.state import Position

_LINE_LENGTH = 80
_TAG_NAME = re.compile("[A-Z][A-Za-z0-9_]{0,63}")
_FROM_THE_GAME = ("white", "black", "result", "gametype", "fen", "setup", "plycount")
_RESULTS: dict[object, str] = {(1, 0): "1-0", (0, 1): "0-1", (0.5, 0.5): "1/2-1/2"}


def write_game(record: GameRecord) -> str:
    start = parse_position(record.position)
    header = [f'[{name} "{_escaped(value)}"]' for name, value in _tags(record, start).items()]
    lines = [""]
    # Version 3.0 ends every game with a star, and leaves the result to its tag.
    for piece in (*_numbered_moves(record, start), "*"):
        if len(lines[-1]) + len(piece) >= _LINE_LENGTH:
            lines.append("")
        lines[-1] = f"{lines[-1]} {piece}".lstrip()
    return "\n".join([*header, "", *lines, ""])


def _tags(record: GameRecord, start: Position) -> dict[str, str]:
    white, black = record.players
    tags = {
        "Event": "?",
        "Site": "?",
        "Date": "????.??.??",
        "Round": "?",
        "White": white or "?",
        "Black": black or "?",
        "Result": _RESULTS.get(record.result and record.result.scores, "*"),
        "GameType": GAME_TYPE,
    }
    if start != rules.OPENING:
        tags["FEN"] = format_position(start)
    return tags | {
        name: value
        for name, value in record.tags.items()
        if _TAG_NAME.fullmatch(name) and name.lower() not in _FROM_THE_GAME
    }


def _escaped(value: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in value)
    return printable.replace("\\", "\\\\").replace('"', '\\"')


def _numbered_moves(record: GameRecord, position: Position) -> Iterator[str]:
    first = position.turn
    for ply, entry in enumerate(record.moves, first):
        move = find_move(position, read_move(entry.move))
        text = write_move(position, move)
        if position.turn == WHITE:
            yield f"{ply // 2 + 1}. {text}"
        else:
            yield f"1... {text}" if ply == first else text
        position = rules.moved(position, move)
