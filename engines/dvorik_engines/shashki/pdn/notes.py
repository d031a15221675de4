"""How PDN writes a move's marks, arrows and circles."""

import re

from dvorik_engines.core.tree import Node

_MARKS = {
    "!!": 3, "??": 4, "!?": 5, "?!": 6, "!": 1, "?": 2, "*": 7, "+=": 14, "=+": 15, "=": 10,
    "+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "-+": 19,
}  # fmt: skip
_SUFFIXES = {number: sign for sign, number in _MARKS.items() if number < _MARKS["*"]}
LAST_MARK = 255
_MARK = re.compile("|".join([r"\$[0-9]+", *map(re.escape, _MARKS), "[^.,;]"]))
_SHAPE = "[GRYB](?:[a-h][1-8]){1,2}"
_SHAPES = re.compile(rf"\[%c[sa]l ((?:{_SHAPE}, ?)*+{_SHAPE}) ?\]")


def joined(*texts: str) -> str:
    return " ".join(filter(None, texts))


def read_marks(text: str) -> tuple[list[int], str]:
    """Those that have a number, and the signs that have none."""
    numbers, others = [], ""
    for sign in _MARK.findall(text):
        number = int(sign[1:5]) if sign[1:].isdigit() else _MARKS.get(sign)
        if number is not None and number <= LAST_MARK:
            numbers.append(number)
        else:
            others += sign
    return numbers, others


def read_comment(text: str) -> tuple[str, list[str]]:
    """Its words, and the shapes that it draws."""
    words = text[1:-1] if text.startswith("{") else text.lstrip(";%")
    words = " ".join(words.split())
    drawn = re.findall(_SHAPE, ",".join(_SHAPES.findall(words)))
    shapes = [f"{shape[:3]}-{shape[3:]}".rstrip("-") for shape in drawn]
    return " ".join(_SHAPES.sub(" ", words).split()), shapes


def write_marks(node: Node) -> tuple[str, list[str]]:
    """What touches the move, and what follows it."""
    suffix = _SUFFIXES.get(node.marks[0], "") if node.marks else ""
    return suffix, [f"${number}" for number in node.marks[bool(suffix) :]]


def write_comment(text: str, shapes: tuple[str, ...] = ()) -> list[str]:
    """On one line, and with no brace inside, so that no text can end it or start a game."""
    circles = ",".join(shape for shape in shapes if "-" not in shape)
    arrows = ",".join(shape.replace("-", "") for shape in shapes if "-" in shape)
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    words = " ".join(printable.replace("{", "(").replace("}", ")").split())
    whole = joined(words, circles and f"[%csl {circles}]", arrows and f"[%cal {arrows}]")
    return [f"{{{whole}}}"] if whole else []
