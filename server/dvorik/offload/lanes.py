"""The one way for a request to do work that would hold up the event loop.

    async with caller.turn_in(RECORDS) as child:
        file = await child.run(write_file, record, "pdn")

Each kind of work has a lane with a child process of its own, so quick work never waits for slow.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

from dvorik.offload.child import Child
from dvorik.offload.fair_line import FairLine
from dvorik_engines import Phrase


@dataclass(frozen=True, eq=False)
class Lane:
    seconds: int
    """How long one call may take."""
    places: int
    """How many requests may be in line."""
    places_each: int
    """How many of them may be one asker's."""


POSITIONS = Lane(seconds=10, places=1000, places_each=200)
RECORDS = Lane(seconds=30, places=200, places_each=50)
FILES = Lane(seconds=45, places=8, places_each=4)

_BUSY = Phrase(
    en="The server is busy with other requests like this. Try again in a moment",
    ru="Сервер занят другими такими же запросами. Повторите чуть позже",
)


class Lanes:
    def __init__(self) -> None:
        self._lanes = {
            lane: (
                FairLine(lane.places, lane.places_each, _BUSY),
                asyncio.Lock(),
                Child(lane.seconds),
            )
            for lane in (POSITIONS, RECORDS, FILES)
        }

    @contextlib.asynccontextmanager
    async def turn(self, lane: Lane, asker: str) -> AsyncIterator[Child]:
        line, in_use, child = self._lanes[lane]
        async with line.place(asker), in_use:
            yield child
