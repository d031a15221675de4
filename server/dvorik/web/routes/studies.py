"""Studies, their chapters, and who edits and presents them."""

from msgspec import Raw, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.domain.studies import MAX_CHAPTER_BYTES, Pointing, as_title
from dvorik.services import chapters, imports, studies
from dvorik.services.backend import Backend
from dvorik.web.context import backend_of
from dvorik.web.identity import caller_of, charged_guest, require_guest
from dvorik.web.limits.admission import caller_for, charge
from dvorik.web.limits.rates import GAME_FILES, NEW_STUDIES, STUDYING
from dvorik.web.pages.addresses import invitation_to
from dvorik.web.protocol.reading import language_of, read_body, read_bytes
from dvorik.web.protocol.responses import done, download_response, json_response
from dvorik.web.routes.coach import MAX_QUESTION_BYTES
from dvorik.web.routes.imports import MAX_UPLOAD_BYTES


class _Naming(Struct, forbid_unknown_fields=True):
    name: str


class _Key(Struct, forbid_unknown_fields=True):
    key: str


def _asked(request: Request) -> tuple[Backend, str]:
    return backend_of(request), request.path_params.get("code", "")


async def create(request: Request) -> Response:
    owner, told = await charged_guest(request, NEW_STUDIES), await read_body(request, _Naming)
    code = await studies.create(backend_of(request), owner, told.name, ())
    return json_response({"code": code}, 201)


async def create_from_file(request: Request) -> Response:
    owner = await charged_guest(request, NEW_STUDIES)
    data = await read_bytes(request, MAX_UPLOAD_BYTES)
    found, faults = await imports.read_with(caller_for(request, owner), chapters.in_file, data)
    name = as_title(request.query_params.get("name", ""))
    code = await studies.create(backend_of(request), owner, name, found)
    left_out = [fault.say(language_of(request)) for fault in faults]
    return json_response({"code": code, "left_out": left_out}, 201)


async def mine(request: Request) -> Response:
    guest = await require_guest(request)
    return json_response({"studies": await studies.mine(backend_of(request), guest)})


async def show(request: Request) -> Response:
    await caller_of(request)
    backend, code = _asked(request)
    return json_response(await studies.page(backend, code, backend.store.presence.online))


async def rename(request: Request) -> Response:
    owner, told = await charged_guest(request, STUDYING), await read_body(request, _Naming)
    await studies.rename(*_asked(request), owner, told.name)
    return done()


async def give_up(request: Request) -> Response:
    await studies.give_up(*_asked(request), await charged_guest(request, STUDYING))
    return done()


async def my_role(request: Request) -> Response:
    (backend, code), caller = _asked(request), await caller_of(request)
    return json_response({"role": await studies.role_of(backend, code, caller.guest)})


async def become_editor(request: Request) -> Response:
    guest, told = await charged_guest(request, STUDYING), await read_body(request, _Key)
    backend, code = _asked(request)
    await studies.admit_editor(backend, code, guest, told.key)
    return done()


async def link_to_read(request: Request) -> Response:
    (backend, code), caller = _asked(request), await caller_of(request)
    await studies.role_of(backend, code, caller.guest)
    return json_response(invitation_to(request, f"/s/{code}"))


async def link_to_edit(request: Request) -> Response:
    (backend, code), owner = _asked(request), await charged_guest(request, STUDYING)
    if request.method == "POST":
        await studies.replace_key(backend, code, owner)
    key = await studies.key_for(backend, code, owner)
    return json_response(invitation_to(request, f"/s/{code}", f"#{key}"))


async def show_chapter(request: Request) -> Response:
    await caller_of(request)
    backend, code = _asked(request)
    version, chapter = await studies.chapter(backend, code, request.path_params["id"])
    return json_response({"version": version, "chapter": Raw(chapter)})


async def save_chapter(request: Request) -> Response:
    editor = await charged_guest(request, STUDYING)
    body = await read_bytes(request, MAX_CHAPTER_BYTES)
    version = await studies.save_chapter(*_asked(request), editor, request.path_params["id"], body)
    return json_response({"version": version})


async def delete_chapter(request: Request) -> Response:
    editor = await charged_guest(request, STUDYING)
    await studies.delete_chapter(*_asked(request), editor, request.path_params["id"])
    return done()


async def present(request: Request) -> Response:
    editor, at = await charged_guest(request, STUDYING), None
    if request.method == "PUT":
        at = await read_body(request, Pointing, MAX_QUESTION_BYTES)
    await studies.present(*_asked(request), editor, at)
    return done()


async def download(request: Request) -> Response:
    code, caller = request.path_params["code"], await caller_of(request)
    charge(request, GAME_FILES, caller.guest)
    return download_response(await studies.as_file(caller, code), f"study-{code}")


_STUDY = "/api/studies/{code}"
ROUTES = [
    Route("/api/me/studies", mine),
    Route("/api/studies", create, methods=["POST"]),
    Route("/api/imports/study", create_from_file, methods=["POST"]),
    Route(_STUDY, show),
    Route(_STUDY, rename, methods=["PATCH"]),
    Route(_STUDY, give_up, methods=["DELETE"]),
    Route(f"{_STUDY}/role", my_role),
    Route(f"{_STUDY}/role", become_editor, methods=["POST"]),
    Route(f"{_STUDY}/links/read", link_to_read),
    Route(f"{_STUDY}/links/edit", link_to_edit, methods=["GET", "POST"]),
    Route(f"{_STUDY}/presenter", present, methods=["PUT", "DELETE"]),
    Route(f"{_STUDY}/file", download),
    Route(f"{_STUDY}/chapters/{{id}}", show_chapter),
    Route(f"{_STUDY}/chapters/{{id}}", save_chapter, methods=["PUT"]),
    Route(f"{_STUDY}/chapters/{{id}}", delete_chapter, methods=["DELETE"]),
]
