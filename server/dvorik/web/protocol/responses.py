"""JSON answers, and refusals as HTTP errors."""

import asyncio
from collections.abc import AsyncIterator, Awaitable

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response, StreamingResponse

from dvorik import metrics
from dvorik.domain.refusal import Code, RateLimitedError, RefusalError, not_found
from dvorik.web.protocol.reading import language_of
from dvorik_engines import Phrase, RulesError
from dvorik_engines.formats.files import File

FAILURE_CODE = "internal_error"
FAILURE = Phrase(
    en="Something went wrong on the server. Please try again",
    ru="На сервере что-то пошло не так. Попробуйте ещё раз",
)

_STATUS: dict[Code, int] = {
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "no_such_room": 404,
    "not_allowed": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}
_HUNG_UP = Phrase(en="The connection was closed", ru="Соединение закрыто")
_WRONG_METHOD = Phrase(
    en="This address does not take that method", ru="Этот адрес не принимает такой метод"
)


def json_response(content: object, status: int = 200) -> Response:
    headers = {"cache-control": "no-store"}
    return Response(msgspec.json.encode(content), status, headers, "application/json")


def done() -> Response:
    return Response(status_code=204)


def download_response(file: File, name: str) -> Response:
    return Response(file.content, 200, _attachment(f"{name}.{file.extension}"), file.media_type)


def streamed_download(content: AsyncIterator[bytes], name: str, media_type: str) -> Response:
    return StreamingResponse(content, 200, _attachment(name), media_type)


def _attachment(name: str) -> dict[str, str]:
    return {"cache-control": "no-store", "content-disposition": f'attachment; filename="{name}"'}


async def while_connected(request: Request, work: Awaitable[bytes]) -> bytes:
    """Give the work up if its asker hangs up. The request's body must have been read."""
    answer, hang_up = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((answer, hang_up), return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise RefusalError("unavailable", _HUNG_UP)
        return answer.result()
    finally:
        answer.cancel()
        hang_up.cancel()


def error_response(connection: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code == 405:
        response = _error(connection, 405, "not_allowed", _WRONG_METHOD)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, RulesError):
        error = RefusalError("bad_request", error.phrase)
    refusal = error if isinstance(error, RefusalError) else not_found()
    response = _error(connection, _STATUS.get(refusal.code, 400), refusal.code, refusal.phrase)
    if isinstance(refusal, RateLimitedError):
        response.headers["retry-after"] = str(refusal.retry_after)
    return response


def failure_response(connection: HTTPConnection) -> Response:
    """For a bug of ours. Its details go to the log alone, since they might name a card."""
    return _error(connection, 500, FAILURE_CODE, FAILURE)


def _error(connection: HTTPConnection, status: int, code: str, phrase: Phrase) -> Response:
    metrics.REFUSALS.labels(code).inc()
    message = phrase.say(language_of(connection))
    return json_response({"error": {"code": code, "message": message}}, status)
