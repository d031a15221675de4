"""The topics behind the home page: a guest's own rooms, and the public ones."""

from dvorik.services import rooms
from dvorik.web.protocol.messages import OwnRooms, PublicRooms
from dvorik.web.protocol.state import state_for, summary_for
from dvorik.web.realtime.topics import Reading, Topic


async def _read_own(reading: Reading) -> OwnRooms:
    backend, guest = reading.backend, reading.guest
    found = await rooms.mine(backend, guest)
    return OwnRooms([summary_for(room, guest, backend.now()) for room in found])


async def _read_public(reading: Reading) -> PublicRooms:
    found, last = await rooms.public(reading.backend, None, int(reading.argument))
    now = reading.backend.now()
    return PublicRooms([state_for(room, None, now) for room in found], more=last is not None)


def _versions(listed: PublicRooms) -> object:
    """A running clock is no change."""
    return [(room.code, room.seq) for room in listed.rooms], listed.more


OWN_ROOMS = Topic(rooms.OWN_ROOMS_TOPIC, _read_own)
PUBLIC_ROOMS = Topic(
    "live",
    _read_public,
    personal=False,
    arguments=("12", "24", "36", "48"),
    every=2,
    gist=_versions,
)
