"""Reading a file of games that someone has brought."""

import asyncio
import contextlib
import signal
import sys
from asyncio.subprocess import PIPE

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.refusal import RefusalError
from dvorik.web import importer
from dvorik.web.admission import charge
from dvorik.web.identity import guest_of
from dvorik.web.limits import IMPORTS
from dvorik.web.reading import language_of, read_bytes
from dvorik.web.responses import json_response
from dvorik_engines import Language, Phrase

MAX_UPLOAD_BYTES = 2 * 1024 * 1024
MAX_IN_LINE = 8

_BUSY = Phrase(
    en="The server is reading other people's files. Try again in a minute",
    ru="Сервер занят чужими файлами. Повторите через минуту",
)
_TOO_SLOW = Phrase(
    en="The file took over {limit} seconds to read. Send it in smaller parts",
    ru="Чтение файла заняло больше {limit} секунд. Отправьте его по частям",
).fill(limit=importer.MAX_SECONDS)


class Imports:
    """Reads one file at a time, each in a process of its own, so that no game waits for it."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(MAX_IN_LINE)
        self._turn = asyncio.Lock()

    @property
    def routes(self) -> list[Route]:
        return [Route("/api/imports", self.list_games, methods=["POST"])]

    async def list_games(self, request: Request) -> Response:
        charge(request, IMPORTS, await guest_of(request))
        data = await read_bytes(request, MAX_UPLOAD_BYTES)
        if self._places.locked():
            raise RefusalError("unavailable", _BUSY)
        async with self._places, self._turn:
            return json_response(msgspec.Raw(await _read_in_child(data, language_of(request))))


async def _read_in_child(data: bytes, language: Language) -> bytes:
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", importer.__name__, language, stdin=PIPE, stdout=PIPE
    )
    try:
        answer, _ = await child.communicate(data)
    finally:
        with contextlib.suppress(ProcessLookupError):
            child.kill()
    if child.returncode == importer.REFUSED:
        raise RefusalError("bad_request", msgspec.json.decode(answer, type=Phrase))
    if child.returncode == -signal.SIGALRM:
        raise RefusalError("too_large", _TOO_SLOW)
    if child.returncode:
        raise ChildProcessError(f"The importer ended with status {child.returncode}")
    return answer
