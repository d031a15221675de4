"""All that is kept about a guest: carrying it to another device, downloading it, deleting it."""

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dvorik.rooms.commands import Withdraw
from dvorik.rooms.refusal import RefusalError
from dvorik.web import replaying
from dvorik.web.addresses import link_to, qr_rows
from dvorik.web.admission import charge, turn_in
from dvorik.web.context import context_of
from dvorik.web.identity import COOKIE, remember, require_guest, token_of
from dvorik.web.lanes import RECORDS
from dvorik.web.limits import DOWNLOADS, NEW_GUESTS
from dvorik.web.reading import read_body
from dvorik.web.responses import download_response, json_response
from dvorik.web.routes.games import past_game
from dvorik.web.routes.ratings import ratings_of
from dvorik.web.state import summary_for
from dvorik_engines import GAMES, Phrase
from dvorik_engines.files import File

_DEAD_LINK = Phrase(
    en="This link has been revoked or replaced, or is incomplete",
    ru="Эта ссылка отозвана, заменена новой или скопирована не целиком",
)


class _Linking(Struct):
    key: str
    look: bool = False
    """Only say whose link it is, so that a page can ask before this device becomes them."""


async def show_link(request: Request) -> Response:
    guests, guest = context_of(request).store.guests, await require_guest(request)
    return json_response(
        {"active": await guests.has_link(guest), "devices": await guests.devices(guest)}
    )


async def make_link(request: Request) -> Response:
    key = await context_of(request).store.guests.make_link(await require_guest(request))
    # After the #, which browsers send to no server and so to no log.
    url = f"{link_to(request, '/link', for_others=True)}#{key}"
    return json_response({"url": url, "qr": qr_rows(url)}, 201)


async def revoke_link(request: Request) -> Response:
    guest = await require_guest(request)
    await context_of(request).store.guests.revoke_link(guest, keep_token=token_of(request))
    return Response(status_code=204)


async def follow_link(request: Request) -> Response:
    guests, asked = context_of(request).store.guests, await read_body(request, _Linking)
    charge(request, NEW_GUESTS)
    guest = await guests.linked(asked.key)
    if guest and asked.look:
        return json_response(guest)
    if guest is None or (token := await guests.add_device(guest, asked.key)) is None:
        raise RefusalError("not_found", _DEAD_LINK)
    answer = json_response({"id": guest.id, "name": guest.name, "token": token}, 201)
    return remember(request, answer, token)


async def download_all(request: Request) -> Response:
    store, guest = context_of(request).store, await require_guest(request)
    charge(request, DOWNLOADS, guest)
    games = []
    async for filed in store.archive.all_of(guest):
        async with turn_in(request, RECORDS, guest) as child:
            record = msgspec.Raw(await child.run(replaying.room_record, filed.room))
        games.append({"about": past_game(filed, guest), "record": record})
    kept = {
        "guest": guest,
        "devices": await store.guests.devices(guest),
        "progress": await store.guests.progress(guest),
        "ratings": ratings_of(await store.ratings.history(guest)),
        "rooms": [
            summary_for(room, guest, store.clock.now()) for room in await store.directory.of(guest)
        ],
        "games": games,
        "reviews": await store.reviews.imported_by(guest),
    }
    return download_response(
        File(content=msgspec.json.encode(kept), extension="json", media_type="application/json"),
        "dvorik",
    )


async def delete_all(request: Request) -> Response:
    """The guest's own keys go last, so that a request which fails halfway can be sent again."""
    store, guest = context_of(request).store, await require_guest(request)
    games_in = dict.fromkeys(await store.directory.noted(guest), 0)
    async for filed in store.archive.all_of(guest):
        games_in[filed.room.code] = max(filed.room.number, games_in.get(filed.room.code, 0))
    for code, played in games_in.items():
        room = await store.rooms.find(code)
        for number in range(1, max(played, room.number if room else 0) + 1):
            await store.archive.anonymise(code, number, guest)
        if room:
            await store.rooms.execute(store.rooms.copy(code), Withdraw(guest))
    for game in GAMES:
        await store.ratings.unrank(guest.id, game)
    await store.reviews.delete_imported_by(guest)
    await store.guests.delete(guest)
    answer = Response(status_code=204)
    answer.delete_cookie(COOKIE)
    return answer


ROUTES = [
    Route("/api/me/link", show_link),
    Route("/api/me/link", make_link, methods=["POST"]),
    Route("/api/me/link", revoke_link, methods=["DELETE"]),
    Route("/api/devices", follow_link, methods=["POST"]),
    Route("/api/me/data", download_all),
    Route("/api/me", delete_all, methods=["DELETE"]),
]
