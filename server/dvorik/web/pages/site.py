"""What every page is told of this server."""

from msgspec import Struct

from dvorik.settings import ServeSettings


class Site(Struct):
    name: str
    """Empty unless the host has chosen one."""
    contact: str
    invitation_only: bool
    keeps_games_days: float
    """0 for ever, as is the next."""
    keeps_guests_days: float


def site_of(settings: ServeSettings) -> Site:
    return Site(
        settings.site_name,
        settings.contact,
        bool(settings.invitation),
        settings.keep_finished_days,
        settings.keep_guest_days,
    )
