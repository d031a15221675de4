"""Turning a file's bytes into text, when nothing says how it was saved."""

import codecs
import re

from dvorik_engines.errors import InvalidRecordError
from dvorik_engines.phrase import Phrase
from dvorik_engines.shashki.pdn.tokens import count_moves

_SAMPLE_BYTES = 65_536
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_PAGES = ("cp1251", "cp866", "cp1252")

_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\x00\x1a\u200b-\u200f\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_ACCENTED = "[À-ÖØ-öø-ÿŠšŽž]"
_LIKELY_WORD = re.compile(
    r"\b(?:[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+)\b"
    rf"|(?<=[A-Za-z]){_ACCENTED}|{_ACCENTED}(?=[a-z])"
    r"|\B[№«“]|[½»”](?![A-Za-z])"
)

_EMPTY = Phrase(en="The file is empty", ru="Файл пуст")
_BINARY = Phrase(
    en="This is not a text file. Unpack it if it is an archive, or save the games as PDN",
    ru="Это не текстовый файл. Если это архив, распакуйте его; иначе сохраните партии в PDN",
)


def decode(data: bytes) -> str:
    """The text, with plain line ends and without DOS's end mark or other invisible leftovers."""
    text = _text_of(data).rstrip("\x00")
    if len(_CONTROL.findall(text, 0, _SAMPLE_BYTES)) > 2 + min(len(text), _SAMPLE_BYTES) // 100:
        raise InvalidRecordError(_BINARY)
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text))
    if not text.strip():
        raise InvalidRecordError(_EMPTY)
    return text


def _text_of(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    if not damaged:
        return text
    lines = data.splitlines(keepends=True)
    sample = b"".join(line for line in lines if not _is_utf8(line))[:_SAMPLE_BYTES]
    page = max(_CODE_PAGES, key=lambda page: _sense(sample.decode(page, "replace")))
    # Files of different ages get joined together, so UTF-8 may hold for some lines only.
    return "".join(line.decode("utf-8" if _is_utf8(line) else page, "replace") for line in lines)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Moves are ASCII, so in UTF-16 many of every second byte are zero, and hardly any others.
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) // 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_utf8(line: bytes) -> bool:
    """A few letters of a code page can pass for UTF-8, but then spell some far-off script."""
    try:
        return line.isascii() or not re.search("[\u0530-\u1dff\u2e80-\ufdff]", line.decode())
    except UnicodeDecodeError:
        return False


def _sense(text: str) -> tuple[int, int]:
    """How well a decoding reads: first by its moves, then by its words."""
    return count_moves(text), sum(map(len, _LIKELY_WORD.findall(text)))
