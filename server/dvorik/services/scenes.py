"""What was played earlier in a room's game."""

from dvorik.domain.rooms.room import Room
from dvorik.domain.rooms.scenes import PastScenes, scenes_between
from dvorik.offload.lanes import POSITIONS
from dvorik.services.backend import Caller


async def between(caller: Caller, room: Room, first: int, last: int | None) -> PastScenes:
    """The whole game is played over to find them, so not on the event loop."""
    async with caller.turn_in(POSITIONS) as child:
        return await child.run(scenes_between, room, caller.guest, first, last)
