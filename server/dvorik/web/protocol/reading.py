"""Reading what a client sends, which may be anything."""

import asyncio
import re
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from dvorik.domain.refusal import Code, RefusalError
from dvorik.services.untrusted_json import UNREADABLE, check_depth, json_text
from dvorik_engines import Language, Phrase
from dvorik_engines.errors import quoted

MAX_MESSAGE_BYTES = 4096
BODY_SECONDS = 10

Shape = TypeVar("Shape")

_NOT_A_NUMBER = Phrase(en="{text} is not a whole number", ru="{text} — не целое число")
_TOO_LARGE = Phrase(
    en="This is too large: the limit is {limit} bytes",
    ru="Слишком много данных: предел — {limit} байт",
)
_TOO_SLOW = Phrase(
    en="The body came too slowly: the limit is {limit} seconds",
    ru="Тело запроса передаётся слишком медленно: предел — {limit} секунд",
).fill(limit=BODY_SECONDS)


def read_json(
    decoder: msgspec.json.Decoder[Shape], text: str, code: Code, limit: int = MAX_MESSAGE_BYTES
) -> Shape:
    if len(text.encode(errors="replace")) > limit:
        raise RefusalError(code, _TOO_LARGE.fill(limit=limit))
    check_depth(text, code)
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = "".join(filter(str.isprintable, str(error)[:200]))
        raise RefusalError(code, UNREADABLE.fill(cause=cause)) from error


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
        raise RefusalError("bad_request", UNREADABLE.fill(cause="it was cut short")) from error
    return bytes(body)


async def read_body(request: Request, shape: type[Shape], limit: int = MAX_MESSAGE_BYTES) -> Shape:
    """A JSON body; none at all reads as `{}`."""
    text = json_text(await read_bytes(request, limit))
    return read_json(msgspec.json.Decoder(shape), text.strip() or "{}", "bad_request", limit)


def whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise RefusalError("bad_request", _NOT_A_NUMBER.fill(text=quoted(text)))
    return int(text)


def language_of(connection: HTTPConnection) -> Language:
    """The first language asked for that we speak."""
    accepted = connection.headers.get("accept-language", "").split(",")
    for tag in (connection.query_params.get("lang", ""), *accepted):
        match tag.strip()[:2].lower():
            case "en":
                return "en"
            case "ru":
                return "ru"
    return "en"
