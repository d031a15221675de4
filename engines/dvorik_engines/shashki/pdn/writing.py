"""A game as PDN 3.0."""

import re
from collections.abc import Iterator, Mapping, Sequence

from dvorik_engines.shashki.pdn.moves import find_move, read_move, write_move
from dvorik_engines.shashki.pdn.other_draughts import GAME_TYPE
from dvorik_engines.shashki.pdn.rule_tags import tags_for
from dvorik_engines.shashki.rules import referee
from dvorik_engines.shashki.rules.board import WHITE
from dvorik_engines.shashki.rules.notation import format_position, parse_position
from dvorik_engines.shashki.rules.state import Position, Rules

_LINE_LENGTH = 80
_TAG_NAME = re.compile("[A-Z][A-Za-z0-9_]{0,63}")
_FROM_THE_GAME = (
    "white",
    "black",
    "result",
    "gametype",
    "variant",
    "drawrules",
    "fen",
    "setup",
    "plycount",
)
_RESULTS: dict[object, str] = {(1, 0): "1-0", (0, 1): "0-1", (0.5, 0.5): "1/2-1/2"}


def write_game(
    position: object,
    variants: Sequence[str],
    routes: Sequence[str],
    players: Sequence[str],
    scores: tuple[float, ...] | None,
    tags: Mapping[str, str],
) -> str:
    start = parse_position(position)
    tags = _own_tags(start, Rules.of(variants), players, scores) | {
        name: value
        for name, value in tags.items()
        if _TAG_NAME.fullmatch(name) and name.lower() not in _FROM_THE_GAME
    }
    header = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
    lines = [""]
    # Version 3.0 ends every game with a star, and leaves the result to its tag.
    for piece in (*_numbered_moves(routes, start), "*"):
        if len(lines[-1]) + len(piece) >= _LINE_LENGTH:
            lines.append("")
        lines[-1] = f"{lines[-1]} {piece}".lstrip()
    return "\n".join([*header, "", *lines, ""])


def _own_tags(
    start: Position, rules: Rules, players: Sequence[str], scores: tuple[float, ...] | None
) -> dict[str, str]:
    white, black = players
    tags = {
        "Event": "?",
        "Site": "?",
        "Date": "????.??.??",
        "Round": "?",
        "White": white or "?",
        "Black": black or "?",
        "Result": _RESULTS.get(scores, "*"),
        "GameType": GAME_TYPE,
        **tags_for(rules),
    }
    if start != referee.OPENING:
        tags["FEN"] = format_position(start)
    return tags


def _escaped(value: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in value)
    return printable.replace("\\", "\\\\").replace('"', '\\"')


def _numbered_moves(routes: Sequence[str], position: Position) -> Iterator[str]:
    first = position.turn
    for ply, route in enumerate(routes, first):
        move = find_move(position, read_move(route))
        text = write_move(position, move)
        if position.turn == WHITE:
            yield f"{ply // 2 + 1}. {text}"
        else:
            yield f"1... {text}" if ply == first else text
        position = referee.moved(position, move)
