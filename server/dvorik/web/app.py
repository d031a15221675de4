"""The Starlette application."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from dvorik.domain.refusal import RefusalError
from dvorik.storage.unavailable import UnavailableError
from dvorik.web.context import Context, context_of
from dvorik.web.door import Door
from dvorik.web.limits.guard import Guard, read_origins
from dvorik.web.pages.client import Client
from dvorik.web.pages.site import site_of
from dvorik.web.protocol.responses import error_response, json_response
from dvorik.web.realtime.endpoint import live_socket
from dvorik.web.routes import (
    account,
    catalogue,
    classes,
    clubs,
    coach,
    games,
    guests,
    imports,
    lessons,
    people,
    push,
    ratings,
    reviews,
    rooms,
    scenes,
    seeks,
    studies,
    talk,
    tournaments,
)
from dvorik_engines import RulesError


async def health(request: Request) -> Response:
    if not context_of(request).heartbeat.healthy:
        raise UnavailableError("The last heartbeat failed")
    store = context_of(request).backend.store
    if faults := await store.faults.current() + ([] if store.archive.healthy else ["database"]):
        # Still a success: games go on, so no proxy should drop the node.
        return json_response({"status": "degraded", "faults": faults})
    return json_response({"status": "ok"})


async def _refuse(request: Request, error: Exception) -> Response:
    return error_response(request, error)


def create_app(context: Context) -> Starlette:
    origins = read_origins(context.settings.origins)
    middleware = [Middleware(Guard, origins)]
    if origins:
        middleware.append(
            Middleware(CORSMiddleware, origins, allow_methods=["*"], allow_headers=["*"])
        )
    if context.settings.invitation:
        middleware.append(Middleware(Door))
    app = Starlette(
        middleware=middleware,
        routes=[
            WebSocketRoute("/ws", live_socket),
            WebSocketRoute("/ws/{code:path}", live_socket),
            Route("/healthz", health),
            *account.ROUTES,
            *catalogue.ROUTES,
            *classes.ROUTES,
            *clubs.ROUTES,
            *scenes.ROUTES,
            *coach.ROUTES,
            *games.ROUTES,
            *guests.ROUTES,
            *lessons.ROUTES,
            *people.ROUTES,
            *push.ROUTES,
            *ratings.ROUTES,
            *reviews.ROUTES,
            *studies.ROUTES,
            *talk.ROUTES,
            *tournaments.ROUTES,
            *rooms.ROUTES,
            *seeks.ROUTES,
            *imports.ROUTES,
            *Client(site_of(context.settings)).routes,
        ],
        exception_handlers=dict.fromkeys((RefusalError, RulesError, HTTPException), _refuse),
    )
    app.router.redirect_slashes = False  # A redirect would lead wherever the Host header says.
    app.state.context = context
    return app
