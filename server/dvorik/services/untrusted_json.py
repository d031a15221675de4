"""Checks on JSON from outside, made before a decoder sees it."""

import re

from dvorik.domain.refusal import Code, RefusalError
from dvorik_engines import Phrase

MAX_NESTING = 16

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
UNREADABLE = Phrase(en="This cannot be read: {cause}", ru="Не удаётся прочитать: {cause}")
_TOO_DEEP = Phrase(
    en="This is nested too deeply: the limit is {limit} levels",
    ru="Слишком глубокая вложенность: предел — {limit} уровней",
).fill(limit=MAX_NESTING)


def check_depth(text: str, code: Code) -> None:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    depth = 0
    for character in _STRING.sub("", text):
        depth += (character in "[{") - (character in "]}")
        if depth > MAX_NESTING:
            raise RefusalError(code, _TOO_DEEP)


def json_text(body: bytes) -> str:
    """A body that is safe to hand to a JSON decoder."""
    try:
        text = body.decode()
    except UnicodeDecodeError as error:
        raise RefusalError("bad_request", UNREADABLE.fill(cause="not UTF-8")) from error
    check_depth(text, "bad_request")
    return text
