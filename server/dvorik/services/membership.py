"""Who may see a club, and who may run it. These are parts of a transaction."""

from sqlalchemy import Connection

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import NotFoundError, forbidden
from dvorik.domain.rooms.codes import is_long_code
from dvorik.storage.sql import clubs
from dvorik.storage.sql.clubs import Club, Member
from dvorik_engines import Phrase

NO_SUCH_CLUB = Phrase(
    en="There is no such club, or you are not in it",
    ru="Такого клуба нет, или вы в нём не состоите",
)


def as_member(
    connection: Connection, code: str, guest: Guest, lock: bool = False
) -> tuple[Club, dict[str, Member]]:
    """The club and its members. To anyone else it does not exist."""
    club = clubs.find(connection, code, lock) if is_long_code(code) else None
    if club is None or guest.id not in (members := clubs.members_of(connection, code)):
        raise NotFoundError(NO_SUCH_CLUB)
    return club, members


def as_organiser(
    connection: Connection, code: str, guest: Guest, lock: bool = False
) -> tuple[Club, dict[str, Member]]:
    club, members = as_member(connection, code, guest, lock)
    if not members[guest.id].organiser:
        raise forbidden("Only an organiser can do that", "Это может только организатор")
    return club, members
