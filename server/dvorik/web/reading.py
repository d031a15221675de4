"""Reading what a client sends, which may be anything."""

import asyncio
import re
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from dvorik.rooms.refusal import Code, RefusalError
from dvorik_engines import Language, Phrase
from dvorik_engines.errors import quoted

MAX_MESSAGE_BYTES = 4096
MAX_NESTING = 16
BODY_SECONDS = 10

Shape = TypeVar("Shape")

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_UNREADABLE = Phrase(en="This cannot be read: {cause}", ru="Не удаётся прочитать: {cause}")
_NOT_A_NUMBER = Phrase(en="{text} is not a whole number", ru="{text} — не целое число")
_TOO_LARGE = Phrase(
    en="This is too large: the limit is {limit} bytes",
    ru="Слишком много данных: предел — {limit} байт",
)
_TOO_SLOW = Phrase(
    en="The body came too slowly: the limit is {limit} seconds",
    ru="Тело запроса передаётся слишком медленно: предел — {limit} секунд",
).fill(limit=BODY_SECONDS)
_TOO_DEEP = Phrase(
    en="This is nested too deeply: the limit is {limit} levels",
    ru="Слишком глубокая вложенность: предел — {limit} уровней",
).fill(limit=MAX_NESTING)


def read_json(decoder: msgspec.json.Decoder[Shape], text: str, code: Code) -> Shape:
    if len(text.encode(errors="replace")) > MAX_MESSAGE_BYTES:
        raise RefusalError(code, _TOO_LARGE.fill(limit=MAX_MESSAGE_BYTES))
    if _is_too_deep(text):
        raise RefusalError(code, _TOO_DEEP)
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = "".join(filter(str.isprintable, str(error)[:200]))
        raise RefusalError(code, _UNREADABLE.fill(cause=cause)) from error


def _is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    depth = 0
    for character in _STRING.sub("", text):
        depth += (character in "[{") - (character in "]}")
        if depth > MAX_NESTING:
            return True
    return False


async def read_bytes(request: Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise RefusalError("too_large", _TOO_LARGE.fill(limit=limit))
    except TimeoutError as error:
        raise RefusalError("bad_request", _TOO_SLOW) from error
    except ClientDisconnect as error:
        raise RefusalError("bad_request", _UNREADABLE.fill(cause="it was cut short")) from error
    return bytes(body)


def json_text(body: bytes) -> str:
    """A body that is safe to hand to a JSON decoder."""
    try:
        text = body.decode()
    except UnicodeDecodeError as error:
        raise RefusalError("bad_request", _UNREADABLE.fill(cause="not UTF-8")) from error
    if _is_too_deep(text):
        raise RefusalError("bad_request", _TOO_DEEP)
    return text


async def read_body(request: Request, shape: type[Shape]) -> Shape:
    """A JSON body; none at all reads as `{}`."""
    text = json_text(await read_bytes(request, MAX_MESSAGE_BYTES))
    return read_json(msgspec.json.Decoder(shape), text.strip() or "{}", "bad_request")


def whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise RefusalError("bad_request", _NOT_A_NUMBER.fill(text=quoted(text)))
    return int(text)


def language_of(connection: HTTPConnection) -> Language:
    """The first language asked for that we speak."""
    wishes = connection.headers.get("accept-language", "").split(",")
    for wish in (connection.query_params.get("lang", ""), *wishes):
        match wish.strip()[:2].lower():
            case "en":
                return "en"
            case "ru":
                return "ru"
    return "en"
