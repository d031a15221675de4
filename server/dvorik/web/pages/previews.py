"""What a chat app shows beside a link to a room."""

import asyncio
from html import escape

from starlette.requests import Request

from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.seating import joinable
from dvorik.web.context import context_of
from dvorik.web.identity import guest_of
from dvorik.web.limits.admission import charge, room_asked
from dvorik.web.limits.rates import REQUESTS
from dvorik.web.pages.addresses import link_to
from dvorik.web.protocol.reading import language_of
from dvorik_engines import Phrase

PATIENCE_SECONDS = 3

_SITE = Phrase(en="Dvorik", ru="Дворик")
_INVITES = Phrase(en="{game}: {name} invites you to play", ru="{game}: {name} зовёт вас сыграть")
_WATCH = Phrase(en="{game}: come and watch", ru="{game}: заходите посмотреть")
_ABOUT = Phrase(
    en="Room {code}. It opens in your browser, with no sign-up.",
    ru="Комната {code}. Открывается в браузере, без регистрации.",
)
_PICTURE = Phrase(en="A games table in a courtyard", ru="Стол для игр во дворе")


async def preview_tags(request: Request, picture_path: str) -> str:
    """Tags for the head of a room's page. Without them the page still works, and explains."""
    settings = context_of(request).settings
    try:
        charge(request, REQUESTS)
        async with asyncio.timeout(PATIENCE_SECONDS):
            guest = await guest_of(request)
            if settings.invitation and guest is None:
                return ""
            room = await room_asked(request, guest)
    except (RefusalError, TimeoutError):
        return ""
    language = language_of(request)
    title, about = _headline(room).say(language), _ABOUT.fill(code=room.code).say(language)
    picture = str(request.base_url.replace(path=picture_path))
    open_graph = {
        "type": "website",
        "site_name": settings.site_name or _SITE.say(language),
        "url": link_to(request, f"/r/{room.code}"),
        "title": title,
        "description": about,
        "image": picture,
        "image:alt": _PICTURE.say(language),
    }
    twitter = {
        "card": "summary_large_image",
        "title": title,
        "description": about,
        "image": picture,
    }
    tags = [
        *(f'<meta property="og:{k}" content="{escape(v)}">' for k, v in open_graph.items()),
        *(f'<meta name="twitter:{k}" content="{escape(v)}">' for k, v in twitter.items()),
        # Anyone who has the link may see the host's name, but a search engine should not keep it.
        '<meta name="robots" content="noindex">',
    ]
    return "\n".join(tags)


def _headline(room: Room) -> Phrase:
    host = next((s.guest for s in room.seats if s.guest and s.guest.id == room.host), None)
    if host and joinable(room):
        return _INVITES.fill(game=room.game.title, name=host.name)
    return _WATCH.fill(game=room.game.title)
