"""What was played while a guest was away."""

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.scenes import PastScenes, scenes_since
from dvorik.offload.lanes import POSITIONS
from dvorik.services.backend import Caller


async def since(caller: Caller, guest: Guest, room: Room, ply: int) -> PastScenes:
    """The whole game is played over to find them, so not on the event loop."""
    async with caller.turn_in(POSITIONS) as child:
        return await child.run(scenes_since, room, guest, ply)
