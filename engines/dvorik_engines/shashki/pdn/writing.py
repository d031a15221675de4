"""A game as PDN 3.0."""

import re
from collections.abc import Iterator, Mapping, Sequence

from dvorik_engines.core.tree import Node, children_in
from dvorik_engines.shashki.pdn import notes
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
    nodes: Sequence[Node],
    players: Sequence[str],
    scores: tuple[float, ...] | None,
    tags: Mapping[str, str],
    first_number: int = 1,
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
    for piece in (*_movetext(nodes, start, first_number), "*"):
        if lines[-1] and len(lines[-1]) + len(piece) >= _LINE_LENGTH:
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


def _movetext(nodes: Sequence[Node], start: Position, first_number: int) -> Iterator[str]:
    children, positions, plies = children_in(nodes), {0: start}, {0: 2 * first_number + start.turn}
    yield from [f"${mark}" for mark in nodes[0].marks]
    yield from notes.write_comment(nodes[0].comment, nodes[0].shapes)
    waiting, is_interrupted = _choices(children, 0), True
    while waiting:
        task, index = waiting.pop()
        if task == "go on":
            waiting += _choices(children, index)
        elif task == "move":
            node = nodes[index]
            position, ply = positions[node.parent], plies[node.parent]
            move = find_move(position, read_move(node.move))
            positions[index], plies[index] = referee.moved(position, move), ply + 1
            suffix, marks = notes.write_marks(node)
            lead, text = notes.write_comment(node.before), write_move(position, move) + suffix
            after = [*marks, *notes.write_comment(node.comment, node.shapes)]
            if position.turn == WHITE:
                text = f"{ply // 2}. {text}"
            elif is_interrupted or lead:
                text = f"{ply // 2}... {text}"
            yield from (*lead, text, *after)
            is_interrupted = bool(after)
        else:
            yield task
            is_interrupted = True


def _choices(children: list[list[int]], parent: int) -> list[tuple[str, int]]:
    """What is to be written from a position on, last first."""
    if not children[parent]:
        return []
    main, *others = children[parent]
    variations = [(task, other) for other in others for task in ("(", "move", "go on", ")")]
    return [("move", main), *variations, ("go on", main)][::-1]
