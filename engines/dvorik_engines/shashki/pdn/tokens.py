"""Cutting text into tags, moves and the rest.

Each pattern either looks a bounded way ahead or consumes what it looked at, which keeps the time
in proportion to the text.
"""

import re
from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from dvorik_engines.shashki.rules.spelling import fold

_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00\x1a\u200b-\u200f\u2060\ufeff]")
"""Padding, DOS's end mark, and what web pages and joined files leave behind."""

_JOIN = r" {0,2}(?:--?|:) {0,2}"
_MOVE = (
    rf"(?:[a-h][1-8]?(?:(?:{_JOIN})?[a-h][1-8]){{1,12}}|[0-9]{{1,2}}(?:{_JOIN}[0-9]{{1,2}}){{1,12}})"
    r"(?![\w:/-])"
)
_HALF = r"(?:1/2|½|0[.,]5)"
_RESULT = rf"(?:(?:[012]{_JOIN}0|0{_JOIN}[12]|1{_JOIN}1|{_HALF}(?:{_JOIN}{_HALF})?)(?![\w:/-])|\*)"
_FIRST = rf"1 ?(?:\.?\)|\.)\s{{0,9}}(?={_MOVE})"
_AFTER_NUMBER = rf"\.?\)(?=[\s.]{{0,9}}{_MOVE})| ?\.++(?![0-9]+\.|[0-9]{{3}})|(?= {_MOVE})"
_TAG_START = r"""\[ {0,9}[a-z][\w:]{0,63} {0,40}["']"""
_BARE_TAG = r"\[(?:fen|gametype|result|white|black|event|site|date|round) [^\[\]\n]*+\]"
_GAME_START = rf"{_TAG_START}|(?:(?<!\S){_RESULT}\s|\n\n)\s{{0,80}}(?={_FIRST})"
_NESTED_COMMENT = r"\{(?:[^{}]++|\{[^{}]*+\})*+\}"
_COMMENT_WITH_STRAY_BRACES = rf"\{{(?:(?!{_GAME_START})[^}}])*+\}}"
_BARE_COMMENT = r"\[%[^\[\]\n]*+\]|%.*|(?<!\S);(?! *+[0-9]+\.).*"
_PATTERNS = (
    rf"(?P<result>{_RESULT})",
    rf"(?P<move>{_MOVE})\*?",  # A star that touches a move calls it forced.
    rf"(?P<first>{_FIRST})",
    rf"(?P<number>[0-9]{{1,4}}(?:{_AFTER_NUMBER}))",
    rf"""(?P<tag>{_TAG_START}(?>\\.|.)*?(?:["'] *+\]|$)|{_BARE_TAG})""",
    rf"(?P<comment>{_NESTED_COMMENT}|{_COMMENT_WITH_STRAY_BRACES}|{_BARE_COMMENT})",
    r"(?P<unclosed>\{)",
    r"(?P<open>[(\[])",
    r"(?P<close>[)\]])",
    r"(?P<setup>/fen\b)",
    r"(?P<mark>\$[0-9]+|\+/?-|-/?\+|[!?+#=±∓.,;]+)",
    r"(?P<word>[^\s{}()\[\]]++|\S)",
)
_TOKEN = re.compile(rf"(?P<gap>\s*+)(?:{'|'.join(_PATTERNS)})", re.MULTILINE)
_NEXT_HEADER = re.compile(rf"(?:\n|(?<!\S){_RESULT}) {{0,80}}\n {{0,9}}{_TAG_START}")
_NEXT_GAME = re.compile(_GAME_START)
_TAG = re.compile(r"""\[\s*(\w+)\s*(?:["'“”„](.*?)(?:["'“”]\s*+\]?)?|(.*)\])\Z""")


class Kind(StrEnum):
    TAG = "tag"
    FIRST = "first"
    """The number of White's first move, with a move after it: the surest sign of a game."""
    NUMBER = "number"
    MOVE = "move"
    RESULT = "result"
    OPEN = "open"
    CLOSE = "close"
    SETUP = "setup"
    UNCLOSED = "unclosed"
    """A comment that never ends, and so takes the rest of its game."""
    WORD = "word"
    COMMENT = "comment"
    MARK = "mark"


class Token(Struct, frozen=True, gc=False):
    kind: Kind
    text: str
    line: int
    breaks: int
    """How many line ends come just before it: two or more make a blank line."""


def tokens(text: str) -> Iterator[Token]:
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text))
    folded, at, line = fold(text), 0, 1
    while found := _TOKEN.match(folded, at):
        kind = found.lastgroup or ""
        (start, end), at = found.span(kind), found.end()
        if kind == "unclosed" or (kind == "comment" and _NEXT_HEADER.search(folded, start, end)):
            following = _NEXT_GAME.search(folded, start)
            kind, at = "unclosed", _start_of(following) if following else len(folded)
        breaks = found["gap"].count("\n")
        line += breaks
        yield Token(Kind(kind), text[start:end], line, breaks)
        if kind == "move" and at > end:
            yield Token(Kind.MARK, "*", line, 0)
        line += folded.count("\n", start, at)


def _start_of(game: re.Match[str]) -> int:
    return game.start() if game[0].startswith("[") else game.end()


def read_tag(token: Token) -> tuple[str, str]:
    """Its name and value. Quotes inside the value may be escaped or bare."""
    found = _TAG.match(token.text)
    if found is None:
        return "", ""
    return found[1], re.sub(r'\\(["\\])', r"\1", found[2] or found[3] or "").strip()


def is_quoted(tag: Token) -> bool:
    return re.match(_TAG_START, fold(tag.text)) is not None
