"""The client: its one page, and its files under an address that changes whenever they do."""

import gzip
import hashlib
import json
import mimetypes
import re
from html import escape
from pathlib import Path

import msgspec
from starlette.convertors import PathConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from dvorik.domain.refusal import not_found
from dvorik.web.pages.previews import preview_tags
from dvorik.web.pages.site import Site

_ROUTES = re.compile(rb'<script id="routes".*?>(.*?)</script>', re.DOTALL)
_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}
_WHOLE_LINE_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*(?:[^*]|\*(?!/))*+\*/)$", re.MULTILINE)
_FOR_EVER = "public, max-age=31536000, immutable"


class _OutsideApi(PathConvertor):
    regex = "(?!api/|ws/).*"


register_url_convertor("outside_api", _OutsideApi())


def _client_folder() -> Path:
    package = Path(__file__).parents[2]
    in_wheel = package / "client"
    return in_wheel if in_wheel.is_dir() else package.parents[1] / "client"


def without_comments(source: bytes) -> bytes:
    """Comments carry the client's types, and much of its weight. Line numbers stay as they are."""
    return _WHOLE_LINE_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


class Client:
    """Holds the files in memory, and compresses each the first time it is asked for."""

    def __init__(self, site: Site) -> None:
        folder = _client_folder()
        paths = sorted(p for p in folder.rglob("*") if p.is_file() and p.suffix != ".ts")
        self._files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        for name, body in self._files.items():
            if name.endswith((".js", ".css")):
                self._files[name] = without_comments(body)
        self._compressed: dict[str, bytes] = {}
        self._version = hashlib.sha256(b"".join(self._files.values())).hexdigest()[:10]
        page = self._files["index.html"].decode().replace('"/static/', f'"/static/{self._version}/')
        about = f'<meta name="site" content="{escape(msgspec.json.encode(site).decode())}">'
        title = f"<title>{escape(site.name or 'Dvorik')}</title>{about}"
        self._files["index.html"] = page.replace("<title>Dvorik</title>", title).encode()
        if site.name:
            manifest = json.loads(self._files["manifest.webmanifest"])
            named = manifest | {"name": site.name, "short_name": site.name}
            self._files["manifest.webmanifest"] = json.dumps(named).encode()

    @property
    def routes(self) -> list[Route]:
        """The one list of pages is in `index.html`, where the client's router also reads it."""
        (listed,) = _ROUTES.findall(self._files["index.html"])
        return [
            Route("/r/{code}", self.room_page),
            *(Route(path, self.page) for page in json.loads(listed) for path in page["paths"]),
            Route("/service-worker.js", self.service_worker),
            Route("/static/{name:path}", self.file),
            Route("/{address:outside_api}", self.missing_page),
        ]

    async def page(self, request: Request) -> Response:
        return self._send(request, "index.html", "no-cache")

    async def missing_page(self, request: Request) -> Response:
        """The client has a friendlier way than JSON to say that there is nothing here."""
        response = await self.page(request)
        response.status_code = 404
        return response

    async def room_page(self, request: Request) -> Response:
        tags = await preview_tags(request, f"/static/{self._version}/icons/preview.png")
        page = self._files["index.html"].replace(b"</head>", f"{tags}</head>".encode())
        return HTMLResponse(page, headers={"cache-control": "private, no-cache"})

    async def service_worker(self, request: Request) -> Response:
        """Its address must never change, and decides which pages it may act for."""
        return self._send(request, "service-worker.js", "no-cache")

    async def file(self, request: Request) -> Response:
        name = request.path_params["name"]
        version, _, versioned = name.partition("/")
        if name not in self._files:
            name = versioned
        if name not in self._files:
            raise not_found()
        # During an upgrade a page from one node may ask another; that answer must not be kept.
        return self._send(request, name, _FOR_EVER if version == self._version else "no-cache")

    def _send(self, request: Request, name: str, caching: str) -> Response:
        body, headers = self._files[name], {"cache-control": caching, "vary": "accept-encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            if name not in self._compressed:
                self._compressed[name] = gzip.compress(body)
            body, headers["content-encoding"] = self._compressed[name], "gzip"
        kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        return Response(body, headers=headers, media_type=kind)
