"""A club as a class: cards, homework and pairing off."""

import asyncio
from functools import partial

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.services import classes
from dvorik.web.context import backend_of
from dvorik.web.identity import charged_guest, require_guest
from dvorik.web.limits.admission import charge
from dvorik.web.limits.rates import GATHERINGS, NEW_GUESTS, ORGANISING
from dvorik.web.pages.addresses import invitation_to
from dvorik.web.protocol.reading import read_body
from dvorik.web.protocol.responses import done, json_response
from dvorik.web.routes.lessons import game_asked


class PrintedCard(Struct):
    id: str
    name: str
    url: str
    qr: list[str]


def _printed(request: Request, cards: list[classes.Card]) -> list[PrintedCard]:
    """Drawing a class's QR codes takes too long for the event loop."""
    onward = f"?club={request.path_params['code']}"
    links = (invitation_to(request, "/link", f"{onward}#{card.key}") for card in cards)
    return [
        PrintedCard(card.guest.id, card.guest.name, link.url, link.qr)
        for card, link in zip(cards, links, strict=True)
    ]


async def make_members(request: Request) -> Response:
    guest = await charged_guest(request, ORGANISING)
    names, code = (await read_body(request, classes.NewMembers)).names, request.path_params["code"]
    pay = partial(charge, request, NEW_GUESTS)
    cards = await classes.make_members(backend_of(request), code, guest, names, pay)
    return json_response({"cards": await asyncio.to_thread(_printed, request, cards)}, 201)


async def new_card(request: Request) -> Response:
    guest, path = await charged_guest(request, ORGANISING), request.path_params
    card = await classes.new_card(backend_of(request), path["code"], guest, path["id"])
    return json_response({"cards": _printed(request, [card])}, 201)


async def homework(request: Request) -> Response:
    store, code = backend_of(request).store, request.path_params["code"]
    return json_response(await classes.homework(store, code, await require_guest(request)))


async def set_task(request: Request) -> Response:
    guest, path = await charged_guest(request, ORGANISING), request.path_params
    game, is_set = game_asked(request), request.method == "PUT"
    await classes.set_task(backend_of(request), path["code"], guest, game, path["id"], is_set)
    return done()


async def pair_off(request: Request) -> Response:
    guest, wanted = await require_guest(request), await read_body(request, classes.PairOff)
    pay, code = partial(charge, request, GATHERINGS, guest), request.path_params["code"]
    rooms = await classes.pair_off(backend_of(request), code, guest, wanted, pay)
    return json_response({"rooms": rooms}, 201)


ROUTES = [
    Route("/api/clubs/{code}/cards", make_members, methods=["POST"]),
    Route("/api/clubs/{code}/cards/{id}", new_card, methods=["POST"]),
    Route("/api/clubs/{code}/homework", homework),
    Route("/api/clubs/{code}/homework/{game}/{id}", set_task, methods=["PUT", "DELETE"]),
    Route("/api/clubs/{code}/games", pair_off, methods=["POST"]),
]
